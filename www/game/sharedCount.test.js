import { expect, test } from "vitest";
import { FakeRunner } from "../../tests/state/fakes.js";
import { STUBBORN } from "../../tests/state/visit.js";
import { PROBLEMS } from "../features/watch/problems";
import { Scope } from "./scope";
import { SharedCount } from "./sharedCount";

const TRAY = {
  text: PROBLEMS.find(({ builtIn }) => builtIn.id === "pentominoes-4x15").text,
  isPuzzle: false,
};

/** The leader makes one report, and from then on only works if it is told to. */
function begin(searched, limit) {
  const [leader, crew] = [new FakeRunner(), new FakeRunner()];
  const count = new SharedCount(new Scope(leader, () => {}), [crew, crew, crew]);
  count.start(searched, limit, () => {});
  leader.work(0);
  const finish = (runner) => {
    while (runner.jobs.size > 0) runner.work(5);
    return count.total.value;
  };
  return { count, crew, finish, leader };
}

test("the crew's parts add up to the count, and the leader makes way for them", () => {
  const { count, crew, finish, leader } = begin(TRAY);
  while (leader.jobs.size > 0) crew.work(5);
  expect(finish(crew)).toEqual({ count: 1472, exact: true });
  expect([count.isActive.value, count.isFinished.value]).toEqual([false, true]);
});

test("the crew keeps to a limit, and knows whether there are more", () => {
  for (const [limit, exact] of [
    [287, false],
    [288, true],
  ]) {
    const { crew, finish } = begin({ text: ".".repeat(16), isPuzzle: true }, limit);
    expect(finish(crew)).toEqual({ count: limit, exact });
  }
});

test("the leader answers where the textbook search stalls", () => {
  const { crew, finish, leader } = begin({ text: STUBBORN, isPuzzle: true }, 1000);
  expect(crew.jobs.size).toBe(1);
  expect([finish(leader), crew.jobs.size]).toEqual([{ count: 1, exact: true }, 0]);
});

test("a count that loses a worker stops, and is not called exact", () => {
  const { count, crew, leader } = begin(TRAY);
  crew.crash();
  expect([leader.jobs.size, count.isActive.value, count.total.value.exact]).toEqual([
    0,
    false,
    false,
  ]);
});
