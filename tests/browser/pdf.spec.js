import { corpusFile, SMALL, test } from "./board.js";
import { drop } from "./pictures.js";

test("a published PDF in a Japanese font is read and solved", async ({ board, page }) => {
  const row = corpusFile("misread/expected.tsv").match(/^japanese-font\.pdf\t.*\t(\w+)$/m);
  await board.open(SMALL);
  await drop(page, corpusFile("misread/japanese-font.pdf", null));
  await board.button("Adjust").waitFor();
  await board.button("Solve").click();
  await board.expectLine(row[1].replace(/\w/g, (letter) => letter.charCodeAt(0) - 64));
});
