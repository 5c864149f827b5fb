// Bundled apart, and fetched when a code is first scanned. Safari has no reader of its own.
import decodeQR from "qr/decode.js";

/** The text of the QR code in a picture, if one can be made out within `timeLimit` ms. */
export function readCode(picture: ImageData, timeLimit: number): string | undefined {
  try {
    return decodeQR(picture, { effort: Number.POSITIVE_INFINITY, timeLimit });
  } catch {
    return undefined;
  }
}
