import { expect, test } from "vitest";
import { EMPTY, KILLER, numberedBoxes, visit } from "../../../tests/state/visit.js";
import { withRule } from "../../game/rules";
import { say } from "../../wording";
import { RulesForm } from "./rulesForm";

const textOf = (rows) => rows.map((row) => row.join(", ")).join("\n");

function withRegions(text, page = visit(EMPTY)) {
  const form = new RulesForm(page.app);
  form.choose({ isJigsaw: true, text });
  return form;
}

test("numbered regions with one wrong are painted as numbers, a cell at a time", () => {
  const rows = numberedBoxes();
  rows[15][15] = 12;
  const form = withRegions(textOf(rows));
  expect(form.sketch.value.names.slice(-2)).toEqual(["16", "12"]);
  expect(say(form.fault.value)).toContain("Region 12 has 17 cells");
  form.paint([255], "16");
  expect([form.choices.value.text, form.fault.value]).toEqual([textOf(numberedBoxes()), undefined]);
});

test("with a number missing, the count is right and painting changes nothing", () => {
  const text = textOf(numberedBoxes()).slice(3);
  const form = withRegions(text);
  form.paint([0], "16");
  expect([form.choices.value.text, say(form.fault.value)]).toEqual([
    text,
    expect.stringContaining("255"),
  ]);
});

test("regions that were not used outlast the dialog and a reload, with their own game", () => {
  const page = visit(EMPTY);
  withRegions("half painted", page);
  const again = page.reload();
  expect(new RulesForm(again.app).choices.value.text).toBe("half painted");
  again.app.games.openEmpty(4);
  expect(new RulesForm(again.app).choices.value.text).toContain("AABB");
});

test("a choice of the usual boxes outlasts a reload", () => {
  const page = visit(`${".".repeat(36)}&rules=box-3x2`);
  new RulesForm(page.app).choose({ boxes: undefined });
  const { app } = page.reload();
  new RulesForm(app).use();
  expect(app.board.puzzle.value).toBe(".".repeat(36));
});

test("other rules keep the cages, unless those are chosen away, which Undo takes back", () => {
  const page = visit(KILLER);
  const use = (changes) => {
    const form = new RulesForm(page.app);
    form.choose(changes);
    form.use();
    return page.app.board.view.value.cages.length;
  };
  expect([use({ rules: ["anti-king", "windoku"] }), use({ isKiller: false })]).toEqual([4, 0]);
  expect(page.undo().app.board.view.value.cages).toHaveLength(4);
});

test("one diagonal displaces both, and two make both", () => {
  expect(withRule(["diagonal", "windoku"], "rising-diagonal", true)).toEqual([
    "rising-diagonal",
    "windoku",
  ]);
  expect(withRule(["rising-diagonal"], "falling-diagonal", true)).toEqual(["diagonal"]);
});
