import { expect, test } from "vitest";
import { GENTLE, visit, withCell } from "../../tests/state/visit.js";
import { Findings } from "../features/check/findings";
import EXAMPLES from "../features/hint/examples.json";
import { Hinting } from "../features/hint/hinting";
import { say } from "../wording";

/** Whether the zoomed board shows this row and column, counted from 1. */
function shows({ app: { zoom } }, row, column) {
  const within = (kind, line) =>
    zoom.lineAt(kind, 0.01) < line && line <= zoom.lineAt(kind, 0.99) + 1;
  return within("row", row) && within("column", column);
}

/** This chain moves about the board more than the pictured example does. */
const POSITIONS = {
  ...EXAMPLES,
  "alternating-inference-chain": [
    "CDBIFH.G.FIA..E..HEHG.A...I.EF.I.H..AGH..F.IC.CI.....FIA..E...BHBEF.I.C.GF.A.BI..",
    [315, 459, 516, 624],
  ],
};

function zoomedAt(name) {
  const [puzzle, removed] = POSITIONS[name];
  const page = visit(puzzle);
  const remove = removed.map((each) => [Math.floor(each / 9), each % 9]);
  page.app.board.play({ kind: "deduce", place: [], remove, tidies: true });
  page.app.zoom.centreOn(0, 4);
  return page;
}

/** The cell that a link settles or finds empty, by its English words. */
const SUBJECT =
  /(?:Suppose that|Now|it is in|leaves only(?: \d for)?) r(\d)c(\d)(?!.*leaves only)|r(\d)c(\d)[^.]*so it is \d/;

test.each(["alternating-inference-chain", "forcing-chain"])(
  "a zoomed board follows each link of %s, and its conclusion",
  (name) => {
    const page = zoomedAt(name).click("Hint").click("Hint").click("Hint");
    const { lesson } = page.part(Hinting);
    const followed = [];
    for (; lesson.link.value; page.click("Hint")) {
      const [, row, column] = say(lesson.link.value.text).match(SUBJECT)?.filter(Boolean) ?? [];
      if (row) followed.push(shows(page, +row, +column));
    }
    expect(followed.length).toBeGreaterThan(2);
    expect(followed).not.toContain(false);
    const [, row, column] = page.status.match(/r(\d)c(\d)/);
    expect(shows(page, +row, +column)).toBe(true);
  },
);

test("a zoomed board goes where a hint says to look, and stays there after Apply", () => {
  const page = visit(GENTLE).stroke(0);
  page.app.zoom.centreOn(0, 4);
  const { focus, place } = page.click("Hint").part(Hinting).lesson.step.value;
  const isShown = (cell) => shows(page, Math.floor(cell / 16) + 1, (cell % 16) + 1);
  expect([focus.every(isShown), isShown(0)]).toEqual([true, false]);
  page.click("Hint").click("Hint").click("Apply");
  expect(isShown(place[0][0])).toBe(true);
});

test("writing brings the selected cell back into view", () => {
  const cell = GENTLE.lastIndexOf(".");
  const page = visit(GENTLE).stroke(cell);
  page.app.zoom.centreOn(0, 4);
  expect(shows(page.type("a"), 16, (cell % 16) + 1)).toBe(true);
});

test("a zoomed board goes to the repair that is pointed at", () => {
  const cell = GENTLE.search(/[A-P]\.*$/);
  const page = visit(withCell(GENTLE, cell, GENTLE.slice(240).match(/[A-P]/)[0]));
  page.app.zoom.centreOn(0, 4);
  const findings = page.part(Findings);
  findings.pointedRepair.value = findings.repairs.value[0];
  const pointed = page.stage.looks.value.filter(({ highlight }) => highlight === "pointed");
  expect(pointed.some(({ cell }) => shows(page, Math.floor(cell / 16) + 1, (cell % 16) + 1))).toBe(
    true,
  );
  expect(shows(page, 1, 1)).toBe(false);
});

test("the magnifier shows a hint's row, until the player goes elsewhere or the hint ends", () => {
  const page = visit("...DC...B...DCB.").stroke(0);
  const { zoom, cursor } = page.app;
  const kind = () => zoom.areaAt(cursor.cell.value).kind;
  zoom.magnify("column");
  expect(page.click("Hint").status).toContain("Look at row 4");
  expect(zoom.areaAt(0)).toEqual({ kind: "row", cell: 12 });
  const acts = [
    [() => page.stroke(15), "row"],
    [() => page.stroke(1), "column"],
    [() => page.click("Hint"), "row"],
    [() => page.press("Escape"), "column"],
  ];
  expect(acts.map(([act]) => act() && kind())).toEqual(acts.map(([, wanted]) => wanted));
});
