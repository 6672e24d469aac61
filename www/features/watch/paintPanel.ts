import type { Frame, ItemBlock } from "../../engine/wasm";

/** About a panel's size on screen. The browser scales it, so that no layout is read. */
const PANEL_PIXELS = 176;

interface PanelLook {
  frame: Frame;
  block: ItemBlock;
  chosen: number | undefined;
  lit: number[];
}

type Colours = Record<"accent" | "faint" | "ink" | "bad" | "warning", string>;

let palette: { scheme: MediaQueryList; theme: string; colours: Colours } | undefined;

/** Reading styles makes the browser work, so it is done once for each colour scheme. */
function colours(): Colours {
  const scheme = palette?.scheme ?? matchMedia("(prefers-color-scheme: dark)");
  const theme = `${document.documentElement.dataset.theme} ${scheme.matches}`;
  if (palette?.theme !== theme) {
    const style = getComputedStyle(document.documentElement);
    const read = (name: string): string => style.getPropertyValue(name);
    palette = {
      scheme,
      theme,
      colours: {
        accent: read("--accent"),
        faint: read("--hairline"),
        ink: read("--ink"),
        bad: read("--bad"),
        warning: read("--warning"),
      },
    };
  }
  return palette.colours;
}

export function paintPanel(
  canvas: HTMLCanvasElement,
  { frame, block: { kind, first, rows, cols }, chosen, lit }: PanelLook,
): void {
  const pixels = PANEL_PIXELS * (devicePixelRatio > 1 ? 2 : 1);
  const size = Math.floor(pixels / (kind === "cage" ? rows : cols));
  if (canvas.width !== size * cols) [canvas.width, canvas.height] = [size * cols, size * rows];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { accent, faint, ink, bad, warning } = colours();
  const corner = (item: number): [number, number] => [
    ((item - first) % cols) * size,
    Math.floor((item - first) / cols) * size,
  ];
  const isHere = (item: number): boolean => item >= first && item < first + rows * cols;
  const fill = (item: number, inset: number): void => {
    const [x, y] = corner(item);
    pen.fillRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
  };
  const cross = (item: number): void => {
    const [x, y] = corner(item);
    pen.strokeStyle = bad;
    pen.stroke(
      new Path2D(
        `M${x + 2} ${y + 2}l${size - 4} ${size - 4}m0 ${4 - size}l${4 - size} ${size - 4}`,
      ),
    );
  };

  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.lineWidth = Math.min(size / 6, pixels / 45);
  for (let item = first; isHere(item); item++) {
    const left = frame.optionsLeft[item] ?? -1;
    pen.globalAlpha = left > 0 ? 0.08 + 0.92 / left ** 1.2 : 1;
    pen.fillStyle = left > 0 ? accent : faint;
    if (left === 0) cross(item);
    else fill(item, left > 0 ? 0.5 : size * 0.4);
  }
  pen.globalAlpha = 1;
  pen.strokeStyle = warning;
  const litHere = lit.filter(isHere);
  for (const item of litHere)
    pen.strokeRect(corner(item)[0] + 1, corner(item)[1] + 1, size - 2, size - 2);
  // A lone square is hard to find, so its row and column lead to it.
  for (const [x, y] of new Set(litHere).size === 1 ? litHere.slice(0, 1).map(corner) : []) {
    [pen.globalAlpha, pen.fillStyle] = [0.22, warning];
    pen.fillRect(x, 0, size, canvas.height);
    pen.fillRect(0, y, canvas.width, size);
    pen.globalAlpha = 1;
  }
  if (chosen === undefined || !isHere(chosen)) return;
  const [[x, y], isDeadEnd] = [corner(chosen), frame.line === "deadEnd"];
  if (isDeadEnd) {
    pen.clearRect(x, y, size, size);
    cross(chosen);
  }
  pen.strokeStyle = isDeadEnd ? bad : ink;
  pen.beginPath();
  pen.arc(x + size / 2, y + size / 2, Math.max(size * 0.4, pixels / 23), 0, 2 * Math.PI);
  pen.stroke();
}
