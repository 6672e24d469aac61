import { expect, test } from "vitest";
import { FakeAddress } from "../../../tests/state/fakes.js";
import { damaged, FEW_GUESSES, SMALL, SPARSE, visit } from "../../../tests/state/visit.js";
import { Job } from "../../engine/wasm";
import { say } from "../../wording";
import { Mending } from "../open/mending";
import { PROBLEMS } from "./problems";
import { Watch } from "./watch";

const ALL = 2 ** 48;
const PROBLEM = "a b c | x\na b x\nc x\nc\n";

function report(request) {
  const job = new Job(request);
  const result = job.run(Infinity).report;
  job.free();
  return result;
}

const linked = (fragment) => visit(undefined, { address: new FakeAddress(fragment) });
const frameOf = (page) => ({
  ...page.part(Watch).watching.frame.value,
  furthest: 0,
  depths: [],
  tree: [],
});

const COUNTS = {
  seven: 1,
  "queens-4": 2,
  "queens-5": 10,
  "queens-6": 4,
  "queens-7": 40,
  "queens-8": 92,
  "word-square": 6,
};

// The others have up to millions of steps, so they are compared on the way into their first solution.
test.each(PROBLEMS.map((problem) => [problem.builtIn.id, problem]))(
  "%s is the same watched and unwatched, at each grain",
  (id, { text }) => {
    const isWhole = id in COUNTS;
    for (const strategy of ["textbook", "learning"]) {
      const searched = { text, isPuzzle: false, strategy };
      const options = isWhole ? { count: true } : { limit: 1 };
      const { counters, total } = report({ kind: "cover", searched, options });
      const { count } = total;
      expect(count).toBe(COUNTS[id] ?? 1);
      const travel = (trip) =>
        report({
          kind: "watch",
          ask: { searched, alphabet: "A-P", trip: { step: 0, tick: 0, ...trip } },
        }).frame;
      const last = travel({
        moves: ALL,
        grain: "placement",
        until: isWhole ? undefined : "solution",
      });
      for (const grain of ["placement", "cover", "link"]) {
        const moves = isWhole ? ALL : 9;
        const { step, tick } = isWhole
          ? { step: 0, tick: 0 }
          : travel({ step: last.step, moves: -moves, grain });
        const again = travel({ step, tick, moves, grain });
        expect([again.counters, again.solutions]).toEqual([counters, count]);
      }
    }
  },
  60_000,
);

test("a pasted problem opens in Watch, and a damaged puzzle is still mended", () => {
  for (const text of [PROBLEM, "1,0,1,0,0\n0,1,0,1,1\n1,1,0,0,0"]) {
    const page = visit(SMALL).paste(text);
    expect([page.screen, page.press("Enter", { isCommand: true }).settle().status]).toEqual([
      "watch",
      "One solution",
    ]);
  }
  expect(visit().paste(damaged(SPARSE)).screen).toBe("mend");
});

test("a matrix that is also a puzzle stays one, until the player says otherwise", () => {
  const text = "1 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1";
  const page = visit().paste(text).click("Change");
  page.part(Mending).readAsProblem();
  page.settle().part(Watch).count();
  expect(page.settle().status).toBe("One solution");
});

test("a mistyped problem names its line, and what is typed outlasts a reload and another problem", () => {
  const page = visit().paste(`${PROBLEM}c q`);
  expect(page.status).toContain("Line 5: item q is not among");
  page.part(Watch).editor.change({ text: "a\na" });
  const later = page.reload().paste(`${PROBLEM}a q`);
  const { editor, programme } = later.part(Watch);
  editor.open(programme.problem.value);
  later.stage.answer(false);
  later.part(Watch).write();
  expect(editor.content.value.text).toBe("a\na");
});

test("a problem too large to draw says so, and is still counted and paged through", () => {
  const items = Array.from({ length: 500 }, (_, at) => `i${at}`);
  const page = visit().paste([items.join(" "), ...items, ...items.slice(0, 8)].join("\n"));
  expect(page.status).toMatch(/^Too large to draw \| 500 items and 508 options/);
  const { solutions } = page.part(Watch);
  page.part(Watch).count();
  const seen = new Set();
  for (let turn = 0; turn < 260; turn++) {
    seen.add(String(page.settle().part(Watch).solutions.current.value[0]));
    solutions.turn(1);
  }
  expect([seen.size, page.status]).toEqual([256, "256 solutions | This is solution 256."]);
});

test.each([
  ["a puzzle", () => visit(FEW_GUESSES).go("watch")],
  ["a built-in problem", () => linked("watch=queens-6")],
  ["a pasted problem", () => visit().paste("a b&c | x=<\na x=<\nb&c\na b&c")],
  ["a page of the lesson", () => linked("lesson=4")],
])("a link to %s opens the same moment", (_, open) => {
  const page = open();
  const { grain, strategy } = page.app.watchSettings;
  [grain.value, strategy.value] = ["link", "learning"];
  page.settle().type(".....").settle().settle();
  const fragment = page.services.address.fragment();
  const student = linked(fragment);
  expect(frameOf(page).tick + frameOf(page).step).toBeGreaterThan(0);
  expect([frameOf(student), student.stage.link()]).toEqual([frameOf(page), fragment]);
  expect(page.go("game").settle().services.address.fragment()).not.toContain("watch");
});

test("a link carries the solution on show", () => {
  const page = linked("watch=queens-8");
  page.part(Watch).solve();
  page.settle().type("..").settle();
  expect(linked(page.stage.link()).status).toBe("92 solutions | This is solution 3.");
});

test("a link to a solution that does not exist shows the last, or can be left if it is stopped", () => {
  expect(linked("watch=queens-8&solution=500").status).toBe(
    "92 solutions | There is no solution 500. This is solution 92.",
  );
  const page = linked("watch=seven");
  page.stage.go({ to: "watch", input: { link: "watch=queens-12&solution=99999999" } });
  const { solutions } = page.part(Watch);
  while (solutions.found.value.count === 0) page.runner.work(1);
  solutions.stop();
  page.part(Watch).solve();
  expect(page.settle().status).toContain("This is solution 1.");
});

test("a link to a far step shows how far it has come, and can be stopped there", () => {
  const page = linked("watch=seven");
  page.stage.go({ to: "watch", input: { link: "watch=pentominoes-6x10&step=5000000" } });
  while (!page.part(Watch).watching.frame.value) {
    page.services.clock.advance(200);
    page.runner.work(1);
  }
  expect(page.status).toMatch(/^Step [\d,]+ \| On the way to step 5,000,000/);
  expect(page.stage.link()).toContain("step=5000000");
  page.press("Escape");
  expect(page.stage.link()).toContain(`step=${page.part(Watch).watching.frame.value.step}&`);
});

test.each([
  ["watch=queens-8&step=1", "Trying queen r1c1."],
  ["watch=dominating-queens&step=1&search=learning", "22 ways to go on. Trying queen r1c1."],
  ["watch=word-square&step=1", "Trying ACE in row 1."],
  ["watch=pentominoes-3x20&step=1", "Trying piece X at r1c2."],
])("the narration of %s names what is placed", (link, words) => {
  expect(linked(link).status).toContain(words);
});

test("while a problem is on show, a matrix that is also a puzzle is a problem", () => {
  const page = linked("watch=seven").paste("1 0 0 1\n0 1 1 0\n1 1 0 0\n0 0 1 1");
  expect(page.press("Enter", { isCommand: true }).settle().status).toMatch(/^2 solutions/);
  expect(page.paste(SMALL).screen).toBe("play");
});

test("a link that is cut short never opens another problem", () => {
  const fragment = visit().paste(PROBLEM).stage.link();
  for (let end = "watch=".length; end < fragment.length; end++)
    expect(linked(fragment.slice(0, end)).status).toContain("cut short or damaged");
});

test("the address leaves Watch as soon as the player does", () => {
  const page = linked("watch=seven");
  page.stage.go({ to: "game" });
  expect(page.services.address.fragment()).toMatch(/^p=/);
});

/** Too long for a link, and short enough to edit. */
const LONG = `${"// A remark\n".repeat(6000)}${PROBLEM}`;
const problemOf = (page) => page.part(Watch).programme.problem.value?.text;
const opened = (page) =>
  page
    .part(Watch)
    .programme.listed()
    .find(({ name }) => name === "opened");

test("a problem too long for a link outlasts a reload at its step, and says so in another tab", () => {
  const page = visit(SMALL).paste(LONG).type(".").settle().settle();
  const later = page.reload();
  expect([later.screen, later.status]).toEqual(["watch", page.status]);
  expect(problemOf(later)).toBe(LONG);
  expect(later.part(Watch).share()).toBeUndefined();
  expect(linked(page.services.address.fragment()).status).toContain("too long for a link");
  expect(opened(later.go("game").reload().go("watch")).text).toBe(LONG);
});

test("no other problem or puzzle that is edited, linked or reloaded replaces the opened one", () => {
  let page = visit(SMALL).paste(LONG);
  page.part(Watch).editor.open(PROBLEMS[0]);
  page = page.press("Enter", { isCommand: true }).settle().settle().reload();
  expect(problemOf(page)).toBe(PROBLEMS[0].text);
  page.part(Watch).write();
  page.part(Watch).editor.change({ text: "a\na" });
  page = page.reload();
  expect(page.part(Watch).editor.content.value.text).toBe("a\na");
  page.go("watch", { input: { link: `p=${SPARSE}&watch=sudoku` } });
  expect(opened(page).text).toBe(LONG);
});

test("a reload tells a long problem from its edited copy of the same length", () => {
  const page = visit(SMALL).paste(LONG);
  const [watch, edited] = [page.part(Watch), LONG.replace("A", "B")];
  watch.readEditor({ text: edited });
  expect(problemOf(page.settle().reload())).toBe(edited);
  watch.choose(opened(page));
  expect(problemOf(page.settle().reload())).toBe(LONG);
});

test("a problem that is too large to keep says so, before a reload and after it", () => {
  expect(visit().paste(LONG).part(Watch).warning()).toBeUndefined();
  const page = visit().paste(`${"// A remark\n".repeat(300_000)}${PROBLEM}`);
  expect(say(page.part(Watch).warning())).toContain("too large to keep");
  expect(page.reload().status).toContain("Paste it or open its file again");
});

const STEP = "https://example.org/index.html#watch=queens-6&step=7&search=learning";

test.each([
  ["as it is", STEP],
  ["from a web page", `<a href="${STEP.replaceAll("&", "&amp;")}">this</a>`],
  ["from wrapped mail", `<${STEP.slice(0, 52)}\r\n${STEP.slice(52)}>\n`],
  ["in a sentence", `Look at step seven (${STEP}).`],
])("a link to Watch that is pasted %s opens its step", (_, text) => {
  expect(visit(SMALL).paste(text).stage.link()).toBe(STEP.split("#")[1]);
});

test("a pasted link to a watched puzzle keeps its step, and adds no game", () => {
  const link = visit(FEW_GUESSES).go("watch").type("...").settle().stage.link();
  const page = visit(SMALL).paste(`https://example.org/#${link}`);
  expect([page.screen, page.stage.link(), page.saved.length]).toEqual(["watch", link, 1]);
});

test("a list that only mentions a link to Watch is still a list", () => {
  for (const start of ["", `${SMALL}\n`])
    expect(visit().paste(`${start}// See ${STEP}\n${SPARSE}`).screen).toBe("play");
});
