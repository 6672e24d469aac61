import { readFileSync } from "node:fs";
import { EMPTY, expect, GENTLE, rowsOf, SMALL, SPARSE, STUBBORN, solves, test } from "./board.js";

async function chooseFile(board, buffer) {
  await board.open();
  await board.chooseFile(buffer);
}

test("a file's puzzles are listed, solved and answered in the judge's format", async ({
  board,
  page,
}) => {
  const cases = [SPARSE, EMPTY, GENTLE].map((puzzle) =>
    rowsOf(puzzle.replaceAll(".", "-")).join("\r\n"),
  );
  await chooseFile(board, Buffer.from(`\ufeff${cases.join("\r\n\r\n")}`, "utf16le"));
  await board.expectLine(SPARSE);
  await board.button("Solve all").click();
  await expect(page.getByText("One solution: 2 · Several solutions: 1")).toBeVisible();
  const [first, second, third] = (await board.download("Download answers")).split("\n\n");
  expect(solves(SPARSE, first.replaceAll("\n", ""))).toBe(true);
  expect([second, third.split("\n").length]).toEqual(["several solutions", 17]);
  await page.getByRole("button", { name: "Puzzle 3" }).click();
  await board.expectLine(GENTLE);
});

test("a list of 10,000 draws only what is in view, and its work can be stopped", async ({
  board,
  page,
}) => {
  // One worker needs minutes for these, where a large pool might finish before Stop is pressed.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }),
  );
  await chooseFile(board, Buffer.from(`${`${STUBBORN}\n`.repeat(9999)}${SPARSE}`));
  const list = page.getByRole("region", { name: "Puzzle list" });
  await board.button("Solve all").click();
  await expect(list).toContainText("One solution: ");
  await list.getByRole("button", { name: "Stop" }).click();
  await expect(board.button("Solve all")).toBeVisible();
  expect(await list.getByRole("listitem").count()).toBeLessThan(40);
  await list
    .locator(".puzzle-list")
    .evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await list.getByRole("button", { name: "Puzzle 10,000" }).click();
  await board.expectLine(SPARSE);
});

test("a dropped file opens", async ({ board, page }) => {
  await board.open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "puzzle.txt"));
    return data;
  }, SPARSE);
  await board.grid.dispatchEvent("drop", { dataTransfer });
  await board.expectLine(SPARSE);
});

test("a pool of workers answers in the file's order", async ({ board, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  const puzzles = ["minimal", "easy", "hard"].flatMap((set) =>
    readFileSync(`examples/puzzles/${set}.txt`, "utf8").trim().split("\n"),
  );
  await chooseFile(board, Buffer.from(puzzles.join("\n")));
  await board.button("Solve all").click();
  const answers = (await board.download("Download answers")).split("\n\n");
  expect(
    puzzles.filter((puzzle, index) => !solves(puzzle, answers[index].replaceAll("\n", ""))),
  ).toEqual([]);
  // Two more do the board's own work.
  expect(page.workers()).toHaveLength(5);
});

test("a file's list and its answers go when another puzzle is opened", async ({ board, page }) => {
  await chooseFile(board, Buffer.from(`${SPARSE}\n${STUBBORN}`));
  await board.button("Solve all").click();
  await expect(board.button("Download answers")).toBeVisible();
  await board.button("Open").click();
  await page.getByRole("button", { name: "Gentle" }).click();
  await board.expectLine(GENTLE);
  await expect(board.button("Download answers")).toBeHidden();
});

test("a repair far down a list reaches its row and the download, and outlasts a reload", async ({
  board,
  page,
}) => {
  const list = page.getByRole("region", { name: "Puzzle list" });
  const row = list.getByRole("button", { name: "Puzzle 100" });
  await chooseFile(board, Buffer.from(`${`${SMALL}\n`.repeat(99)}..CDCDABBADCDCBB`));
  await board.button("Solve all").click();
  await list
    .locator(".puzzle-list")
    .evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await row.click();
  await expect(row).toContainText("No solution");
  await page.getByRole("list", { name: "Repairs" }).getByRole("button").click();
  await expect(row).toHaveText("Puzzle 100 Changed One solution");
  await page.reload();
  await expect(row).toBeInViewport();
  await expect(list).toContainText("One solution: 100 · Changed: 1");
  expect(await board.download("Download answers")).not.toContain("no solution");
});

test("a list too large to keep says so, and one of 10,000 is kept", async ({ board, page }) => {
  const list = page.getByRole("region", { name: "Puzzle list" });
  await chooseFile(board, Buffer.from(`${SPARSE}\n`.repeat(20_000)));
  await expect(list).toContainText("too large to keep");
  await board.chooseFile(Buffer.from(`${SPARSE}\n`.repeat(10_000)));
  await expect(list).toContainText("10,000 puzzles");
  await expect(list).not.toContainText("too large to keep");
  await page.reload();
  await expect(list).toContainText("10,000 puzzles");
});
