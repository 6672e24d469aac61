import { expect, test } from "vitest";
import { GENTLE, SMALL, STUBBORN, TWOFOLD, visit, withCell } from "../../../tests/state/visit.js";
import { Findings } from "./findings";

test("where several repairs fit, the status names none, and Apply says what it changed", () => {
  const page = visit("AB....C....D....");
  expect(page.status).toMatch(/^No solution \| \d+ different repairs fit/);
  expect(page.status).not.toMatch(/r\dc\d|column/);
  const findings = page.part(Findings);
  findings.apply(findings.repairs.value.find(({ from }) => from === undefined));
  expect(page.settle().status).toMatch(/column \d was changed from \w to \w\. If the original/);
});

test("the only repair is named, once the check has ruled out others", () => {
  const page = visit("ABCDCDABBADCDCBB");
  expect(page.status).toContain("Row 4, column 4 is B; A would fit.");
  page.part(Findings).apply(page.part(Findings).repairs.value[0]);
  expect(page.status).toBe("One solution | Row 4, column 4 was changed from B to A.");
});

test("Escape leaves a quick check to finish", () => {
  const page = visit(SMALL).go("game", { mode: "edit" }).enter(0, "a").press("Escape");
  page.services.clock.advance(350);
  expect(page.press("Escape").settle().status).toContain("One solution");
});

test.each([
  ["stopped", (page) => page.press("Escape")],
  ["lost", (page) => page.runner.crash()],
])("a check that is %s says so, and can be run again", (_, interrupt) => {
  const page = visit(GENTLE);
  page.app.opening.openText({ text: STUBBORN, origin: "paste" });
  page.runner.work(0);
  interrupt(page);
  page.app.notices.clear();
  expect([page.status, page.part(Findings).isPressing()]).toEqual([
    "Undecided | The check was stopped before its end.",
    true,
  ]);
  page.app.checking.hurry();
  page.runner.work(Infinity);
  expect(page.status).toContain("One solution");
});

test("the count goes by the clues, and says so", () => {
  const page = visit(TWOFOLD).enter(0, "a").click("Count solutions");
  expect(page.status).toBe(
    "Exactly 2 solutions | Only the clues are counted, not your entries or marks.",
  );
  expect(page.line).toBe(withCell(TWOFOLD, 0, "A"));
});

test("a mistyped sum is named, and Apply changes it", () => {
  const page = visit(
    "ABCD............&rules=killer&cages=7r2c1r2c2_3r2c3r2c4_6r3c1r4c1_4r3c2r4c2_7r3c3r4c3_4r3c4r4c4&alphabet=A-D",
  );
  const findings = page.part(Findings);
  findings.apply(findings.repairs.value.find(({ sum }) => sum === 6));
  expect(page.settle().status).toContain("The cage at row 3, column 3 was changed from 7 to 6.");
});

test("rules that no grid can keep are blamed, and not the clues", () => {
  expect(visit("A...............&rules=anti-king").status).toBe(
    "No solution | No grid can keep these rules, whatever its clues.",
  );
});
