// What each character still has to answer, such as a Concentration save. It is kept on the
// device, since a phone may close the tab between the damage and the save.
import { drawingIn, fingerprint, SPARE } from "../core/drawings";
import { readJson } from "../core/json";
import { Stored } from "../core/storage";

/** The texts that the browser refused to store, by character. */
const unstored = new Map<string, string | null>();

function stored(id: string): Stored {
  return new Stored(`${SPARE}owed ${id}`);
}

/** Python's prompts have no versioned format, so only the build that wrote them reads them. */
export function owedBy(id: string): object[] {
  const text = unstored.get(id) ?? stored(id).read();
  const reading = readJson(drawingIn(text, import.meta.url, [id]) ?? "[]");
  return "data" in reading && Array.isArray(reading.data) ? reading.data : [];
}

export function keepOwed(id: string, prompts: object[]): void {
  const text = prompts.length ? fingerprint(import.meta.url, [id]) + JSON.stringify(prompts) : null;
  unstored.set(id, stored(id).write(text) ? null : text);
}
