import { inflateSync } from "node:zlib";

/** Firefox keeps a PDF's objects in compressed streams, and the others in plain text. */
export function pageCount(pdf) {
  const text = pdf.toString("latin1");
  const packed = [...text.matchAll(/\/ObjStm.*?stream\r?\n(.*?)endstream/gs)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, "latin1")),
  );
  return [text, ...packed].join("").match(/\/Type ?\/Page\b/g).length;
}
