// What each key does. Letters are values, so no command is on a bare letter.

import type { AppState } from "./app";

type Action = () => void;

/** Run or pause, step back, and step. In Watch, the board leaves these to the page. */
const WATCH_KEYS = [" ", ",", "."];

/** Keys that work while the board has the focus. */
export function boardAction(
  event: KeyboardEvent,
  { board, cursor, typing }: AppState,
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
  const actions: Record<string, Action> = {
    ArrowUp: () => cursor.move(-1, 0),
    ArrowDown: () => cursor.move(1, 0),
    ArrowLeft: () => cursor.move(0, -1),
    ArrowRight: () => cursor.move(0, 1),
    PageUp: () => cursor.move(-far, 0),
    PageDown: () => cursor.move(far, 0),
    Home: () => cursor.move(0, -far),
    End: () => cursor.move(0, far),
    Enter: () => cursor.nextRow(),
    Delete: () => cursor.erase(),
    Backspace: () => cursor.backspace(),
  };
  return actions[event.key];
}

/** Keys that work anywhere outside a text field or dialog. */
export function pageAction(event: KeyboardEvent, app: AppState): Action | undefined {
  const { activities, board, lesson } = app;
  if (board.isWatched.value && !isCommand(event)) {
    const action = watchAction(event, app);
    if (action) return action;
  }
  if (event.key === "Escape")
    return () => (lesson.step.value ? lesson.end() : activities.stopAll());
  if (event.key === "F2") return () => app.hint();
  if (!isCommand(event)) return undefined;
  const actions: Record<string, Action> = {
    z: () => (event.shiftKey ? board.redo() : board.undo()),
    y: () => board.redo(),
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
