// What the character in play still has to answer, such as a Concentration save. It is kept on the
// device, since a phone may close the tab between the damage and the save.
import { drawingIn, fingerprint, SPARE } from "../core/drawings";
import { readJson } from "../core/json";
import { Stored } from "../core/storage";

const stored = new Stored(`${SPARE}owed`);
/** The text, while the browser refuses to store it. */
let unstored: string | null = null;

/** Python's prompts have no versioned format, so only the build that wrote them reads them. */
export function owedBy(id: string | undefined): object[] {
  const reading = readJson(drawingIn(unstored ?? stored.read(), import.meta.url, [id]) ?? "[]");
  return "data" in reading && Array.isArray(reading.data) ? reading.data : [];
}

export function keepOwed(id: string, prompts: object[]): void {
  const text = fingerprint(import.meta.url, [id]) + JSON.stringify(prompts);
  unstored = stored.write(text) ? null : text;
}

export function forgetOwed(): void {
  unstored = null;
  stored.write(null);
}
