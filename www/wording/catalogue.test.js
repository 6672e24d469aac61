import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SPARSE } from "../../tests/state/visit.js";
import { Job } from "../engine/wasm";
import { Catalogue } from "./catalogue";
import { LANGUAGES } from "./load";
import { abridged, cellAt, duration, msg, sentences } from "./message";

const KILLER = readFileSync("tests/fixtures/killers.txt", "utf8").trim().split("\n").at(-1);
const sourceOf = (tag) => readFileSync(`www/generated/catalogue-${tag}.txt`, "utf8");
const [english, german] = ["en", "de"].map((tag) => new Catalogue(tag, sourceOf(tag)));

function reportOf(request, tag) {
  const job = new Job(request, undefined, tag, tag && sourceOf(tag));
  const { report } = job.run(Infinity, false);
  job.free();
  return report;
}

const unfolded = (links) => links.flatMap((link) => (link.inner.length ? link.inner : link));

test.each(Object.keys(LANGUAGES))("the page words hints in %s just as Rust does", (tag) => {
  const catalogue = new Catalogue(tag, sourceOf(tag));
  for (const text of [SPARSE, KILLER]) {
    const [{ grid, alphabet }] = reportOf({
      kind: "read",
      ask: { text, keepsGoing: false },
    }).places;
    const ask = { puzzle: grid, board: grid, removed: [], alphabet, extent: "path" };
    const worded = reportOf({ kind: "hint", ask }).steps.map(({ links, reasons, conclusion }) => {
      const numbered = unfolded(links).map(({ label, text: link }) =>
        msg("hint-numbered", { label, link }),
      );
      return catalogue.say(sentences(...numbered, ...reasons, conclusion));
    });
    const source = { written: { text, options: {} } };
    const { steps } = reportOf({ kind: "explain", source }, tag).answer;
    expect(worded.length).toBeGreaterThan(50);
    expect(worded).toEqual(steps.map((step) => step.text));
  }
});

test("a cell is marked because it is one, and a player's text never is", () => {
  const cell = cellAt(95, 16);
  expect(english.pieces(msg("hint-placed", { cell, symbol: "r1c1 <1>" }))).toEqual([
    { text: "Row 6, column 16", mark: { row: 6, column: 16, isLong: true } },
    { text: " is r1c1 <1>." },
  ]);
});

test("numbers, dates and lists follow the locale", () => {
  const values = [12345, duration(1500), new Date(2027, 0, 2), abridged([..."ABCDEFGH"])];
  expect(values.map((value) => german.say(value))).toEqual([
    "12.345",
    "1,5 s",
    "02.01.2027",
    "A, B, C, D, E und 3 weitere",
  ]);
  const british = new Catalogue("en", sourceOf("en"), "en-GB");
  expect(british.say(values.slice(0, 3))).toBe("12,345, 1.5 s and 2 Jan 2027");
});
