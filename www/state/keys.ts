// What each key does. Letters are values, so no command is on a bare letter.

import type { AppState } from "./app";

type Action = () => void;

/** Run or pause, step back, and step. In Watch, the board leaves these to the page. */
const WATCH_KEYS = [" ", ",", "."];

/** Keys that work while the board has the focus. */
export function boardAction(
  event: KeyboardEvent,
  { board, cursor, pen, typing }: AppState,
): Action | undefined {
  const far = board.side.value;
  if (isCommand(event)) {
    const jumps: Record<string, Action> = {
      Home: () => cursor.move(-far, -far),
      End: () => cursor.move(far, far),
    };
    return jumps[event.key];
  }
  if (event.altKey && !event.getModifierState("AltGraph")) return undefined;
  if (board.isWatched.value && WATCH_KEYS.includes(event.key)) return undefined;
  if (typing.accepts(event.key)) return () => typing.press(event.key);
  const move = (rows: number, cols: number) => (): void => cursor.move(rows, cols, event.shiftKey);
  const actions: Record<string, Action> = {
    ArrowUp: move(-1, 0),
    ArrowDown: move(1, 0),
    ArrowLeft: move(0, -1),
    ArrowRight: move(0, 1),
    PageUp: move(-far, 0),
    PageDown: move(far, 0),
    Home: move(0, -far),
    End: move(0, far),
    Enter: () => pen.nextRow(),
    Delete: () => pen.erase(),
    Backspace: () => pen.backspace(),
  };
  return actions[event.key];
}

/** Keys that work anywhere outside a text field or dialog. */
export function pageAction(event: KeyboardEvent, app: AppState): Action | undefined {
  const { activities, board, cursor, dialog, lesson, pen, spotlight, switching } = app;
  if (board.isWatched.value && !isCommand(event)) {
    const action = watchAction(event, app);
    if (action) return action;
  }
  const bare: Record<string, Action> = {
    Escape: () => {
      if (lesson.step.value) lesson.end();
      else activities.stopAll();
      if (cursor.cell.value !== undefined) cursor.select(cursor.cell.value);
    },
    F2: () => app.hint(),
    "/": () => pen.togglePencil(),
    "*": () => spotlight.toggle(),
    "?": () => {
      dialog.value = "help";
    },
  };
  if (!isCommand(event)) return bare[event.key];
  const actions: Record<string, Action> = {
    z: () => (event.shiftKey ? switching.redo() : switching.undo()),
    y: () => switching.redo(),
    enter: () => app.solve(),
  };
  return actions[event.key.toLowerCase()];
}

function watchAction(
  { key, target }: KeyboardEvent,
  { activities, watching }: AppState,
): Action | undefined {
  const usesSpace = target instanceof HTMLButtonElement || target instanceof HTMLSelectElement;
  const actions: Record<string, Action | undefined> = {
    " ": usesSpace ? undefined : () => watching.toggle(),
    ",": () => watching.stepBy(-1),
    ".": () => watching.stepBy(1),
    Escape: () => {
      watching.pause();
      activities.stopAll();
    },
  };
  return actions[key];
}

export function perform(event: KeyboardEvent, action: Action | undefined): void {
  if (!action) return;
  event.preventDefault();
  action();
}

function isCommand(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.altKey;
}
