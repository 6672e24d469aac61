// Seeded random use of the page. MONKEY_SEEDS and MONKEY_ROUNDS ask for a longer run.

import { expect, solves, test } from "./board.js";
import { ACTIONS, histories, Monkey, VERDICTS } from "./monkey.js";

const SEEDS = Number(process.env.MONKEY_SEEDS ?? 2);
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 3);
const SCREENS = ["compare", "edit", "hint", "mend", "play", "solve", "walk", "watch"];

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`random use, seed ${seed}, gives no error, stale result, changed game or lost one`, async ({
    board,
    page,
  }) => {
    test.setTimeout(180_000 * ROUNDS);
    page.setDefaultTimeout(30_000);
    const monkey = new Monkey(board, seed);
    const seen = new Set();
    await board.open();

    // Each round has every action once, so each starts from wherever another has left off.
    const rounds = Array.from({ length: ROUNDS }, () => monkey.shuffled(Object.entries(ACTIONS)));
    for (const [name, { prepare, act, moves }] of rounds.flat()) {
      await test.step(name, async () => {
        const before = await histories(board);
        await prepare?.(monkey);
        const keys = Object.keys({ ...before, ...(await histories(board)) });
        if (moves) delete before[await page.evaluate(() => `hexadoku:${history.state.game}`)];
        await act(monkey);
        const after = await histories(board);
        expect(Object.keys(after)).toEqual(expect.arrayContaining(keys));
        for (const key of Object.keys(before)) expect(after[key], key).toEqual(before[key]);

        const { clues, line, screen, shown, status } = await monkey.look();
        seen.add(screen);
        if (shown !== line) expect(solves(clues, shown)).toBe(true);
        const told = status.match(/^(One solution|No solution|Several solutions)/)?.[0];
        if (told && VERDICTS.has(clues)) expect(told).toBe(VERDICTS.get(clues));
      });
    }
    expect([...seen].sort()).toEqual(SCREENS);
  });
}
