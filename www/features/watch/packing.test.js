import { expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { visit } from "../../../tests/state/visit.js";
import { Job } from "../../engine/wasm";
import { PENTOMINOES, PIECES, packingProblem, packingWithId, squaresOf } from "./packing";
import { FIRST_PACKING, NARROW_TRAY } from "./problems";
import { Watch } from "./watch";

function solutionsOf(packing) {
  const searched = { text: packingProblem(packing).text, isPuzzle: false };
  const [job, all] = [new Job({ kind: "cover", searched, options: {} }), []];
  for (let update; !update?.done; all.push(...update.report.answers)) update = job.run(Infinity);
  return all;
}

/** A solution as the least of its eight pictures, which are alike for symmetric copies. */
function pictureOf({ options }) {
  let rows = [];
  for (const [piece, ...items] of options)
    for (const [, row, col] of items.join(" ").matchAll(/r(\d+)c(\d+)/g)) {
      rows[row - 1] ??= [];
      rows[row - 1][col - 1] = piece;
    }
  const width = Math.max(...rows.flatMap((row) => row.length));
  rows = Array.from(rows, (row = []) => Array.from({ length: width }, (_, at) => row[at] ?? "."));
  const pictures = Array.from({ length: 8 }, (_, turn) => {
    rows = turn % 2 ? rows.toReversed() : rows[0].map((_, col) => rows.map((row) => row[col]));
    return rows.join("/");
  });
  return pictures.sort()[0];
}

test("without symmetric copies, the classic trays have their known counts", () => {
  const count = ({ builtIn }) => solutionsOf({ ...builtIn.packing, isReduced: true }).length;
  expect([FIRST_PACKING, NARROW_TRAY].map(count)).toEqual([65, 2]);
});

const TRAYS =
  "111_111_111 11111_11111 11111_11111_11111 1111_1111_1111_1111 111111111 1111_1111_1111 0110_1111_1111_0110 1100_1100_1111_1111 01110_11111_01110_00100 110011_110011 11111_11111_11111_11111";

test("of each set of symmetric solutions, exactly one is kept", () => {
  let [state, withColours] = [1, 0];
  const isChosen = () => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % 5 < 3;
  };
  for (const tray of TRAYS.split(" ")) {
    for (let round = 0; round < 6; round++) {
      const id = `packing-${tray}-${PIECES.filter(isChosen).join("")}`;
      const { packing } = packingWithId(id).builtIn;
      const all = new Set(solutionsOf(packing).map(pictureOf));
      const reduced = solutionsOf({ ...packing, isReduced: true });
      expect(reduced.map(pictureOf).sort(), id).toEqual([...all].sort());
      withColours += Number(JSON.stringify(reduced).includes("symmetry"));
    }
  }
  expect(withColours).toBeGreaterThan(10);
}, 60_000);

test("a tray that no choice of pieces fits in area has no solution at once", () => {
  const squares = squaresOf(10, 12);
  for (const area of [59, 61, 120])
    expect(solutionsOf({ squares: squares.slice(0, area), pieces: PENTOMINOES })).toEqual([]);
});

test("a drawn packing travels in its link, and one that is cut short opens no other", () => {
  const linked = (fragment) => visit(undefined, { address: new FakeAddress(fragment) });
  const link = "watch=packing-111_111_111-LPUVilost-reduced&step=1&search=textbook";
  const page = linked(link);
  expect(page.stage.link()).toBe(link);
  expect(page.status).toMatch(/piece . at r\dc\d/);
  expect(page.part(Watch).programme.listed()).toContain(page.part(Watch).programme.topic.value);
  for (let end = link.indexOf("111"); end < link.length; end += 3)
    expect(linked(link.slice(0, end)).status).toContain("cut short or damaged");
});
