// Bundled apart, and fetched when a code is first scanned. Safari has no reader of its own.
import decodeQR from "qr/decode.js";

/** The text of the QR code in a picture, if one can be made out. */
export function readCode(picture: ImageData): string | undefined {
  try {
    return decodeQR(picture);
  } catch {
    return undefined;
  }
}
