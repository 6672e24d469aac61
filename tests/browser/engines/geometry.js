// These run in the page, so each stands alone. They measure in pixels of the screen.

/** The furthest that the lines put the edge of a cell from where it is. */
export function linesOffset(container) {
  const cells = [...document.querySelectorAll(`${container} [data-cell]`)];
  const side = Math.sqrt(document.querySelectorAll(".grid [data-cell]").length);
  const heavy = document.querySelector(`${container} svg.lines path.heavy`);
  const frame = heavy.getBBox();
  const drawn = (col, row) =>
    new DOMPoint(
      frame.x + (frame.width * col) / side,
      frame.y + (frame.height * row) / side,
    ).matrixTransform(heavy.getScreenCTM());
  const offsets = cells.flatMap((cell) => {
    const [col, row] = [cell.dataset.cell % side, Math.floor(cell.dataset.cell / side)];
    const [start, end] = [drawn(col, row), drawn(col + 1, row + 1)];
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    return [start.x - left, start.y - top, end.x - right, end.y - bottom];
  });
  return offsets.map(Math.abs).reduce((most, offset) => Math.max(most, offset));
}

/** How far the nearest of a hint's spots is from the middle of a cell. */
export function spotOffset(cell) {
  const middleOf = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const wanted = middleOf(document.querySelector(`.grid [data-cell="${cell}"]`));
  return [...document.querySelectorAll(".evidence g[data-role] circle")]
    .map(middleOf)
    .map(({ x, y }) => Math.max(Math.abs(x - wanted.x), Math.abs(y - wanted.y)))
    .reduce((least, offset) => Math.min(least, offset));
}

/** What is amiss in Watch's drawing of a problem: overlapping parts, and labels too small to read. */
export function sceneFaults() {
  const parts = [...document.querySelectorAll(".depiction > *, .pair figure svg, .scene .caption")];
  if (parts.length < 3) return ["not drawn"];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlaps = boxes.some((one, at) =>
    boxes.slice(at + 1).some((next) => one.bottom > next.top + 1 && one.right > next.left + 1),
  );
  const unreadable = [...document.querySelectorAll(".scene svg text")].filter((label) => {
    const { width, height } = label.getBoundingClientRect();
    return Math.max(width, height) < 6;
  });
  return [...(overlaps ? ["overlap"] : []), ...unreadable.map((label) => label.textContent)];
}

/** The longer side of each thumbnail. */
export function thumbnailSizes() {
  return [...document.querySelectorAll("svg.thumbnail")].map((thumbnail) => {
    const { width, height } = thumbnail.getBoundingClientRect();
    return Math.max(width, height);
  });
}
