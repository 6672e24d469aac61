// Fetches the workbook reader, and answers one file with its text or with why there is none.

import init, { toText } from "../generated/hexadoku_workbook";
import moduleUrl from "../generated/hexadoku_workbook_bg.wasm?url";
import type { WorkbookReply } from "./workbook";

const NOT_FETCHED =
  "The workbook reader could not be fetched. Check your connection, and reload the page.";
const UNREADABLE = "The file could not be read.";
const TRAPPED = "The file is a workbook that could not be read, and may be damaged.";

async function loadReader(): Promise<void> {
  const response = await fetch(moduleUrl);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  await init({ module_or_path: await response.arrayBuffer() });
}

async function read(file: Blob): Promise<WorkbookReply> {
  const [reader, bytes] = await Promise.allSettled([loadReader(), file.arrayBuffer()]);
  if (reader.status === "rejected") return { failure: NOT_FETCHED };
  if (bytes.status === "rejected") return { failure: UNREADABLE };
  try {
    return { text: toText(new Uint8Array(bytes.value)) };
  } catch (thrown) {
    // The binding throws its refusals as strings.
    return { failure: typeof thrown === "string" ? thrown : TRAPPED };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Blob>): Promise<void> => {
  postMessage(await read(data));
});
