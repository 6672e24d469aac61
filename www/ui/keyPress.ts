export interface KeyPress {
  /** A character as a Latin keyboard would type it, or a name such as `Enter`. */
  key: string;
  /** With Ctrl, or ⌘ on a Mac. */
  isCommand: boolean;
  isShifted: boolean;
  /** With Alt, or ⌥ on a Mac. The key is then a symbol's letter or digit. */
  isAlt?: boolean;
}

export type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "keyCode" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "getModifierState"
>;

/** Signs that the page has a use for. Many layouts have some of them in the digit row. */
const SIGNS = [..."-/*?.,+=:;[]"];
const PUNCTUATION: Record<string, string> = { Period: ".", Comma: "," };

/** `labels` are the board's symbols. Alt with any other key is the browser's, and gives undefined. */
export function pressOf(event: KeyEvent, labels: string[]): KeyPress | undefined {
  // Windows reports AltGr as Ctrl+Alt. Firefox reports ⌥ as AltGr too, so this comes first.
  if (event.altKey && !event.ctrlKey && !event.metaKey) {
    const key = keyUnderAlt(event);
    if (key && labels.some((label) => label.includes(key)))
      return { key, isCommand: false, isShifted: event.shiftKey, isAlt: true };
  }
  if (event.getModifierState("AltGraph"))
    return { key: event.key, isCommand: false, isShifted: false };
  if (event.altKey) return undefined;
  return {
    key: digitOf(event, labels) ?? latinKeyOf(event),
    isCommand: event.ctrlKey || event.metaKey,
    isShifted: event.shiftKey,
  };
}

/**
 * On a Mac, ⌥ changes `key`, as from A to å. Only `keyCode` still has the layout's letter, except
 * for an accent's dead key, where the key's place must do.
 */
function keyUnderAlt({ key, code, keyCode }: KeyEvent): string | undefined {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const letter = String.fromCharCode(keyCode);
  if (/[A-Z]/.test(letter)) return letter;
  return code.match(key === "Dead" ? /^(?:Digit|Key)(.)$/ : /^Digit(\d)$/)?.[1];
}

/**
 * AZERTY needs Shift for digits, so a key in the digit row counts as its digit. One that types a
 * sign of `SIGNS` keeps that, unless it is unshifted and the alphabet has the digit.
 */
function digitOf({ key, code, shiftKey }: KeyEvent, labels: string[]): string | undefined {
  const digit = code.match(/^Digit(\d)$/)?.[1];
  if (digit === undefined || /^\d$/.test(key)) return undefined;
  const isSymbol = labels.some((label) => label.includes(digit));
  return !SIGNS.includes(key) || (isSymbol && !shiftKey) ? digit : undefined;
}

/** Another script's letter stands for the Latin one on the same physical key. */
function latinKeyOf({ key, code }: KeyEvent): string {
  const isOtherScript = /^[^ -~]/.test(key) || key === "Process";
  if (!isOtherScript) return key;
  return code.match(/^Key([A-Z])$/)?.[1] ?? PUNCTUATION[code] ?? key;
}

/** What a key does with Ctrl or ⌘, if it is one of those for Undo and Redo. */
export function undoOrRedo(
  { key, isShifted }: Pick<KeyPress, "key" | "isShifted">,
  undo: () => void,
  redo: () => void,
): (() => void) | undefined {
  return { z: isShifted ? redo : undo, y: redo }[key.toLowerCase()];
}
