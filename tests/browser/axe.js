import axe from "axe-core";
import { expect } from "./board.js";

export const addAxe = ({ page }) => page.addInitScript(axe.source);

export async function expectNoViolation(page, where) {
  // Text that is still fading in has too little contrast.
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((each) => each.finished)),
  );
  const violations = await page.evaluate(async () =>
    (await axe.run({ resultTypes: ["violations"], preload: false })).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
    ),
  );
  expect.soft(violations, where).toEqual([]);
}
