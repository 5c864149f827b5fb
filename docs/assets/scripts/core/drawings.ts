// How a kept drawing is stored: a line that says what it was drawn by and from, then its HTML.
// This imports nothing, since `resume-early.ts` has to stay small enough to stand in a page.

/** The start of the names of texts that can be made again, and so give way when storage is full. */
export const SPARE = "drawn ";

/** `build` is the address of the site's script, which changes with any script or rule. */
export function fingerprint(build: string, inputs: unknown): string {
  const text = JSON.stringify(inputs);
  // Two unrelated 32-bit hashes. The browser's own digests answer too late for the first paint.
  let [first, second] = [0x811c9dc5, 0];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second + code, 0x9e3779b1) ^ (second >>> 15);
  }
  return `${build} ${text.length} ${first} ${second}\n`;
}

/** The HTML in a stored text, if it was made by this build from these inputs. */
export function drawingIn(text: string | null, build: string, inputs: unknown): string | undefined {
  const mark = fingerprint(build, inputs);
  return text?.startsWith(mark) ? text.slice(mark.length) : undefined;
}
