import { expect, test } from "vitest";
import "../../../tests/state/visit.js";
import { Job } from "../../engine/wasm";
import { msg, say } from "../../wording";
import { hintRequest } from "./asking";
import { exampleOf } from "./Example";
import { keyTo } from "./legend";
import { sceneAt } from "./scene";

test.each([
  ["naked-pair", /^The blue rings in a cell are all that it can still be\./],
  ["x-wing", /^Blue rings show where \d can go in (rows|columns) \d and \d\./],
])("the legend of %s says what its rings stand for", (name, words) => {
  const job = new Job({ kind: "hint", ask: hintRequest(exampleOf(name), name) });
  expect(say(keyTo(job.run(Infinity).report.steps[0].drawing))).toMatch(words);
});

test("a symbol that an earlier link has placed is not ringed, nor explained as a ring", () => {
  const link = (label, spots, adds) => {
    const drawing = { bases: [], covers: [], spots, arrows: [], rings: msg("rings-supposing") };
    return { label, drawing, adds, inner: [] };
  };
  const spot = (role) => ({ cell: 3, symbol: 4, role });
  const links = [link("1", [spot("true")], [spot("supposed")]), link("2", [spot("possible")], [])];
  const scene = sceneAt(links, links[1]);
  expect(scene.spots).toEqual([{ ...spot("supposed"), label: "1" }]);
  expect(say(keyTo(scene))).not.toContain("rings");
});
