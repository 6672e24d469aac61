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
])("%s", (_, event, labels, key) => {
  expect(pressOf({ getModifierState: () => false, ...event }, labels)?.key).toBe(key);
});

const AS_ALT_GRAPH = { getModifierState: (name) => name === "AltGraph" };

test.each([
  ["a letter", { key: "d", code: "KeyD" }, HEX, "D"],
  ["a letter that is no symbol", { key: "g", code: "KeyG", keyCode: 71 }, HEX, undefined],
  ["an arrow, which is Back", { key: "ArrowLeft", code: "ArrowLeft", keyCode: 37 }, HEX, undefined],
  ["Ctrl", { key: "d", code: "KeyD", ctrlKey: true }, HEX, undefined],
  ["Shift and a digit", { key: "*", code: "Digit8", shiftKey: true }, HEX, "8"],
  ["the 0 of 10", { key: "0", code: "Numpad0" }, NUMBERS, "0"],
  ["a Mac's A", { key: "å", code: "KeyA", keyCode: 65 }, LETTERS, "A"],
  ["a French Mac's A", { key: "æ", code: "KeyQ", keyCode: 65 }, LETTERS, "A"],
  ["AZERTY's comma, in M's place", { key: ",", code: "KeyM", keyCode: 188 }, LETTERS, undefined],
  ["a Mac's accent", { key: "Dead", code: "KeyE", keyCode: 229 }, LETTERS, "E"],
  ["A in a Mac's Firefox", { key: "å", code: "KeyA", keyCode: 65, ...AS_ALT_GRAPH }, HEX, "A"],
])("Alt with %s", (_, event, labels, key) => {
  const press = pressOf({ getModifierState: () => false, altKey: true, ...event }, labels);
  expect(press && [press.key, press.isAlt]).toEqual(key && [key, true]);
});

test("AltGr types its sign, though Windows calls it Ctrl+Alt", () => {
  const event = { key: "[", code: "Digit8", altKey: true, ctrlKey: true, ...AS_ALT_GRAPH };
  expect(pressOf(event, HEX)).toEqual({ key: "[", isCommand: false, isShifted: false });
});
