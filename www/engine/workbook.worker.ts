// Fetches the workbook reader, and answers one file with its text or with why there is none.

import init, { type Refusal, toText } from "../generated/hexadoku_workbook";
import moduleUrl from "../generated/hexadoku_workbook_bg.wasm?url";
import { msg } from "../wording/message";
import type { WorkbookReply } from "./workbook";

async function loadReader(): Promise<void> {
  const response = await fetch(moduleUrl);
  // Unlike the streaming compile, this works whatever type the host gives the file.
  await init({ module_or_path: await response.arrayBuffer() });
}

async function read(file: Blob): Promise<WorkbookReply> {
  const [reader, bytes] = await Promise.allSettled([loadReader(), file.arrayBuffer()]);
  if (reader.status === "rejected") return { failure: msg("workbook-not-fetched") };
  if (bytes.status === "rejected") return { failure: msg("workbook-unreadable") };
  try {
    return { text: toText(new Uint8Array(bytes.value)) };
  } catch (thrown) {
    if (thrown instanceof Error) return { failure: msg("workbook-trapped") };
    const { kind, row, column, limit } = thrown as Refusal;
    const subject = msg("subject-file");
    return { failure: msg("refused-workbook", { subject, kind, row, column, limit }) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Blob>): Promise<void> => {
  postMessage(await read(data));
});
