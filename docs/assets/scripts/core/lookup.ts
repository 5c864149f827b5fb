import { root } from "./site";

/** One of the files that `build/tableside_build/lookup/publish.py` writes. */
export async function lookupFile<T>(name: string): Promise<T> {
  const response = await fetch(new URL(`assets/lookup/${encodeURIComponent(name)}.json`, root));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}
