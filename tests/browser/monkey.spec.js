// Seeded random use of the page. MONKEY_SEEDS and MONKEY_STEPS ask for a longer run.

import { expect, GENTLE, rowsOf, SMALL, SPARSE, solves, test, withCell } from "./board.js";

const SEEDS = Number(process.env.MONKEY_SEEDS ?? 2);
const STEPS = Number(process.env.MONKEY_STEPS ?? 70);
/** Puzzles with a known verdict. */
const VERDICTS = new Map([
  [GENTLE, "One solution"],
  [SPARSE, "One solution"],
  [SMALL, "One solution"],
  [withCell(GENTLE, GENTLE.indexOf("."), GENTLE.match(/\w/)[0]), "No solution"],
  [GENTLE.replace(/[AB]/g, "."), "Several solutions"],
]);

function randomFrom(seed) {
  let state = seed * 7919;
  const below = (limit) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % limit;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** The page at one instant. `line` leaves out what only the solver has drawn. */
function look(page) {
  return page.evaluate(() => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const of = (...kinds) =>
      cells.map(({ dataset }) => (kinds.includes(dataset.kind) ? dataset.value : ".")).join("");
    return {
      clues: of("clue"),
      line: of("clue", "entry"),
      shown: of("clue", "entry", "solved"),
      marks: cells.map((cell) => cell.querySelector(".marks")?.textContent ?? "").join(),
      status: document.querySelector("[role=status]").textContent,
    };
  });
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`random use, seed ${seed}, gives no error, stale result or lost move`, async ({
    board,
    page,
  }) => {
    test.setTimeout(30_000 + 1500 * STEPS);
    const { below, pick } = randomFrom(seed);
    // At once and without waiting, as an impatient person would, if the button is there.
    const press = (name) =>
      page.evaluate((wanted) => {
        const buttons = [...document.querySelectorAll("button")];
        buttons.find((button) => (button.ariaLabel ?? button.textContent) === wanted)?.click();
      }, name);
    /** Ends any overlay or work, so that the board shows the game and stays as it is. */
    const settle = async (mode) => {
      await press(mode);
      await page.keyboard.press("Escape");
      return look(page);
    };
    const write = async (mode) => {
      const before = await settle(mode);
      const blanks = [...before.shown].flatMap((mark, cell) => (mark === "." ? [cell] : []));
      if (blanks.length === 0) return;
      const [cell, symbol] = [pick(blanks), pick("ABCD")];
      await board.enter(cell, symbol);
      const after = withCell(before.line, cell, symbol);
      expect((await look(page)).line).toBe(after);
      if (below(2)) return;
      await press("Undo");
      expect(await look(page)).toMatchObject({ line: before.line, marks: before.marks });
      await press("Redo");
      expect((await look(page)).line).toBe(after);
    };
    const actions = [
      () => write("Play"),
      () => write("Play"),
      () => write(pick(["Play", "Edit"])),
      () => board.paste(rowsOf(pick([...VERDICTS.keys()])).join("\n")),
      () => press(pick(["Undo", "Undo", "Redo", "Clear", "Start again", "Fill all candidates"])),
      () =>
        press(pick(["Undo", "Stop", "Check my entries", "Reveal this cell", "Walk through it"])),
      () => press("Solve"),
      () => page.waitForTimeout(below(500)),
      async () => {
        for (const name of ["Hint", "Hint", "Hint", "Apply"].slice(0, 1 + below(4)))
          await press(name);
      },
      async () => {
        for (const name of ["Watch", pick(["Step", "Run"]), pick(["Step back", "Compare"])])
          await press(name);
      },
      async () => {
        const { shown, marks } = await settle("Play");
        await page.reload();
        await board.grid.waitFor();
        expect(await look(page)).toMatchObject({ shown, marks });
      },
    ];

    await board.open();
    for (let step = 0; step < STEPS; step++) {
      await pick(actions)();
      const { clues, line, shown, status } = await look(page);
      if (shown !== line) expect(solves(clues, shown), `step ${step}`).toBe(true);
      const told = status.match(/^(One solution|No solution|Several solutions)/)?.[0];
      if (told) expect(told, `step ${step}`).toBe(VERDICTS.get(clues) ?? told);
    }
  });
}
