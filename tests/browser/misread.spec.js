import { corpusFile, expect, test } from "./board.js";

const BEFORE = "A...............";
const REFUSAL = /overlapping|stored result|has rounded|no cages/;

test("the public files that were misread get their outcomes", async ({ board, page }) => {
  test.slow();
  const rows = corpusFile("misread/expected.tsv").trim().split("\n");
  for (const [name, outcome, solutions = ""] of rows.map((row) => row.split("\t"))) {
    // A PDF has a test of its own.
    if (outcome === "page") continue;
    await test.step(name, async () => {
      await page.goto("about:blank");
      await board.open(BEFORE);
      await board.chooseFile(corpusFile(`misread/${name}`, null));
      const isRefused = board.status.filter({ hasText: /could not be read|Which rules/ });
      const isAnswered = async () =>
        (await isRefused.isVisible()) || (await board.line()) !== BEFORE;
      await expect.poll(isAnswered).toBe(true);
      if (outcome === "refuse" || (outcome === "either" && (await isRefused.isVisible())))
        return expect(board.status).toContainText(REFUSAL);
      if (outcome === "several") return expect(board.status).toContainText("Several solutions");
      expect(await answers(board, solutions.includes(" "))).toBe(solutions);
    });
  }
});

/** The solutions, in letters from A. */
async function answers(board, isList) {
  const lettered = (text) => {
    const symbols = [...new Set(text.match(/\d+|[A-Y]/g))];
    symbols.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const letter = (label) => String.fromCharCode(65 + symbols.indexOf(label));
    return text
      .match(/\d+|[A-Y]/g)
      .map(letter)
      .join("");
  };
  if (isList) {
    await board.button("Solve all").click();
    await expect(board.button("Stop")).toBeHidden();
    const grids = (await board.download("Download answers")).trim().split("\n\n");
    return grids.map((grid) => lettered([...grid].join(" "))).join(" ");
  }
  await board.button("Solve").click();
  // A position's entries are not written over without a question.
  const yes = board.page.getByRole("dialog").getByRole("button", { name: /^Show/ });
  if (await yes.isVisible()) await yes.click();
  await expect.poll(() => board.line()).not.toContain(".");
  const values = await board.cells.evaluateAll((cells) => cells.map((cell) => cell.dataset.value));
  return lettered(values.join(" "));
}
