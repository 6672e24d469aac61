import { expect, onTestFinished, test } from "vitest";
import { speak } from "../../../tests/state/language";
import {
  answer,
  doubting,
  draw,
  drop,
  flagged,
  found,
  LEFT,
  NO_GRID,
  RIGHT,
  scan,
  selected,
  square,
} from "../../../tests/state/pictures";
import {
  BLANK,
  GENTLE,
  SMALL,
  SPARSE,
  solves,
  TWOFOLD,
  visit,
  withCell,
} from "../../../tests/state/visit";
import { Failure, msg, say } from "../../wording";
import { Findings } from "../check/findings";
import { blamedCells } from "../check/repair";
import { Comparing } from "./comparing";
import { inPerspective, untangled } from "./corners";
import { ScanScreen } from "./scanScreen";
import { upright } from "./upright";

const CLUES = [...GENTLE].flatMap((mark, cell) => (mark === "." ? [] : [cell]));
const [FIRST, SECOND] = CLUES;
const WARNING = ["warning", "One solution · 1 cell to check"];
const heading = ({ stage: { status } }) => [status.value.tone, say(status.value.headline)];

test("a clean reading is on the board with its verdict, one press from its solution", async () => {
  const page = await scan(visit(SMALL), found(GENTLE));
  expect(page.line).toBe(GENTLE);
  expect(page.status).toMatch(/^One solution · Easy \| Compare each/);
  expect(solves(GENTLE, page.click("Solve").line)).toBe(true);
  expect(page.click("Compare").line).toBe(GENTLE);
  expect(page.click("Done").screen).toBe("play");
});

test("one key mends a doubt, Enter confirms one, and Undo opens a mended one again", async () => {
  const misread = withCell(withCell(GENTLE, FIRST, "."), BLANK, "P");
  const page = await scan(visit(SMALL), doubting(misread, BLANK, FIRST, SECOND));
  expect(page.status).toContain("3 cells to check");
  expect(selected(page)).toBe(BLANK);
  page.press("Delete").type(GENTLE[FIRST]).settle();
  expect([page.line, selected(page)]).toEqual([GENTLE, SECOND]);
  expect(heading(page)).toEqual(WARNING);
  page.press("Enter");
  expect([page.stage.status.value.tone, selected(page)]).toEqual(["good", undefined]);
  expect(flagged(page.undo().undo())).toEqual([FIRST, SECOND]);
});

test("skipping, or a key outside the alphabet, settles nothing, and the same symbol confirms", async () => {
  const page = await scan(visit(SMALL), doubting(GENTLE, FIRST, SECOND));
  expect(selected(page.type(" "))).toBe(SECOND);
  expect(selected(page.type(" 7"))).toBe(FIRST);
  expect(flagged(page)).toEqual([FIRST, SECOND]);
  expect(flagged(page.type(GENTLE[FIRST]))).toEqual([SECOND]);
  expect(page.line).toBe(GENTLE);
});

test("a symbol that is tapped twice mends only one cell", async () => {
  const page = await scan(visit(SMALL), doubting(GENTLE, FIRST, SECOND));
  expect(page.type("pp").line).toBe(withCell(GENTLE, FIRST, "P"));
  expect(flagged(page.settle().type("p"))).toEqual([]);
});

test("a number of two digits mends one cell", async () => {
  const doubts = [FIRST, SECOND].map((cell) => ({ cell, reason: "unsure" }));
  const page = await scan(visit(SMALL), found(GENTLE, { alphabet: "1-16", doubts }));
  page.type("12");
  expect([page.labels[FIRST], selected(page), flagged(page)]).toEqual(["12", SECOND, [SECOND]]);
});

test("doubts stay through Play, Solve and a reload, until they are confirmed", async () => {
  const page = await scan(visit(SMALL), doubting(GENTLE, FIRST));
  expect(heading(page.click("Done"))).toEqual(WARNING);
  expect(heading(page.click("Solve"))).toEqual(WARNING);
  const again = page.reload();
  expect(heading(again)).toEqual(WARNING);
  expect(flagged(again)).toEqual([FIRST]);
  expect(again.buttons.has("Compare")).toBe(false);
  expect(again.click("All are right").stage.status.value.tone).toBe("good");
});

test("Stop, a failure and a picture with no grid leave the game as it was", async () => {
  const page = visit(GENTLE).enter(BLANK, "a");
  const saved = () => page.saved.map(({ puzzle, moves }) => [puzzle, moves]);
  const before = saved();
  drop(page);
  await draw(page);
  page.pictures.tasks[0].onFraction(0.4);
  expect(say(page.stage.status.value.meter)).toBe("40%");
  page.click("Stop");
  const stopped = await answer(page, found(SPARSE));
  expect([stopped.signal.aborted, page.screen]).toEqual([true, "play"]);

  drop(page);
  await answer(page, new Failure(msg("scan-not-decoded")));
  expect(page.status).toContain("That picture could not be read | It is damaged");
  await scan(page, NO_GRID);
  expect(page.status).toContain("No grid was found");
  expect(page.press("Escape").line).toBe(withCell(GENTLE, BLANK, "A"));
  expect(saved()).toEqual(before);
});

test("what is said of a picture follows a change of language", async () => {
  onTestFinished(() => speak("en"));
  const failed = await scan(visit(SMALL), new Failure(msg("scan-reader-failed")));
  const asking = await scan(visit(SMALL), doubting(GENTLE, 17));
  speak("de");
  expect(failed.status).toMatch(/^Bild nicht lesbar \| Die Bilderkennung ist .* gescheitert/);
  expect(asking.status).toBe(
    "Eine Lösung · 1 Feld zu prüfen | Zeile 2, Spalte 2 ist im Bild undeutlich.",
  );
});

test("a second picture takes the place of one that is being read", async () => {
  const page = visit(SMALL);
  drop(page);
  await draw(page);
  drop(page);
  await answer(page, found(SPARSE));
  await draw(page);
  await answer(page, found(GENTLE));
  expect(page.saved.map(({ puzzle }) => puzzle)).toEqual([SMALL, GENTLE]);
});

test("a picture of a game under way resumes it", async () => {
  const page = await scan(visit(GENTLE).enter(BLANK, "a"), found(GENTLE));
  expect(page.click("Done").line).toBe(withCell(GENTLE, BLANK, "A"));
  expect(page.saved).toHaveLength(1);
});

test("the keys move a corner, and the reader is told of it and of the alphabet", async () => {
  const page = await scan(visit(SMALL), NO_GRID);
  const { scanning } = page.part(ScanScreen);
  const [x, y] = scanning.corners.value[2];
  page.press("3").press("ArrowRight", { isShifted: true });
  scanning.chooseAlphabet("0-F");
  page.press("Enter");
  const { request } = await answer(page, found(GENTLE));
  expect(request).toMatchObject({ size: 16, alphabet: "0-F" });
  expect(request.corners[2]).toEqual([x + 44, y]);
  expect(page.screen).toBe("compare");
});

test("corners that cross are put in order", () => {
  const [a, b, c, d] = LEFT;
  expect(untangled([a, c, b, d])).toEqual(LEFT);
});

test("another grid of a picture is a game of its own", async () => {
  const page = await scan(visit(SMALL), found(SPARSE, {}, [LEFT, RIGHT]));
  expect(page.status).toContain("Grid 1 of 2");
  page.click("Pick another").part(ScanScreen).scanning.place(RIGHT);
  page.click("Read it");
  const reading = { ...found(GENTLE, {}, []), corners: RIGHT };
  expect((await answer(page, reading)).request.corners).toEqual(RIGHT);
  expect(page.saved.map(({ puzzle }) => puzzle)).toEqual([SMALL, SPARSE, GENTLE]);
  expect(page.status).toContain("Grid 2 of 2");
  expect(page.click("Pick another").click("Cancel").screen).toBe("compare");
});

test("another page of a PDF is a game of its own", async () => {
  const page = visit(SMALL);
  drop(page, "pdf");
  await draw(page, 3);
  await answer(page.click("Read it"), found(SPARSE));
  page.click("Adjust").part(ScanScreen).scanning.turnTo(2);
  await draw(page, 3);
  await answer(page.click("Read it"), found(GENTLE));
  expect(page.saved.map(({ puzzle }) => puzzle)).toEqual([SMALL, SPARSE, GENTLE]);
});

test("a new reading of one grid replaces an untouched one, and keeps the way back", async () => {
  const page = await scan(visit(SMALL), found(SPARSE));
  page.click("Adjust").click("Read it");
  await answer(page, { ...found(GENTLE), corners: square(20, 5, 380) });
  expect(page.saved.map(({ puzzle }) => puzzle)).toEqual([SMALL, GENTLE]);
  expect(page.app.games.previous.value.game.value.puzzle()).toBe(SMALL);
});

test.each([
  ["renamed", ({ app }) => app.library.describe(app.board.kept.value, { name: "Mine" })],
  ["checked", (page) => page.press("Enter")],
  ["mended, with the mend undone", (page) => page.enter(0, "p").undo()],
])("a reading that was %s is not replaced", async (_work, work) => {
  const page = await scan(visit(SMALL), doubting(SPARSE, 5));
  work(page);
  page.click("Adjust").click("Read it");
  await answer(page, found(GENTLE));
  expect(page.saved).toHaveLength(3);
});

test("a reading that was mended is not replaced", async () => {
  const page = (await scan(visit(SMALL), found(SPARSE))).enter(0, "p");
  page.click("Adjust").click("Read it");
  await answer(page, found(GENTLE));
  expect(page.saved).toHaveLength(3);
});

test("a PDF of several pages waits for one to be chosen", async () => {
  const page = visit(SMALL);
  drop(page, "pdf");
  await draw(page, 3);
  expect([page.status, page.pictures.tasks]).toEqual([expect.stringContaining("page 1 of 3"), []]);
  page.press("ArrowRight").press("ArrowRight").press("ArrowRight");
  expect([(await draw(page, 3)).page, (await draw(page, 3)).page]).toEqual([2, 3]);
  expect(page.status).toContain("page 3 of 3");
  page.click("Read it");
  await answer(page, found(GENTLE));
  expect(page.line).toBe(GENTLE);
});

test("when the reader fails, the clues can be typed beside the picture", async () => {
  const page = await scan(visit(SMALL), new Error("The reader could not be fetched."));
  expect(page.status).toContain("could not be fetched");
  page.click("Type it in").type("ab.c");
  expect(page.part(Comparing)).toBeDefined();
  expect(page.click("Done").line).toBe("AB.C".padEnd(256, "."));
});

test("shaded cells become prize cells only when asked", async () => {
  const page = await scan(visit(SMALL), found(GENTLE, { shaded: [3, 4] }));
  expect(page.app.board.prizeCells.value).toEqual([]);
  page.click("Yes, mark them");
  expect(page.app.board.prizeCells.value).toEqual([3, 4]);
  expect(page.buttons.has("Yes, mark them")).toBe(false);
});

test("Undo takes back confirmations and mends in their order, and returns to each cell", async () => {
  const page = await scan(visit(SMALL), doubting(GENTLE, ...CLUES.slice(0, 3)));
  page.press("Enter").press("Delete").press("Enter");
  for (const open of [CLUES.slice(2, 3), CLUES.slice(1, 3), CLUES.slice(0, 3)])
    expect([flagged(page.undo()), selected(page)]).toEqual([open, open[0]]);
  expect([page.line, page.part(Comparing).pen.canUndo.value]).toEqual([GENTLE, false]);
});

test("a repair of a doubted cell comes first, and any repair is a cell to check", async () => {
  const doubts = [{ cell: 3, reason: "unsure" }];
  const page = await scan(visit(SMALL), found("A..A......B.C...", { alphabet: "A-D", doubts }));
  const findings = page.press("Enter").settle().part(Findings);
  const repairs = findings.repairs.value;
  expect(repairs.flatMap((each) => blamedCells(each, page.app.board.view.value))).toEqual([
    3, 3, 3, 0, 0, 0,
  ]);
  findings.apply(repairs[3]);
  expect([flagged(page.settle()), selected(page)]).toEqual([[0, 5], 5]);
  expect(flagged(page.undo())).toEqual([]);
});

test("reading the same grid again keeps what was mended and confirmed", async () => {
  const reading = doubting(withCell(GENTLE, BLANK, "P"), BLANK, FIRST, SECOND);
  const page = (await scan(visit(SMALL), reading)).press("Delete").press("Enter");
  page.click("Adjust").click("Read it");
  await answer(page, reading);
  expect([page.line, flagged(page), page.saved.length]).toEqual([GENTLE, [SECOND], 2]);
});

test("doubts and confirmations outlast the tab, and the game's deletion", async () => {
  const page = (await scan(visit(SMALL), doubting(GENTLE, FIRST, BLANK))).press("Enter");
  const [open] = flagged(page);
  const later = page.anotherVisit(GENTLE);
  expect([later.stage.status.value.tone, flagged(later)]).toEqual(["warning", [open]]);
  later.stage.openDialog("library");
  later.stage.dialog.value.content.body.props.shelf.remove(later.app.board.kept.value);
  expect(flagged(later.settle())).toEqual([open]);
});

test("the dots of several solutions do not hide a doubt", async () => {
  const doubts = [{ cell: 0, reason: "unsure" }];
  const page = await scan(visit(SMALL), found(TWOFOLD, { alphabet: "A-D", doubts }));
  const flags = () => page.stage.looks.value.slice(0, 2).map(({ flag }) => flag);
  page.click("Done");
  expect(flags()).toEqual(["doubt", "open"]);
  page.go("game", { mode: "edit" });
  expect(flags()).toEqual(["doubt", "open"]);
});

test("Undo in Play leaves what was mended over the picture", async () => {
  const reading = found(withCell(GENTLE, BLANK, "P"), { shaded: [3] });
  const page = (await scan(visit(SMALL), reading)).enter(BLANK, "").press("Delete");
  page.click("Yes, mark it").click("Done").undo().undo();
  expect([page.line, page.app.board.prizeCells.value]).toEqual([GENTLE, [3]]);
  expect(page.click("Compare").undo().app.board.prizeCells.value).toEqual([]);
});

const UNREADABLE = { ...found(".".repeat(81)), scan: null, advice: "unreadable" };
const isOverPicture = (page) => page.app.scanner.current.value.straightened !== undefined;

test.each([
  ["image/png", false],
  ["image/jpeg", true],
])("advice on holding a camera is only for a camera's file: %s", async (type, isGiven) => {
  const page = visit(SMALL);
  drop(page, "picture", type);
  await draw(page);
  await answer(page, UNREADABLE);
  expect(page.status.includes("camera")).toBe(isGiven);
});

test("a failed reading leaves the player's corners, and types over no other piece", async () => {
  const page = await scan(visit(SMALL), NO_GRID);
  const { scanning } = page.part(ScanScreen);
  scanning.place(RIGHT);
  await answer(page.click("Read it"), UNREADABLE);
  expect(scanning.corners.value).toEqual(RIGHT);
  expect(isOverPicture(page.click("Type it in"))).toBe(false);
});

test("Type it in takes the size that was found, and lies over the picture only at that size", async () => {
  const page = (await scan(visit(GENTLE), UNREADABLE)).click("Type it in");
  expect([page.app.board.alphabet.value, isOverPicture(page)]).toEqual(["1-9", true]);
  page.click("Adjust").part(ScanScreen).scanning.chooseSize(16);
  expect([page.click("Type it in").line.length, isOverPicture(page)]).toEqual([256, false]);
  await scan(page, { ...UNREADABLE, size: null });
  expect(isOverPicture(page.click("Type it in"))).toBe(false);
});

test("Type it in takes the alphabet that was read, and not the player's usual one", async () => {
  const page = visit(SMALL);
  page.app.preferences.chooseAlphabet("1-16");
  await scan(page, found(GENTLE, { alphabet: "0-F" }));
  expect(page.click("Adjust").click("Type it in").app.board.alphabet.value).toBe("0-F");
});

test("typed clues keep their labels when the alphabet is changed, here or in Adjust", async () => {
  const page = (await scan(visit(SMALL), NO_GRID)).click("Type it in").type("ab.c");
  page.stage.chooseAlphabet("0-F");
  page.type("7").click("Adjust").part(ScanScreen).scanning.chooseAlphabet("1-G");
  page.click("Type it in");
  expect([page.app.board.alphabet.value, page.line.slice(0, 6)]).toEqual(["1-G", "AB.C7."]);
  expect(page.saved).toHaveLength(2);
});

test("after a failure the arrows still turn the pages, until a corner is chosen", async () => {
  const page = visit(SMALL);
  drop(page, "pdf");
  await draw(page, 3);
  await answer(page.click("Read it"), NO_GRID);
  page.press("2").press("ArrowRight");
  expect(page.pictures.tasks).toEqual([]);
  await answer(page.press("Enter"), NO_GRID);
  expect((await draw(page.press("ArrowRight"), 3)).page).toBe(2);
});

test("a samurai is not offered to be read again, until a corner moves", async () => {
  const page = await scan(visit(SMALL), { ...NO_GRID, corners: LEFT, advice: "overlapping" });
  expect(page.buttons.get("Read it").class).toBe("main");
  expect(page.press("ArrowRight").buttons.get("Read it").class).toBe("main primary");
});

test("a point of the grid is found in a picture that was taken at a slant", () => {
  const place = inPerspective([
    [10, 0],
    [30, 0],
    [40, 30],
    [0, 30],
  ]);
  expect([place([0, 0]), place([1, 1]), place([0.5, 0.5])]).toEqual([
    [10, 0],
    [40, 30],
    [20, 10],
  ]);
});

test("the turn of a straightened grid is told from its shades, or not at all", () => {
  const lit = (pixel) => ({
    width: 2,
    height: 2,
    data: Array.from({ length: 16 }, (_, at) => (at >> 2 === pixel ? 255 : 0)),
  });
  const corners = [
    [0, 0],
    [2, 0],
    [2, 2],
    [0, 2],
  ];
  expect(upright(corners, lit(0), lit(0))).toEqual(corners);
  expect(upright(corners, lit(1), lit(0))[0]).toEqual([2, 0]);
  expect(upright(corners, lit(), lit())).toBeUndefined();
});
