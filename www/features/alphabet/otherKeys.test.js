import { expect, test } from "vitest";
import { BLANK, EMPTY, GENTLE, visit } from "../../../tests/state/visit.js";

const typed = (keys) => visit().typeOneIn().type(keys);
const offers = (page) => [...page.buttons.keys()].filter((text) => /^Use|^Show the/.test(text));

test("keys outside the alphabet hold their cells, and another alphabet keeps all as typed", () => {
  const page = typed("E..0...A..56b");
  expect(page.line.slice(0, 13)).toBe("E......A..56B");
  expect(page.status).toContain("5 and 6 are not in A-P");
  page.click("Use 0-F").type("7");
  expect(page.line).toBe("E..0...A..56B7".padEnd(256, "."));
  expect(page.anotherVisit().line).toBe(page.line);
  expect(page.undo().undo().line).toBe("E..0...A..56".padEnd(256, "."));
});

test.each([
  ["5", ["Use 0-F", "Use 1-G", "Use 1-16"]],
  ["a5", ["Use 0-F", "Use 1-G"]],
  ["g5", ["Use 1-G"]],
  ["a0", ["Use 0-F"]],
  ["p5", []],
  ["az", []],
])("after %s the offers are %j", (keys, expected) => {
  expect(offers(typed(keys))).toEqual(expected);
});

test("the list of alphabets does what the offer does", () => {
  const page = typed("g05");
  page.stage.chooseAlphabet("1-G");
  expect(page.line).toBe("G.5".padEnd(256, "."));
});

test("numbers typed under letters become the numbers that were meant", () => {
  const page = typed("12 5 . 10").press("Enter").type("16 9").press("Backspace").type("3");
  const { labels } = page.click("Use 1-16");
  expect([labels.slice(0, 5), labels.slice(16, 19)].join(" ")).toBe("12,5,.,10,. 16,3,.");
});

test("a stray key is taken back by Undo or Backspace, and outlasts a reload", () => {
  expect(typed("aq").undo().line).toBe("A".padEnd(256, "."));
  expect(typed("aq").press("Backspace").type("b").line).toBe("AB".padEnd(256, "."));
  expect(typed("56").reload().click("Use 1-G").line).toBe("56".padEnd(256, "."));
});

test("playing without the stray keys needs a yes", () => {
  const page = typed("a5").go("game", { mode: "play" });
  expect(page.screen).toBe("edit");
  page.stage.answer(true);
  expect([page.screen, page.line]).toEqual(["play", "A".padEnd(256, ".")]);
});

test("in Play, and for punctuation, the key is named and nothing is written", () => {
  const page = visit(GENTLE).enter(BLANK, "0");
  expect([page.status, page.line]).toEqual(["0 is not in A-P | Nothing was written.", GENTLE]);
  expect(page.click("Show the puzzle in 0-F").type("0").labels[BLANK]).toBe("0");
  const empty = typed("|");
  expect([empty.status, empty.line]).toEqual(["| is not in A-P | Nothing was written.", EMPTY]);
});
