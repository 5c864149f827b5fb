// Text to and from the zlib format, whose closing checksum tells when bytes were cut short.
import { DAMAGED, MOST_CHARACTERS, type Reading, tooLong } from "./json";

export async function deflate(text: string): Promise<Uint8Array> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

export async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Reading<string>> {
  let text = "";
  try {
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    // Piece by piece, because a few bytes can unpack to more than a phone can hold.
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text += piece.value;
      if (text.length > MOST_CHARACTERS) return tooLong();
    }
  } catch {
    return DAMAGED;
  }
  return { data: text };
}
