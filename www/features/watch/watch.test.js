import { expect, test } from "vitest";
import { FEW_GUESSES, SMALL, solves, visit, withCell } from "../../../tests/state/visit.js";
import { Watch } from "./watch";

test("an example is watched, and solved, without touching the player's game", () => {
  const page = visit(SMALL).enter(0, "a").go("watch");
  const before = page.saved;
  page.part(Watch).example.value = FEW_GUESSES;
  expect(page.settle().line).toBe(FEW_GUESSES);
  page.press("Enter", { isCommand: true }).settle();
  expect(solves(FEW_GUESSES, page.line)).toBe(true);
  expect([page.go("game").line, page.saved]).toEqual([withCell(SMALL, 0, "A"), before]);
});

test("a running watch stops for good when its screen is left", () => {
  const page = visit(FEW_GUESSES).go("watch").press(" ").settle();
  expect(page.settle().settle().status).not.toContain("Step 0");
  page.go("game").services.clock.advance(5000);
  expect(page.runner.jobs.size).toBe(0);
});

test("another alphabet keeps the step", () => {
  const page = visit(FEW_GUESSES).go("watch").type("...").settle();
  page.stage.chooseAlphabet("0-F");
  expect(page.settle().status).toContain("Step 3");
});

test("neither an example's alphabet nor its Solve outlasts it", () => {
  const page = visit(SMALL).enter(0, "a").go("watch");
  const before = page.saved;
  page.part(Watch).example.value = FEW_GUESSES;
  page.stage.chooseAlphabet("0-F");
  expect(page.press("Enter", { isCommand: true }).settle().line).toMatch(/^[0-9A-F]{256}$/);
  page.part(Watch).example.value = undefined;
  expect([page.settle().line, page.saved]).toEqual([SMALL, before]);
  expect(page.app.watchSettings.strategy.value).toBe("textbook");
});
