// Draws a page of a PDF. Its text is never used: a magazine may print the puzzle as a graphic, and
// last month's solution as text.

import { getDocument, type PDFPageProxy, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";
import { Failure, msg } from "../../wording/message";
import { inOwnWorker } from "../ownWorker";
import { LONGEST_SIDE, paintOnWhite, scaled } from "./canvas";
import { type ResourceOptions, resourceOptions } from "./pdfResources";
import type { Drawn } from "./types";

/** Each page gets a worker of its own, so that a whole magazine is not kept in memory. */
export async function drawPdfPage(file: Blob, page: number, signal: AbortSignal): Promise<Drawn> {
  let isIncomplete = false;
  const resources = resourceOptions(() => {
    isIncomplete = true;
  });
  const drawn = await inOwnWorker(spawn, msg("scan-no-pdf-reader"), signal, (port) =>
    draw(file, page, port, resources, signal).catch((cause: unknown) => {
      const isLocked = cause instanceof Error && cause.name === "PasswordException";
      throw new Failure(msg(isLocked ? "scan-pdf-locked" : "scan-pdf-damaged"));
    }),
  );
  // pdf.js leaves out what it cannot decode, and a grid that lacks clues is another puzzle.
  if (isIncomplete) throw new Failure(msg("scan-pdf-incomplete"));
  return drawn;
}

function spawn(): Worker {
  return new Worker(new URL("./pdf.worker.ts", import.meta.url), { type: "module" });
}

async function draw(
  file: Blob,
  page: number,
  port: Worker,
  resources: ResourceOptions,
  signal: AbortSignal,
): Promise<Drawn> {
  const loading = getDocument({
    data: await file.arrayBuffer(),
    worker: PDFWorker.create({ port }),
    isEvalSupported: false,
    useWorkerFetch: false,
    ...resources,
  });
  try {
    const pdf = await loading.promise;
    return { pixels: await paint(await pdf.getPage(page), signal), pageCount: pdf.numPages };
  } finally {
    // This removes the document's fonts from the page. It needs the worker, so it must finish
    // first.
    await loading.destroy();
  }
}

function paint(page: PDFPageProxy, signal: AbortSignal): Promise<ImageData> {
  const { width, height } = page.getViewport({ scale: 1 });
  const scale = LONGEST_SIDE / Math.max(width, height);
  return paintOnWhite(...scaled(width, height, scale), ({ canvas }) => {
    signal.throwIfAborted();
    // Drawing for the screen would wait for animation frames, which a hidden tab does not get.
    const task = page.render({ canvas, viewport: page.getViewport({ scale }), intent: "print" });
    signal.addEventListener("abort", () => task.cancel());
    return task.promise;
  });
}
