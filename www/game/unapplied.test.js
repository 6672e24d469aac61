import { afterEach, expect, test } from "vitest";
import { speak } from "../../tests/state/language.js";
import { visit } from "../../tests/state/visit.js";

afterEach(() => speak("en"));

const grid = Array.from({ length: 4 }, (_, row) => [{ value: row + 1, given: true }, {}, {}, {}]);
const drawn = { line: [{ lines: [["R1C1", "R1C2"]] }], circle: [{ cells: ["R2C2"] }] };
const ruleset = "Lines rise.";

test.each([
  [{ ruleset }, ruleset, undefined, /^Lines rise\.$/],
  [drawn, undefined, ["line", "circle"], /^\[.*Linien, Kreise/],
  [{ ruleset, ...drawn }, ruleset, ["line", "circle"], /^Lines rise\.\n\[.*Linien, Kreise/],
])(
  "the setter's words stay, and a note on drawings follows the language: %#",
  (extras, words, kinds, shown) => {
    const page = visit().paste(JSON.stringify({ size: 4, grid, ...extras }));
    const [{ about }] = page.saved;
    expect([about.unappliedRules, about.drawings]).toEqual([words, kinds]);
    speak("de");
    expect(page.reload().app.board.unappliedRules.value).toMatch(shown);
  },
);
