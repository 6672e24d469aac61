/** Runs in the page. Each drawing's symbols as one line, going by where they are drawn. */
export function linesOf(drawings) {
  return drawings.map((svg) => {
    const side = Math.round(
      svg
        .querySelector("[data-part=heavy]")
        .getAttribute("d")
        .match(/h(\d+)/)[1] / 100,
    );
    const cells = Array(side * side).fill(".");
    for (const symbol of svg.querySelectorAll(":is([data-part=clues], [data-part=entries]) > g")) {
      const [col, row] = symbol
        .getAttribute("transform")
        .match(/[\d.]+/g)
        .map((at) => Math.floor(at / 100));
      cells[row * side + col] = symbol.dataset.text;
    }
    return cells.join("");
  });
}
