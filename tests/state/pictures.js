// Readings of pictures, and the steps that give one to a visit.

import { vi } from "vitest";

export const square = (left, top, side) => [
  [left, top],
  [left + side, top],
  [left + side, top + side],
  [left, top + side],
];
export const [LEFT, RIGHT] = [square(10, 10, 400), square(500, 10, 300)];
export const NO_GRID = { grids: [], corners: null, scan: null, advice: "noGrid" };

export function found(line, more, grids = [LEFT]) {
  const scan = { line, alphabet: "A-P", doubts: [], shaded: [], ...more };
  const size = Math.sqrt(line.split(":")[0].length);
  return { grids, corners: LEFT, size, scan, advice: null, straightened: { width: 1200 } };
}

export function doubting(line, ...cells) {
  return found(line, { doubts: cells.map((cell) => ({ cell, reason: "unsure" })) });
}

/** Settles the oldest request for a drawing or a reading, and gives what it asked. */
export async function answer(page, result) {
  const task = await vi.waitUntil(() => page.pictures.tasks.shift(), { timeout: 5000 });
  if (result instanceof Error) task.reject(result);
  else task.resolve(result);
  await task.promise.catch(() => {});
  page.settle();
  return task;
}

export function drop(page, kind = "picture", type = "image/png") {
  page.go("scan", { picture: { file: { type }, kind } });
}

export function draw(page, pageCount = 1) {
  return answer(page, { pixels: { width: 1000, height: 800 }, pageCount });
}

export async function scan(page, reading) {
  drop(page);
  await draw(page);
  await answer(page, reading);
  return page;
}

export const selected = (page) => page.app.cursor.cell.value;
export const flagged = (page) =>
  page.stage.looks.value.flatMap((l) => (l.flag === "doubt" ? l.cell : []));
