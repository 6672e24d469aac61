// Reads QR codes with ZXing, which shares no code with the library that makes them.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";

// Left alone, it would fetch its module from a CDN.
const path = createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm");
prepareZXingModule({ overrides: { wasmBinary: readFileSync(path) } });

/** The text of the code in a picture file. Many scanners cannot read light on dark, so nor does this. */
export async function scan(picture) {
  const [code] = await readBarcodes(picture, { formats: ["QRCode"], tryInvert: false });
  return code?.text;
}
