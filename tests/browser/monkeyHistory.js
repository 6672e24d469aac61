// What a hasty user does with a list, and with the browser's Back and reload.

import { expect, SMALL, TWOFOLD } from "./board.js";

const BROKEN = "..CDCDABBADCDCBB";

/** The rows in view of the list on show, without their answers, which are found again. */
function listRows(page) {
  return page
    .locator(".puzzle-list li button")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.children[0].textContent,
        row.children[1].textContent,
        row.ariaCurrent,
      ]),
    );
}

/** Runs `reload`, and checks that any list on show is then as it was, unless the page said it would go. */
export async function expectListToOutlast({ page }, reload) {
  const list = page.getByRole("region", { name: "Puzzle list" });
  const summary = async () => ({
    headings: await list.getByRole("heading").allTextContents(),
    changed: (await list.allTextContents()).join().match(/Changed:\s[\d,]+/)?.[0],
    current: (await listRows(page)).filter(([, , isCurrent]) => isCurrent === "true"),
  });
  const [before, isDoomed] = [await summary(), await list.locator(".caution").isVisible()];
  await reload();
  if (before.headings.length > 0 && !isDoomed) await expect.poll(summary).toEqual(before);
}

function expectEntries({ page }, count) {
  return expect.poll(() => page.evaluate(() => history.state.overlays.length)).toBe(count);
}

export const HISTORY_ACTIONS = {
  "mend a puzzle of a list, and reload": {
    moves: true,
    async prepare(monkey) {
      await monkey.press("Play");
      await monkey.paste([SMALL, BROKEN, TWOFOLD].join("\n"));
      await monkey.page.getByRole("button", { name: /^Puzzle 2 / }).dispatchEvent("click");
      await monkey.press("Play");
    },
    async act(monkey) {
      const { board, page } = monkey;
      const pick = (row) => page.locator(".puzzle-list li button").nth(row).dispatchEvent("click");
      if (monkey.below(2)) await monkey.press("Solve all");
      await page
        .getByRole("list", { name: "Repairs" })
        .getByRole("button")
        .first()
        .dispatchEvent("click");
      const { clues } = await monkey.look();
      expect(clues).not.toBe(BROKEN);
      await pick(monkey.below(3));
      await expectListToOutlast(monkey, async () => {
        await page.reload();
        await board.grid.waitFor();
      });
      await pick(1);
      expect((await monkey.look()).clues).toBe(clues);
    },
  },
  "open something, and press Back": {
    prepare: (monkey) => monkey.press("Play"),
    async act(monkey) {
      const { page } = monkey;
      const { line } = await monkey.look();
      const dialogs = ["Open", "New", "My puzzles", "Share", "Settings", "Help"];
      if (await monkey.can("More")) dialogs.push("More");
      await expectEntries(monkey, 0);
      await monkey.press(
        ...monkey.pick([["Watch", "Take the lesson"], ...dialogs.map((name) => [name])]),
      );
      await expectEntries(monkey, 1);
      await page.goBack();
      if (monkey.below(2)) {
        await page.goForward();
        if (await page.locator("dialog, .guide").isVisible()) await page.goBack();
      }
      await expect(page.locator("dialog, .guide")).toBeHidden();
      await expectEntries(monkey, 0);
      await monkey.press("Play");
      expect((await monkey.look()).line).toBe(line);
    },
  },
};
