// A user's program that calls every function. `tsc` checks it against the package's types.

import { check, count, cover, explain, generate, InputError, read, solve } from "hexadoku";

const PUZZLE = "..34\n3412\n.143\n43..";
const PROBLEM = "a b | x\na x\nb x\nb";
const [EMPTY, ALL] = [".".repeat(256), 2 ** 50];

export async function tour() {
  const puzzles = await read(`${PUZZLE}\n\n${PUZZLE}`);
  const solved = await solve(puzzles[0] ?? "");
  /** @type {"unique" | "multiple" | "none" | "undecided"} */
  const verdict = (
    await solve(await generate({ size: 6, killer: true, rules: ["diagonal"], seed: 1 }))
  ).verdict;
  const damaged = await solve(PUZZLE.replace(".143", "143")).catch((error) => error);

  // The timer can fire only if the count leaves the event loop free.
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 50);
  const aborted = await count(EMPTY, { limit: ALL, signal: controller.signal }).catch(
    (error) => error,
  );

  return {
    read: puzzles.map(({ alphabet }) => alphabet),
    solve: solved.solution?.toUpperCase(),
    count: (await count(".".repeat(16))).count,
    check: (await check("1234 3412 2143 4322")).repairs[0],
    explain: (await explain(PUZZLE)).level,
    generate: verdict,
    cover: [
      (await cover(PROBLEM)).map(({ options }) => options),
      await cover(PROBLEM, { count: true }),
    ],
    refusal: damaged instanceof InputError && [damaged.line, damaged.cause],
    stopped: [aborted.name, (await count(EMPTY, { limit: ALL, timeLimitMs: 50 })).exact],
  };
}

/** It is never called. Each line would compile if the types were loose. */
export async function mistakes() {
  // @ts-expect-error
  await generate({ level: "extreme" });
  // @ts-expect-error
  await solve(PUZZLE, { rules: ["sandwich"] });
  // @ts-expect-error
  (await solve(PUZZLE)).solution.length;
  // @ts-expect-error
  (await check(PUZZLE)).repairs[0]?.column;
  // @ts-expect-error
  (await cover(PROBLEM, { count: true })).length;
}
