import { expect, test } from "vitest";
import { FEW_GUESSES, GENTLE, SMALL, solves, visit, withCell } from "../../../tests/state/visit.js";
import { FEW_GUESSES as EXAMPLE, OWN_PUZZLE } from "./topics";
import { Watch } from "./watch";

test("an example is watched, and solved, without touching the player's game", () => {
  const page = visit(SMALL).enter(0, "a").go("watch");
  const before = page.saved;
  page.part(Watch).choose(EXAMPLE);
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
  page.part(Watch).choose(EXAMPLE);
  page.stage.chooseAlphabet("0-F");
  expect(page.press("Enter", { isCommand: true }).settle().line).toMatch(/^[0-9A-F]{256}$/);
  page.part(Watch).choose(OWN_PUZZLE);
  expect([page.settle().line, page.saved]).toEqual([SMALL, before]);
  expect(page.app.watchSettings.strategy.value).toBe("textbook");
});

test("a first visit watches a puzzle that guesses, and a chosen puzzle is watched as it is", () => {
  expect(visit().go("watch").line).toBe(FEW_GUESSES);
  expect(visit(GENTLE).go("watch").line).toBe(GENTLE);
});

test("quick presses add up, at any grain", () => {
  const page = visit(SMALL).go("watch");
  page.app.watchSettings.grain.value = "link";
  page.settle().type("....,").settle();
  expect(page.part(Watch).watching.frame.value).toMatchObject({ step: 0, tick: 3 });
  page.app.watchSettings.grain.value = "placement";
  expect(page.settle().type(".").settle().status).toMatch(/^Step 1 /);
});

test("a grid with too few places is searched by Algorithm X, in Watch and in Compare", () => {
  const page = visit("AB....C....D....").go("watch");
  const watch = page.part(Watch);
  watch.watching.runTo(undefined);
  watch.comparing.isShown.value = true;
  page.settle();
  const { counters } = watch.watching.frame.value;
  expect(counters.deadEnds).toBeGreaterThan(0);
  const textbook = watch.comparing.runs.find(({ strategy }) => strategy === "textbook");
  expect(textbook.job.latest.value.report.counters).toEqual(counters);
});

test("Share stops a run, and links to the step on show", () => {
  const page = visit(FEW_GUESSES).go("watch").press(" ");
  for (let turn = 0; turn < 8; turn++) page.settle();
  const { frame } = page.part(Watch).watching;
  const { step } = frame.value;
  expect(step).toBeGreaterThan(0);
  page.stage.openDialog("share");
  const [, sender] = page.stage.dialog.value.content.body.props.children;
  expect(sender.props.link).toContain(`&step=${step}&`);
  page.settle().settle().settle();
  expect(frame.value.step).toBe(step);
});
