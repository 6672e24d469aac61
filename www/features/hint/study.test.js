import { expect, test } from "vitest";
import { GENTLE, SMALL, SPARSE, visit } from "../../../tests/state/visit.js";
import { allTechniques, Job, symbolsOf } from "../../engine/wasm";
import { hintRequest } from "./asking";
import { exampleOf, shownAs } from "./Example";
import { Practising } from "./practising";
import { sceneAt } from "./scene";
import { Surveying } from "./surveying";
import { Walking } from "./walking";

function exampleStep(name) {
  const job = new Job({ kind: "hint", ask: hintRequest(exampleOf(name), name) });
  return job.run(Infinity).report.steps[0];
}

function practise(name, side = 9, page = visit(SMALL)) {
  const technique = allTechniques().find((each) => each.name === name);
  return page.go("practice", { technique, side });
}

test.each(allTechniques().map(({ name }) => shownAs(name)))(
  "%s has an example",
  (name) => {
    expect(exampleStep(name).name).toBe(name);
  },
  30_000,
);

test("what an inner chain assumes is shown only inside it", () => {
  const { links } = exampleStep("nested-chain");
  const fold = links.findIndex(({ inner }) => inner.length > 0);
  const labelsAt = (link) => sceneAt(links, link).spots.flatMap(({ label }) => label ?? []);
  expect(labelsAt(links[fold].inner.at(-1))).toEqual(
    expect.arrayContaining(["1", `${fold + 1}.1`]),
  );
  expect(labelsAt(links[fold + 1]).filter((label) => label.includes("."))).toEqual([]);
}, 30_000);

test("a walk shows no symbol until it is asked, and asks once before a list", () => {
  const page = visit(SPARSE).go("walk");
  expect([page.status.split(" |")[0], page.line]).toEqual(["The path to the solution", SPARSE]);
  page.click("List the steps").stage.answer(false);
  page.click("List the steps").stage.answer(true);
  expect(page.buttons.has("List the steps")).toBe(false);
  const walking = page.part(Walking);
  walking.goTo(Infinity);
  expect([page.line.replace(/[A-P]/g, ""), page.saved.flatMap(({ moves }) => moves)]).toEqual([
    ".",
    [],
  ]);
});

test("Skip the singles goes to a harder step, and never to the solution", () => {
  const skip = (puzzle) => {
    const page = visit(puzzle).go("walk");
    page.part(Walking).skipSingles();
    return page;
  };
  expect([skip(GENTLE).status.split(" |")[0], skip(GENTLE).line]).toEqual([
    "Only singles are left",
    GENTLE,
  ]);
  expect(skip(SPARSE).part(Walking).lesson.step.value.isSingle).toBe(false);
});

test.each(["walk", "survey"])("a %s from a wrong entry points to it instead", (screen) => {
  const page = visit(SMALL).enter(0, "b").go(screen);
  expect([page.screen, page.status]).toEqual(["play", expect.stringContaining("row 1, column 1")]);
});

test("any step on offer can be applied, as one move", () => {
  const page = visit(SMALL).go("survey").click("Next step").click("Next step");
  const [[cell, symbol]] = page.part(Surveying).lesson.step.value.place;
  page.click("Apply");
  expect([page.screen, page.line[cell], page.undo().line]).toEqual(["play", "ABCD"[symbol], SMALL]);
});

test("practice tells a right answer from a true one and a wrong one, and leaves the game alone", () => {
  const page = practise("x-wing");
  const practising = page.part(Practising);
  const { cells, labels } = practising.view.value;
  const right = practising.answers.value.flatMap(({ remove }) => remove);
  const solution = symbolsOf(practising.solving.latest.value.report.solution);
  const cell = cells.findIndex(({ marks }, at) => marks && right.every((pair) => pair[0] !== at));
  const other = labels.findIndex(
    (_, symbol) => (cells[cell].marks >> symbol) & 1 && symbol !== solution[cell],
  );
  const reply = (at, symbol) => page.enter(at, labels[symbol]).status.split(" |")[0];
  expect([reply(cell, solution[cell]), reply(cell, other), reply(...right.at(-1))]).toEqual([
    "Not that one",
    "True, for another reason",
    "That’s it",
  ]);
  expect(page.click("Another").status).toContain("Practice: X-Wing");
  expect([page.press("Escape").screen, page.line]).toEqual(["play", SMALL]);
});

test("a single is practised without marks, and a symbol may take two keys", () => {
  const page = practise("last-in-cage", 16);
  const { answers, view } = page.part(Practising);
  const [[cell, symbol]] = answers.value[0].place;
  expect(view.value.cells.some(({ marks }) => marks)).toBe(false);
  expect(page.enter(cell, "1").status).toContain("second digit");
  expect(page.press("Enter").status).not.toContain("second digit");
  page.enter(cell, String(symbol + 1));
  expect((symbol === 0 ? page.press("Enter") : page).status).toContain("That’s it");
}, 30_000);
