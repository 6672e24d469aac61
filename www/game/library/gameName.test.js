import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { speak } from "../../../tests/state/language.js";
import { SMALL, SPARSE, visit, withCell } from "../../../tests/state/visit.js";
import { exportGames, importGames } from "../../features/library/backup";
import { say } from "../../wording";
import { nameOf } from "./gameName";

afterEach(() => speak("en"));

const namesIn = (page) =>
  page.app.library.games.value.map(({ about }) => say(nameOf(about.value.name)));

function shelfOf(page) {
  page.stage.openDialog("library");
  return page.stage.dialog.value.content.body.props.shelf;
}

test("a given name follows the language, and its number is not used again in another", () => {
  const page = visit().paste(SPARSE).paste(SMALL);
  expect(page.app.board.name.value).toBe("Puzzle of Mar 1, 2026");
  speak("de");
  expect(page.app.board.name.value).toBe("Rätsel vom 01.03.2026");
  expect(namesIn(page.reload().paste(withCell(SMALL, 0, "A"))).sort()).toEqual([
    "Knifflig",
    "Rätsel 2 vom 01.03.2026",
    "Rätsel vom 01.03.2026",
  ]);
});

test("only a name that the player has really changed becomes text", () => {
  const page = visit(SPARSE);
  const [shelf, kept] = [shelfOf(page), page.app.board.kept.value];
  const before = kept.about.value.name;
  const storedAfter = (typed) => {
    shelf.rename(kept, typed, before);
    return page.saved[0].about.name;
  };
  expect(["Spars", "Sparse ", "", "Gentle"].map(storedAfter)).toEqual([
    "Spars",
    before,
    before,
    "Gentle",
  ]);
  speak("de");
  expect(namesIn(page.reload())).toEqual(["Gentle"]);
});

test("names from a file of version 2 follow the language, also after another export", () => {
  const [page, elsewhere] = [visit(), visit()];
  importGames(page.app, readFileSync("tests/fixtures/english-2.json", "utf8"));
  exportGames(page.app, { download: (_name, text) => importGames(elsewhere.app, text) });
  speak("de");
  expect(namesIn(elsewhere.reload())).toEqual([
    "Rätsel 2 vom 27.12.2026",
    "Leicht (Diagonal) Nr. 123456789",
    "4×4 Leicht, 27.12.2026",
    "Rätsel 3 aus mine.txt",
    "mine.txt",
  ]);
});
