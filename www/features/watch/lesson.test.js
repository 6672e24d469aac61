import { expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { visit } from "../../../tests/state/visit.js";
import { Job } from "../../engine/wasm";
import { t } from "../../wording";
import { LESSON } from "./lesson";
import { Watch } from "./watch";

function open(number) {
  const page = visit(undefined, { address: new FakeAddress(`lesson=${number}`) });
  const watch = page.part(Watch);
  const state = () => {
    page.settle();
    return watch.tasks.hasOutcome.value ? "outcome" : watch.tasks.isDone.value ? "done" : "to do";
  };
  return { page, watch, state };
}

test("each page opens by its number or from the one before, with its task still to do", () => {
  const turned = open(1);
  for (const [at, { setUp }] of LESSON.entries()) {
    const { watch, state } = open(at + 1);
    expect([watch.page.value, watch.programme.topic.value]).toEqual([at, setUp.topic]);
    expect([state(), turned.state()]).toEqual(["to do", "to do"]);
    turned.page.type("........");
    turned.watch.pointing.at({ option: 0 });
    turned.page.settle().type(">");
    if (at + 1 < LESSON.length) expect(turned.watch.pointing.option.value).toBeUndefined();
  }
});

test.each([1, 2, 3, 4, 6, 7, 9, 11])("Solve and To the end do not do page %i's task", (number) => {
  const { page, watch, state } = open(number);
  watch.solve();
  expect(state()).toBe("to do");
  page.part(Watch).watching.runTo(undefined);
  expect(state()).toBe("to do");
});

test("page 7's task can be done after Solve, and its outcome goes with the first guess", () => {
  const { page, watch, state } = open(7);
  watch.solve();
  page.settle();
  watch.onHover(0);
  watch.watching.runTo("guess");
  expect([state(), watch.strategy.value]).toEqual(["outcome", "textbook"]);
  page.type(".");
  expect(state()).toBe("done");
});

test("page 8's first dead end gives a whole nogood, and a jump over guesses", () => {
  const { page, watch } = open(8);
  watch.watching.runTo("deadEnd");
  expect(page.settle().type(".").settle().status).toMatch(
    /Learned a nogood\. These cannot all hold: r.+, r.+ and r.+\. Jumping back over/,
  );
});

test("page 8's comparison alone does not do its task", () => {
  const { page, watch, state } = open(8);
  watch.comparing.isShown.value = true;
  while (watch.comparing.finished().length === 0) page.runner.work(5);
  watch.comparing.stop();
  expect(state()).toBe("to do");
  watch.watching.runTo("deadEnd");
  page.settle().type(".");
  expect(state()).toBe("outcome");
});

test("the lesson's search and grain end with it, however it is left", () => {
  for (const leave of [({ watch }) => watch.closeLesson(), ({ page }) => page.go("game")]) {
    for (const number of [4, 5]) {
      const opened = open(number);
      leave(opened);
      const { grain, strategy } = opened.page.app.watchSettings;
      expect([strategy.value, grain.value]).toEqual(["textbook", "placement"]);
    }
  }
});

test.each([4, 10])(
  "the count of placements in the outcome of page %i + 1 is the engine's",
  (at) => {
    const { name, setUp } = LESSON[at];
    const searched = { text: setUp.topic.text, isPuzzle: false, strategy: "textbook" };
    const job = new Job({ kind: "cover", searched, options: { count: true } });
    const { placements } = job.run(Infinity).report.counters;
    expect(t(`lesson-page-${name}.outcome`)).toContain(placements.toLocaleString("en"));
  },
);

test("a probe's sum is its prediction, and quick presses each count", () => {
  const { page, watch } = open(11);
  for (let press = 0; press < 3; press++) watch.probe();
  const [, predicted, sum] = page
    .settle()
    .status.match(/Probe 3 predicts ([\d,]+) .* gives (.+?)\./);
  const numberOf = (text) => Number(text.replaceAll(",", ""));
  expect(
    sum
      .split("+")
      .map(numberOf)
      .reduce((a, b) => a + b),
  ).toBe(numberOf(predicted));
});
