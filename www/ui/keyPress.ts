export interface KeyPress {
  /** A character as a Latin keyboard would type it, or a name such as `Enter`. */
  key: string;
  /** With Ctrl, or ⌘ on a Mac. */
  isCommand: boolean;
  isShifted: boolean;
}

export type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "getModifierState"
>;

/** Signs that the page has a use for. Many layouts have some of them in the digit row. */
const SIGNS = [..."-/*?.,+=:;[]"];
const PUNCTUATION: Record<string, string> = { Period: ".", Comma: "," };

/** `labels` are the board's symbols. A combination with Alt is the browser's, and gives undefined. */
export function pressOf(event: KeyEvent, labels: string[]): KeyPress | undefined {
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
