import { expect, test } from "vitest";
import { GENTLE, SMALL, SMALL_SOLVED, SPARSE, TWOFOLD, visit } from "../../../tests/state/visit.js";

test.each([
  [TWOFOLD, "No hint: several solutions"],
  ["AB....C....D....", "No hint: no solution"],
  [SMALL_SOLVED, "Nothing is left to find"],
])(
  "a hint for %s says why there is none, and stays in Edit if the clues are at fault",
  (puzzle, why) => {
    const page = visit(puzzle).go("game", { mode: "edit" }).click("Hint");
    expect(page.status).toContain(why);
    expect(page.press("Escape").screen).toBe(puzzle === SMALL_SOLVED ? "play" : "edit");
  },
);

test("a hint keeps the keypad, and ends with a move of the player's", () => {
  const page = visit(SMALL).click("Hint").click("Hint").click("Hint");
  expect([page.buttons.has("Apply"), page.parts.some((part) => part.keypad)]).toEqual([true, true]);
  expect(page.enter(0, "a").screen).toBe("play");
});

test("a wrong entry is shown on the second press, with the way back", () => {
  const page = visit(SMALL).enter(0, "b").click("Hint");
  expect(page.status).not.toContain("r1c1");
  expect(page.click("Hint").status).toContain("Look again at r1c1");
  expect(page.click("Go back to before my first mistake").line).toBe(SMALL);
});

test("Skip the singles goes to a harder step, and never to the solution", () => {
  const page = visit(GENTLE).go("walk").click("Skip the singles");
  expect([page.status.split(" |")[0], page.line]).toEqual(["Only singles are left", GENTLE]);
  expect(visit(SPARSE).go("walk").click("Skip the singles").status).toContain("cannot be");
});

test("a walk from a wrong entry points to it instead", () => {
  const page = visit(SMALL).enter(0, "b").go("walk");
  expect([page.screen, page.status]).toEqual(["play", expect.stringContaining("r1c1")]);
});
