import type { PictureOutcome, PictureRequest } from "../../generated/hexadoku_picture";

export type { Corners, PictureRequest, Scan, Unread } from "../../generated/hexadoku_picture";

export type Advice = NonNullable<PictureOutcome["advice"]>;

export interface PictureFile {
  file: File;
  kind: "picture" | "pdf";
}

/** One page of a file. Its pixels are opaque, and few enough for the reader. */
export interface Drawn {
  pixels: ImageData;
  pageCount: number;
}

export interface PictureReading extends PictureOutcome {
  /** The grid that was settled on, upright, with every cell an equal square. */
  straightened: ImageData | undefined;
}

/** Each method rejects with a `Failure`, whose wording is a whole sentence for the player. */
export interface Pictures {
  /** Pages are counted from 1. */
  draw(source: PictureFile, page: number, signal: AbortSignal): Promise<Drawn>;
  read(
    pixels: ImageData,
    request: PictureRequest,
    onFraction: (fraction: number) => void,
    signal: AbortSignal,
  ): Promise<PictureReading>;
}
