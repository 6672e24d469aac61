import { expect, test } from "vitest";
import { flagged, found, NO_GRID, scan, selected } from "../../../tests/state/pictures";
import { GENTLE, SMALL, TWOFOLD, visit, withCell } from "../../../tests/state/visit";
import { Findings } from "../check/findings";
import { ScanScreen } from "./scanScreen";

const BARE = ".".repeat(16);
/** Its solution is 1234 3412 2143 4321. */
const CAGES =
  "1r1c1_5r1c2r1c3_6r1c4r2c4_3r2c1_4r2c2_1r2c3_2r3c1_1r3c2_3r4c2_4r3c3_4r4c1_4r3c4r4c4_2r4c3".split(
    "_",
  );
const killer = (cages = CAGES) => `${BARE}:classic::${cages.join("_")}`;

function read(line, doubts = [], more = {}) {
  const listed = doubts.map(([cell, reason]) => ({ cell, reason }));
  return scan(visit(GENTLE), found(line, { alphabet: "1-4", doubts: listed, ...more }));
}

const sums = (page) => page.app.board.view.value.cages.map(({ sum }) => sum).join(" ");
const SUMS = "1 5 6 3 4 1 2 1 4 4 4 3 2";

test("a killer with no clues is read, named and solved", async () => {
  const page = await read(killer());
  expect(page.status).toMatch(/^One solution.*Rules: Killer\.$/);
  expect(page.click("Solve").line).toBe("1234341221434321");
});

test("a puzzle that is typed from its picture has its rules named once", async () => {
  const page = await scan(visit(SMALL), NO_GRID);
  page.part(ScanScreen).scanning.chooseSize(4);
  page.click("Type it in").type("1234341221").app.games.setRules("anti-knight");
  expect(page.settle().status.match(/Rules:/g)).toHaveLength(1);
});

test("a doubtful sum is mended or kept by its digits, or kept with Enter", async () => {
  const doubts = [
    [1, "sum"],
    [3, "sum"],
    [4, "sum"],
    [8, "unsure"],
  ];
  const page = await read(killer(CAGES.with(1, "6r1c2r1c3")), doubts);
  expect(page.status).toMatch(
    /^No solution · 4 cells to check \| What is the sum in row 1, column 2\?/,
  );
  page.type("56").press("Enter");
  expect([sums(page), flagged(page), selected(page)]).toEqual([SUMS, [8], 8]);
  expect(page.type("2").labels[8]).toBe("2");
  expect(flagged(page.undo().undo().undo().undo())).toEqual([1, 3, 4, 8]);
});

test("a cell's doubts are asked one by one, and outlast a reload", async () => {
  const page = await read(killer(), [
    [1, "sum"],
    [1, "borderBelow"],
    [1, "borderRight"],
  ]);
  expect(page.status).toContain(
    "1 cell to check | Are row 1, column 2 and the cell on its right in one cage?",
  );
  expect(page.click("One cage").status).toContain(
    "Are row 1, column 2 and the cell below it in one cage?",
  );
  expect(flagged(page.reload())).toEqual([1]);
  expect(page.click("Two cages").status).toContain("What is the sum in row 1, column 2?");
  expect(page.click("It’s right").stage.status.value.tone).toBe("good");
});

test("two cages that are one need only their sum", async () => {
  const split = [...CAGES.toSpliced(1, 1), "2r1c2", "4r1c3"];
  const page = await read(killer(split), [
    [1, "borderRight"],
    [8, "unsure"],
  ]);
  expect(page.click("One cage").status).toContain("What is the sum in row 1, column 2?");
  page.type("5");
  expect([sums(page), selected(page)]).toEqual([SUMS, 8]);
});

test("a joined cage keeps the sum that was read, and asks for it at its first cell", async () => {
  const page = await read(killer([...CAGES.with(1, "3r1c2"), "1r1c3"]), [[1, "borderRight"]]);
  expect(page.click("One cage").status).toContain("What is the sum in row 1, column 2?");
  expect([sums(page), selected(page)]).toEqual([SUMS.replace("5", "3"), 1]);
  expect(page.undo().undo().status).toContain(
    "Are row 1, column 2 and the cell on its right in one cage?",
  );
});

test("a double tap answers only one sum", async () => {
  const page = await read(killer(), [
    [1, "sum"],
    [3, "sum"],
  ]);
  expect([sums(page.type("55")), flagged(page)]).toEqual([SUMS, [3]]);
  expect(flagged(page.settle().type("5"))).toEqual([]);
});

test("a hint still warns of a drawing that was not read", async () => {
  const page = await read(SMALL, [], { alphabet: "A-D", unread: "shading" });
  expect(page.click("Hint").status).toMatch(/^Look at .* \| A rule may be missing\./);
});

test("a cage that is two is drawn again", async () => {
  const page = await read(killer(CAGES.toSpliced(0, 2, "6r1c1r1c2r1c3")), [[0, "borderRight"]]);
  expect(page.click("Two cages").status).toContain("Draw the cage again");
  page.stroke(0).type("1").stroke(1, 2).type("5").settle();
  expect([sums(page), flagged(page), page.stage.status.value.tone]).toEqual([SUMS, [], "good"]);
});

test("a repaired sum is a cell to check", async () => {
  const page = await read(killer(CAGES.with(1, "6r1c2r1c3")));
  const findings = page.part(Findings);
  findings.apply(findings.repairs.value[0]);
  expect([sums(page), flagged(page)]).toEqual([SUMS, [1]]);
});

test("a doubtful border of a region is painted in Rules, which returns to the picture", async () => {
  const page = await read("ABC.B...........:classic:AABBAABBCCDDCDCD", [[1, "borderRight"]]);
  expect(page.status).toMatch(
    /Are row 1, column 2 and the cell on its right in one region\? Rules: Jigsaw\.$/,
  );
  const { form } = page.click("One region").stage.dialog.value.content.body.props;
  form.choose({ text: "aaab cabb ccdb cddd" });
  form.use();
  expect([page.settle().screen, flagged(page)]).toEqual(["compare", []]);
  expect(page.status).toMatch(/^One solution/);
});

test.each([
  ["one solution", SMALL, /^One solution/],
  ["several", TWOFOLD, /A clue is probably missing/],
  ["none", withCell(SMALL, 2, "A"), /would fit/],
])("with a drawing unread, %s is no verdict until that is dismissed", async (_, line, verdict) => {
  const page = await read(line, [], { unread: "shading" });
  expect(page.status).toBe(
    "A rule may be missing | The picture has shaded cells that could not be read.",
  );
  expect(page.part(Findings).repairs.value).toEqual([]);
  const later = page.click("Done").reload();
  expect(later.status).toMatch(/rule/);
  expect(later.status).not.toMatch(verdict);
  expect(later.click("Ignore it").status).toMatch(verdict);
});
