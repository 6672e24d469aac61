import { expect, test } from "vitest";
import { GENTLE, SMALL, visit } from "../../tests/state/visit.js";

test("Back closes the topmost overlay alone, and answers a question with no", () => {
  const page = visit(SMALL).go("watch", { input: { link: "lesson=2" } });
  const { address } = page.services;
  let isAgreed = false;
  const onYes = () => {
    isAgreed = true;
  };
  page.stage.openDialog("help");
  page.stage.ask({ title: "Sure?", onYes });
  for (const left of [["lesson", "help"], ["lesson"], []]) {
    address.back();
    expect(address.overlays).toEqual(left);
  }
  expect([isAgreed, page.stage.link().includes("lesson")]).toEqual([false, false]);
});

test("Forward opens the lesson where it was left and a dialog, but no menu or question", () => {
  const page = visit(SMALL).go("watch", { input: { link: "lesson=3" } });
  const { address } = page.services;
  address.back();
  address.travel(["lesson", "share", "question"]);
  expect(address.overlays).toEqual(["lesson", "share"]);
  expect(page.stage.link()).toContain("lesson=3");
  page.go("game");
  address.travel(["aids"]);
  expect(address.overlays).toEqual([]);
});

test.each(["walk", "survey"])("Back leaves a %s for the game", (screen) => {
  const page = visit(GENTLE).go(screen);
  expect(page.screen).toBe(screen);
  page.services.address.back();
  expect([page.screen, page.line]).toEqual(["play", GENTLE]);
});
