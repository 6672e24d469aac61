import { expect, test } from "vitest";
import { EMPTY, numberedBoxes, visit } from "../../../tests/state/visit.js";
import { RulesDraft } from "./rulesDraft";

const textOf = (rows) => rows.map((row) => row.join(", ")).join("\n");

function drafted(text, page = visit(EMPTY)) {
  const draft = new RulesDraft(page.app);
  draft.choose({ isJigsaw: true, text });
  return draft;
}

test("numbered regions with one wrong are painted as numbers, a cell at a time", () => {
  const rows = numberedBoxes();
  rows[15][15] = 12;
  const draft = drafted(textOf(rows));
  expect(draft.sketch.value.names.slice(-2)).toEqual(["16", "12"]);
  expect(draft.fault.value).toContain("Region 12 has 17 cells");
  draft.paint([255], "16");
  expect([draft.choices.value.text, draft.fault.value]).toEqual([
    textOf(numberedBoxes()),
    undefined,
  ]);
});

test("with a number missing, the count is right and painting changes nothing", () => {
  const text = textOf(numberedBoxes()).slice(3);
  const draft = drafted(text);
  draft.paint([0], "16");
  expect([draft.choices.value.text, draft.fault.value]).toEqual([
    text,
    expect.stringContaining("255"),
  ]);
});

test("regions that were not used outlast the dialog and a reload, with their own game", () => {
  const page = visit(EMPTY);
  drafted("half painted", page);
  const again = page.reload();
  expect(new RulesDraft(again.app).choices.value.text).toBe("half painted");
  again.app.games.openEmpty(4);
  expect(new RulesDraft(again.app).choices.value.text).toContain("AABB");
});
