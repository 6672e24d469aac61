import { expect, test } from "vitest";
import { pressOf } from "./keyPress";

const [HEX, LETTERS] = [[..."0123456789ABCDEF"], [..."ABCDEFGHIJKLMNOP"]];
const NUMBERS = Array.from({ length: 16 }, (_, index) => String(index + 1));

test.each([
  ["a Cyrillic letter", { key: "ф", code: "KeyA" }, LETTERS, "A"],
  ["Ctrl+Z in Cyrillic", { key: "я", code: "KeyZ", ctrlKey: true }, LETTERS, "Z"],
  ["the Cyrillic letter on the full stop", { key: "ю", code: "Period" }, LETTERS, "."],
  ["an AZERTY letter", { key: "a", code: "KeyQ" }, LETTERS, "a"],
  ["an AZERTY 1", { key: "&", code: "Digit1" }, HEX, "1"],
  ["an AZERTY 6", { key: "-", code: "Digit6" }, HEX, "6"],
  ["an AZERTY dash, where 6 is no symbol", { key: "-", code: "Digit6" }, LETTERS, "-"],
  ["the AZERTY 0 of 10", { key: "à", code: "Digit0" }, NUMBERS, "0"],
  ["an American star", { key: "*", code: "Digit8", shiftKey: true }, HEX, "*"],
  ["a German slash", { key: "/", code: "Digit7", shiftKey: true }, HEX, "/"],
  ["a digit that is elsewhere", { key: "7", code: "Digit2" }, HEX, "7"],
  ["a combination with Alt", { key: "d", code: "KeyD", altKey: true }, HEX, undefined],
])("%s", (_, event, labels, key) => {
  expect(pressOf({ getModifierState: () => false, ...event }, labels)?.key).toBe(key);
});
