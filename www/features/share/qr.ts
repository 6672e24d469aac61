import { type Bitmap2D, generate, mode } from "lean-qr";

/** A link is ASCII. Its capitals, digits and dots take 5½ bits each in place of 8. */
const MODES = [mode.numeric, mode.alphaNumeric, mode.ascii];
/** The code of lean-qr's error. */
const TOO_MUCH_DATA = 4;

/** The smallest code that holds the link, if any does. Room that is left goes to error correction. */
export function qrCodeOf(link: string): Bitmap2D | undefined {
  try {
    return generate(link, { modes: MODES });
  } catch (error) {
    if (Object(error).code === TOO_MUCH_DATA) return undefined;
    throw error;
  }
}
