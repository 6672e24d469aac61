// The package's behaviour, beside the command's. Both must have been built.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { UNPACKED } from "../../scripts/lib/pack.mjs";
import {
  DIAGONAL,
  EMPTY,
  GENTLE,
  KILLER,
  KILLER_LINK,
  KILLER_WORDS,
  SMALL,
  STUBBORN,
  TWOFOLD,
} from "../puzzles.js";

const hexadoku = await import(join(UNPACKED, "index.js"));
const { count, cover, estimate, explain, generate, read, solve } = hexadoku;
const ENDLESS = { limit: 2 ** 50 };
/** Each of forty items has two options of its own. */
const NAMES = Array.from({ length: 40 }, (_, item) => `i${item}`);
const HUGE = [NAMES.join(" "), ...NAMES, ...NAMES].join("\n");

function command(input, ...args) {
  const program = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/hexadoku");
  const { stdout } = spawnSync(program, [...args, "--json"], { input, encoding: "utf8" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test.each([
  ["a 16×16", GENTLE],
  ["several solutions", TWOFOLD],
  ["a mistyped clue", "1234 3412 2143 4322"],
  ["a mistyped sum", `index.html#p=${KILLER.replace("_5r", "_3r")}`],
  ["right entries", ":0000:x:1+2.4+34....4.43.1:::"],
  ["a wrong entry", ":0000:x:1+2.4+24....4.43.1:::"],
  ["rules in words", KILLER_LINK],
])("for %s, the results are the command's, from text or from an object", async (_, text) => {
  const puzzles = await read(text);
  expect(puzzles).toEqual(command(text, "convert"));
  for (const name of ["solve", "count", "check", "explain"]) {
    const [theirs] = command(text, name);
    if (name === "solve") theirs.millis = expect.any(Number);
    for (const input of [text, puzzles[0]]) expect(await hexadoku[name](input)).toEqual(theirs);
  }
});

test("a seed gives the command's puzzle, and no seed gives one that can be made again", async () => {
  const made = await generate({ size: 9, jigsaw: true, level: "easy", seed: 7 });
  expect([made]).toEqual(
    command("", ..."generate --size 9 --jigsaw --level easy --seed 7".split(" ")),
  );
  const random = await generate({ size: 6 });
  expect(await generate({ size: 6, seed: random.seed })).toEqual(random);
});

test("cover lists, counts and stops as the command does, and passes on its notes", async () => {
  const [problem, notes] = ["a b | x\na\nb\na b\nx", []];
  expect(await cover(problem, { onNote: (note) => notes.push(note) })).toEqual(
    command(problem, "cover"),
  );
  expect(notes).toEqual(["line 5: passed over an option with no primary item"]);
  expect(await cover(problem, { limit: 1 })).toHaveLength(1);
  expect(await cover(problem, { count: true, limit: 1 })).toEqual({ count: 1, exact: false });
  expect(await cover(problem, { count: true, limit: 2 })).toEqual({ count: 2, exact: true });
});

test("a problem with colours and multiplicities can be built, and is solved as its text is", async () => {
  const [red, blue] = ["red", "blue"].map((colour) => ({ name: "x", colour }));
  const built = {
    primary: ["a", { name: "b", times: [2, 3] }],
    secondary: ["x"],
    options: [["a", red], ["b", red], ["b", blue], ["b"], ["a", "b"]],
  };
  const text = "a 2:3|b | x\na x:red\nb x:red\nb x:blue\nb\na b";
  expect(await cover(built)).toEqual(command(text, "cover"));
  expect(await cover(built, { count: true })).toEqual({ count: 6, exact: true });
  expect(await estimate(built)).toMatchObject({ solutions: 6, exact: true });
});

test("estimates are the command's", async () => {
  const [[expected], seconds] = [command(HUGE, "cover", "--estimate"), expect.any(Number)];
  expect(await estimate(HUGE)).toEqual({ ...expected, solutions: 2 ** 40, seconds });
  const empty = ".".repeat(81);
  const [counted] = command(empty, "count", "--limit", "100");
  expect(await count(empty, { limit: 100 })).toEqual({
    ...counted,
    estimate: expect.closeTo(6.67e21, -22),
  });
});

test("a limit or a seed may be a whole number of any size that the command takes", async () => {
  expect((await count(".".repeat(16), { limit: 1e18 })).count).toBe(288);
  const args = ["generate", "--size", "4", "--seed", String(2 ** 60)];
  expect([await generate({ size: 4, seed: 2 ** 60 })]).toEqual(command("", ...args));
});

test("however quickly solutions come, few are written out in one slice", async () => {
  const { Job } = await import(join(UNPACKED, "generated/hexadoku.js"));
  const searched = { text: HUGE, isPuzzle: false, strategy: "textbook" };
  const job = new Job({ kind: "cover", searched, options: { limit: 1000 } });
  const { report, done } = job.run(Infinity, false);
  expect([report.answers.length, done]).toEqual([50, false]);
  job.free();
  expect(await cover(HUGE, { limit: 1000 })).toEqual(command(HUGE, "cover", "--limit", "1000"));
});

test("rules are applied, or said not to be", async () => {
  expect((await count(".".repeat(16), { rules: ["diagonal"] })).count).toBe(48);
  expect((await count({ puzzle: "1".padEnd(16, "0"), rules: ["diagonal"] })).count).toBe(12);
  expect((await solve(KILLER_LINK)).unapplied_rules).toBe(KILLER_WORDS);
  const notes = [];
  const { rules } = await solve(`Sudoku X\n${DIAGONAL}`, { onNote: (note) => notes.push(note) });
  expect([rules, notes]).toEqual([["diagonal"], [expect.stringContaining("read as diagonal")]]);
});

test.skipIf(!process.env.HEXADOKU_CORPUS)(
  "texts that were misread are read as by the command",
  async () => {
    const folder = join(process.env.HEXADOKU_CORPUS, "misread");
    for (const name of readdirSync(folder).filter((each) => /\.(txt|json|csv|html)$/.test(each))) {
      const text = readFileSync(join(folder, name), "utf8");
      const theirs = command(text, "convert", "--keep-going");
      const refusal = theirs.find((each) => each.error);
      if (refusal) await expect(read(text), name).rejects.toThrow(refusal.error);
      else expect(await read(text), name).toEqual(theirs);
    }
  },
);

test.each([
  [() => solve(""), /no puzzle/],
  [() => solve(`${GENTLE}\n${GENTLE}`), /2 puzzles/],
  [() => solve(undefined), /must be a string/],
  [() => read(new Uint8Array(4)), /must be a string/],
  [() => solve(`Sudoku X\n${TWOFOLD}`), /give the rules diagonal\. .* give the rules classic/],
  [() => solve({ puzzle: SMALL, rules: ["sandwich"] }), /Sandwich/],
  [() => solve(SMALL, { timeLimit: 5 }), /no option timeLimit$/],
  [() => solve(SMALL, null), /must be an object/],
  [() => generate(9), /must be an object/],
  [() => solve(SMALL, { signal: new AbortController() }), /AbortSignal/],
  [() => solve(read(SMALL)), /promise/],
  [() => solve(SMALL, { timeLimitMs: -1 }), /timeLimitMs/],
  [() => count(SMALL, { limit: 0 }), /option limit must be a whole number/],
  [() => generate({ size: 7 }), /size/],
  [() => generate({ size: 4, level: "hard" }), /only be easy/],
  [() => cover("a b\na\nc"), /^line 3: item c/],
  [() => cover({ primary: ["a b"], options: [] }), /"a b" cannot be a name/],
  [() => cover({ primary: ["a"], options: [["a"], []] }), /options\[1\] must be/],
  [() => cover({ primary: [], options: [] }), /with the arrays primary and options/],
  [() => cover({ primary: [{ name: "a", times: [3, 2] }], options: [] }), /bad multiplicity/],
  [() => estimate("a\na", { limit: 3 }), /no option limit/],
])("%s is refused, and the next call works", async (call, cause) => {
  await expect(call()).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(cause),
  });
  expect((await solve(SMALL)).verdict).toBe("unique");
});

test("at the time limit, a result says that it is unfinished, or there is none", async () => {
  const timeLimitMs = 0;
  expect((await solve(STUBBORN, { timeLimitMs })).verdict).toBe("undecided");
  expect((await hexadoku.check(STUBBORN, { timeLimitMs })).complete).toBe(false);
  expect((await explain(GENTLE, { timeLimitMs })).level).toBeNull();
  expect((await cover(HUGE, { timeLimitMs, count: true })).exact).toBe(false);
  for (const call of [() => cover(HUGE, { timeLimitMs }), () => generate({ timeLimitMs })])
    await expect(call()).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a call gets its turn beside endless ones, and a signal ends those with its reason", async () => {
  const [controller, reason] = [new AbortController(), new Error("Enough")];
  const { signal } = controller;
  const endless = Promise.allSettled([
    count(EMPTY, { ...ENDLESS, signal }),
    cover(HUGE, { count: true, signal }),
  ]);
  expect((await solve(STUBBORN)).verdict).toBe("unique");
  controller.abort(reason);
  expect((await endless).map((each) => each.reason)).toEqual([reason, reason]);
  await expect(solve(SMALL, { signal })).rejects.toBe(reason);
});

test("a loop of quick calls lets timers run", async () => {
  const signal = AbortSignal.timeout(30);
  const loop = async () => {
    for (;;) await solve(SMALL, { signal });
  };
  await expect(loop()).rejects.toMatchObject({ name: "TimeoutError" });
});

test.each(["new Job", "Job.run"])(
  "a panic in %s tells its place, and the next call works",
  async (frame) => {
    const { outline } = await import(join(UNPACKED, "generated/hexadoku.js"));
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const bystander = count(EMPTY, ENDLESS).catch((error) => error.message);
    await solve(SMALL);

    // No input makes a job panic. So the clock does it, with a board of no columns.
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => {
      if (new Error().stack.includes(frame)) outline([1], 0);
      return now();
    });
    await expect(solve(STUBBORN)).rejects.toThrow();
    clock.mockRestore();

    expect(logged.mock.calls[0][0]).toMatch(/panicked at src.board.\w+\.rs:\d+:\d+:\n.*zero/);
    expect(await bystander).toMatch(/unreachable|crashed/);
    expect((await solve(STUBBORN)).verdict).toBe("unique");
    logged.mockRestore();
  },
);

test("no module names the folder in which it was built", () => {
  const modules = readdirSync("www/generated").filter((name) => name.endsWith(".wasm"));
  expect(modules).toContain("hexadoku_bg.wasm");
  for (const name of modules)
    for (const folder of [homedir(), process.cwd()])
      expect(readFileSync(join("www/generated", name)).includes(join(folder, "/")), name).toBe(
        false,
      );
});

test("the option language words hints, notes and refusals as the command's --lang does", async () => {
  const language = "de";
  const explained = await explain(GENTLE, { language });
  expect(explained).toEqual(command(GENTLE, "explain", "--lang", language)[0]);
  expect(explained.steps[0].text).toContain("Also");
  await expect(solve("no puzzle", { language })).rejects.toThrow("Die Eingabe");
  await expect(solve("no puzzle", { language: "en" })).rejects.toThrow("the input");
  await expect(solve(SMALL, { language: "toString" })).rejects.toThrow(/must be one of .*\bde\b/);
});
