// Keys, pastes and drops, wherever the focus is.

import { focusCell } from "../ui/board/useSelecting";
import { type KeyPress, pressOf } from "../ui/keyPress";
import { ignoreStraySecondTaps } from "../ui/secondTap";
import type { App } from "./app";
import type { Core } from "./core";
import { keyAction } from "./keys";

const TEXT_FIELD = "textarea, input[type=text]:not([readonly])";
const ADDRESS = /^(file|https?|blob|data):/;
const ACTIVATING_KEYS = [" ", "Enter"];
const MOVING_KEYS = /^(Arrow|Page|Home$|End$)/;

export function listenForInput(app: Core): void {
  ignoreStraySecondTaps();
  listenForKeys(app);
  keepFocusOnBoard(app);
  const clearNotice = (event: Event): void => {
    // Someone who points at a cell's name in the status is still reading it.
    if (!isInside(event, ".status")) app.notices.clear();
  };
  // Before the press is handled, since that may give a notice of its own.
  addEventListener("pointerdown", clearNotice, { capture: true });
}

function listenForKeys(app: Core): void {
  const stage = app.navigation;
  addEventListener("keydown", (event) => {
    const press = pressOf(event, stage.screen.value.view.value.labels);
    const isCovered = stage.dialog.value || stage.question.value;
    if (!press || isCovered || event.defaultPrevented || isForTarget(event, press)) return;
    const action = keyAction(stage, press);
    if (!action) return;
    event.preventDefault();
    app.notices.clear();
    action();
    if (!isInside(event, TEXT_FIELD)) focusBoard(app);
  });
}

/** A focused control keeps only the keys that work it. The rest go to the screen. */
function isForTarget(event: KeyboardEvent, { key, isCommand }: KeyPress): boolean {
  if (isInside(event, TEXT_FIELD)) return !(isCommand && key === "Enter");
  if (isCommand || isInside(event, ".grid")) return false;
  if (ACTIVATING_KEYS.includes(key))
    return isInside(event, "a, button, select, summary, input[type=checkbox]");
  return MOVING_KEYS.test(key) && isInside(event, "select, input[type=range], [tabindex='0']");
}

/** Using a control by pointer leaves Space, Enter and the arrows with the board. */
function keepFocusOnBoard(app: Core): void {
  let usesKeyboard = false;
  const noteDevice = ({ type }: Event): void => {
    usesKeyboard = type === "keydown";
  };
  addEventListener("keydown", noteDevice, { capture: true });
  addEventListener("pointerdown", noteDevice, { capture: true });
  addEventListener("mousedown", (event) => {
    if (!isInside(event, "button, summary") || isInside(event, "dialog")) return;
    event.preventDefault();
    focusBoard(app);
  });
  addEventListener("change", (event) => {
    const isChoice = isInside(event, "select, input[type=checkbox]") && !isInside(event, "dialog");
    if (isChoice && !usesKeyboard) focusBoard(app);
  });
}

/** With no cell selected, nothing needs the focus: the page hears the keys. */
export function focusBoard({ navigation }: Core): void {
  const cell = navigation.screen.value.cursor.cell.value;
  if (cell !== undefined) focusCell(cell);
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function listenForText({ navigation, opening }: App): void {
  // Pastes and drops are ignored in Rules, where regions would be read as a puzzle, and during a
  // question.
  const isBusy = (): boolean =>
    navigation.dialog.value?.name === "rules" || navigation.question.value !== undefined;
  const take = (data: DataTransfer | null): void => {
    if (isForFiles(data)) void opening.openFiles([...(data?.files ?? [])]);
    else opening.openText({ text: data?.getData("text/plain") ?? "", origin: "paste" });
  };
  const onPaste = (event: ClipboardEvent): void => {
    if (isBusy() || (isInside(event, TEXT_FIELD) && !isForFiles(event.clipboardData))) return;
    event.preventDefault();
    take(event.clipboardData);
  };
  const onDrag = (event: DragEvent): void => {
    if (isInside(event, "textarea") && !event.dataTransfer?.types.includes("Files")) return;
    // Without this, the browser would leave the page to show the file.
    event.preventDefault();
    if (event.type === "drop" && !isBusy()) take(event.dataTransfer);
  };
  addEventListener("paste", onPaste, { capture: true });
  addEventListener("dragover", onDrag);
  addEventListener("drop", onDrag);
}

/**
 * Whether to open the files and not the text. A spreadsheet copies a picture of its cells along
 * with their text, so text usually wins. The file wins if the text is only its name or address.
 */
function isForFiles(data: DataTransfer | null): boolean {
  const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
  return file !== undefined && (text === "" || text === file.name || ADDRESS.test(text));
}

function isInside({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
