import type { Frame } from "../../generated/hexadoku";

/** About a panel's size on screen. The browser scales it, so that no layout is read. */
const PANEL_PIXELS = devicePixelRatio > 1 ? 352 : 176;

interface PanelLook {
  frame: Frame;
  side: number;
  panel: number;
  rows: number;
  chosen: number | undefined;
  lit: number[];
}

const scheme = matchMedia("(prefers-color-scheme: dark)");
let palette:
  | { isDark: boolean; colours: Record<"accent" | "faint" | "ink" | "bad" | "warning", string> }
  | undefined;

/** Reading styles makes the browser work, so it is done once for each colour scheme. */
function colours(): NonNullable<typeof palette>["colours"] {
  if (palette?.isDark !== scheme.matches) {
    const style = getComputedStyle(document.documentElement);
    const read = (name: string): string => style.getPropertyValue(name);
    palette = {
      isDark: scheme.matches,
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
  { frame, side, panel, rows, chosen, lit }: PanelLook,
): void {
  const size = Math.floor(PANEL_PIXELS / side);
  if (canvas.width !== size * side) [canvas.width, canvas.height] = [size * side, size * rows];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { accent, faint, ink, bad, warning } = colours();
  const first = panel * side * side;
  const corner = (item: number): [number, number] => [
    ((item - first) % side) * size,
    Math.floor((item - first) / side) * size,
  ];
  const isHere = (item: number): boolean => item >= first && item < first + rows * side;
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
  pen.lineWidth = Math.min(size / 6, PANEL_PIXELS / 45);
  for (let item = first; isHere(item); item++) {
    const left = frame.optionsLeft[item] ?? -1;
    pen.globalAlpha = left > 0 ? 0.08 + 0.92 / left ** 1.2 : 1;
    pen.fillStyle = left > 0 ? accent : faint;
    if (left === 0) cross(item);
    else fill(item, left > 0 ? 0.5 : size * 0.4);
  }
  pen.globalAlpha = 1;
  pen.strokeStyle = warning;
  for (const item of lit.filter(isHere))
    pen.strokeRect(corner(item)[0] + 1, corner(item)[1] + 1, size - 2, size - 2);
  if (chosen === undefined || !isHere(chosen)) return;
  const [x, y] = corner(chosen);
  if (frame.isDeadEnd) {
    pen.clearRect(x, y, size, size);
    cross(chosen);
  }
  pen.strokeStyle = frame.isDeadEnd ? bad : ink;
  pen.beginPath();
  pen.arc(x + size / 2, y + size / 2, Math.max(size * 0.4, PANEL_PIXELS / 23), 0, 2 * Math.PI);
  pen.stroke();
}
