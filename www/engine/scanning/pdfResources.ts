// The files that pdf.js asks for by name, and only for a PDF that needs them.

import jbig2Url from "pdfjs-dist/wasm/jbig2.wasm?url";
import openJpegUrl from "pdfjs-dist/wasm/openjpeg.wasm?url";

/** Scanners store pages in these two formats. */
const DECODERS: Record<string, string> = { "jbig2.wasm": jbig2Url, "openjpeg.wasm": openJpegUrl };

/** The encodings of Chinese, Japanese and Korean fonts, in which even digits may be set. */
const CMAPS = import.meta.glob<string>("./*.bcmap", {
  base: "/node_modules/pdfjs-dist/cmaps",
  query: "?url",
  import: "default",
  eager: true,
  exhaustive: true,
});

export interface ResourceOptions {
  CMapReaderFactory: object;
  WasmFactory: object;
}

/** The options for `getDocument` that fetch those files from this site. */
export function resourceOptions(onFailure: () => void): ResourceOptions {
  const load = async (url: string | undefined): Promise<Uint8Array> => {
    try {
      const response = url === undefined ? undefined : await fetch(url);
      if (!response?.ok) throw new Error("The site did not give the file.");
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      onFailure();
      throw error;
    }
  };
  return {
    CMapReaderFactory: class {
      async fetch({ name }: { name: string }): Promise<object> {
        return { cMapData: await load(CMAPS[`./${name}.bcmap`]), isCompressed: true };
      }
    },
    WasmFactory: class {
      fetch({ filename }: { filename: string }): Promise<Uint8Array> {
        return load(DECODERS[filename]);
      }
    },
  };
}
