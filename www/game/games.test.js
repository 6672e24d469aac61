import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FakeStore } from "../../tests/state/fakes.js";
import { BLANK, EMPTY, GENTLE, SMALL, SPARSE, visit, withCell } from "../../tests/state/visit.js";

test("Undo stops at the start of its game, and a button leads back to the last", () => {
  const page = visit(GENTLE).enter(BLANK, "a").paste(SMALL).enter(0, "a");
  page.undo().undo().undo();
  expect(page.line).toBe(SMALL);
  expect(page.saved.map(({ made }) => made)).toEqual([1, 0]);
  expect(page.click("Back to “Gentle”").line).toBe(withCell(GENTLE, BLANK, "A"));
});

test("a deleted game is not offered, and Undo does not revive it", () => {
  const page = visit(GENTLE).enter(BLANK, "a").paste(SMALL);
  page.app.library.remove(page.app.games.previous.value);
  page.undo().undo();
  expect(page.buttons.has("Back to “Gentle”")).toBe(false);
  expect(page.saved.map(({ puzzle }) => puzzle)).toEqual([SMALL]);
});

test("a puzzle is kept once it is opened, under a name of its own, but an empty grid is not", () => {
  const page = visit()
    .paste(SMALL)
    .paste(withCell(SMALL, 0, "A"))
    .paste(SPARSE)
    .paste(SMALL);
  page.typeOneIn();
  expect(page.reload().saved.map(({ about }) => about.name)).toEqual([
    { kind: "dated", date: { year: 2026, month: 3, day: 1 }, number: 1 },
    { kind: "dated", date: { year: 2026, month: 3, day: 1 }, number: 2 },
    { kind: "example", example: "sparse" },
  ]);
});

test("a variant that is pasted again resumes its game, and leaves no classic copy", () => {
  const page = visit(`${SMALL}&rules=diagonal`).enter(0, "a").paste(SMALL);
  page.app.games.setRules("diagonal");
  expect(page.line).toBe(withCell(SMALL, 0, "A"));
  expect(page.saved).toHaveLength(1);
});

test("choosing the rules that a puzzle has already keeps it", () => {
  const page = visit(SMALL);
  page.app.games.setRules("classic");
  expect(page.saved).toHaveLength(1);
});

test("the chosen alphabet is remembered across sizes and visits", () => {
  const page = visit();
  page.stage.chooseAlphabet("0-F");
  const alphabets = [9, 25, 16].map((side) => {
    page.app.games.openEmpty(side);
    return page.app.board.alphabet.value;
  });
  expect(alphabets).toEqual(["1-9", "1-25", "0-F"]);
  const later = page.anotherVisit(GENTLE).typeOneIn();
  expect([later.app.board.alphabet.value, later.line]).toEqual(["0-F", EMPTY]);
});

test("the browser is asked to keep the storage at the first move, and not before", () => {
  const page = visit(SMALL);
  expect(page.services.storage.wasAskedToPersist).toBe(false);
  expect(page.enter(0, "a").services.storage.wasAskedToPersist).toBe(true);
});

test("a record and preferences of version 1 open, and are left as they were", () => {
  const [record] = JSON.parse(readFileSync("tests/fixtures/games-1.json", "utf8")).games;
  const storage = new FakeStore();
  storage.items.set("game:old", JSON.stringify(record));
  storage.items.set("preferences", '{"version":1,"showsTimer":false}');
  const before = new Map(storage.items);
  const page = visit(undefined, { storage });
  expect([page.line, page.app.preferences.get("showsTimer")]).toEqual(["..CDCDAB.ADCDCBA", false]);
  expect(storage.items).toEqual(before);
});

test("a record opens with half an emoji in its name, and bottomless nesting harms no other", () => {
  const [record] = JSON.parse(readFileSync("tests/fixtures/games-1.json", "utf8")).games;
  const storage = new FakeStore();
  storage.items.set("game:deep", `{"version":1,"moves":${"[".repeat(1e5)}${"]".repeat(1e5)}}`);
  storage.items.set("game:cut", JSON.stringify(record).replace("Every kind of move", "A\\ud83d"));
  const { games } = visit(undefined, { storage }).app.library;
  expect(games.value.map(({ about }) => about.value.name)).toEqual(["A\ufffd"]);
});

test("a change of rules never deletes a game that was renamed, or came with progress", () => {
  const renamed = visit(`${SMALL}&rules=diagonal`).paste(SMALL);
  renamed.app.library.describe(renamed.app.board.kept.value, { name: "Mine" });
  const link = visit(SMALL).enter(0, "a").app.board.game.link(true);
  const received = visit(`${SMALL}&rules=diagonal`).paste(`https://example.org/#${link}`);
  for (const page of [renamed, received]) {
    page.app.games.setRules("diagonal");
    expect(page.saved).toHaveLength(2);
  }
});

describe("a killer's numbers do not pass to the next classic puzzle", () => {
  const killer = (page) => {
    page.app.games.openEmpty(16);
    page.app.board.play(page.app.board.wayToCage([0, 1], 3));
    expect(page.app.board.alphabet.value).toBe("1-16");
    return page;
  };

  test("where no alphabet was chosen, also after a reload", () => {
    const page = killer(visit());
    expect(page.reload().typeOneIn().app.board.alphabet.value).toBe("A-P");
    page.app.dailies.openToday();
    expect(page.settle().app.board.alphabet.value).toBe("A-P");
  });

  test("where one came with an earlier puzzle", () => {
    const page = visit(SPARSE);
    page.app.board.setAlphabet("0-F");
    expect(killer(page).reload().app.games.alphabetFor(16)).toBe("0-F");
  });

  test("where one was chosen for another size", () => {
    const page = visit();
    page.app.preferences.chooseAlphabet("A-Y");
    expect(killer(page).app.games.alphabetFor(16)).toBe("A-P");
  });
});
