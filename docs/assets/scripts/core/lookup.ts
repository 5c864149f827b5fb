import { root } from "./site";

/** One of the files that `build/tableside_build/lookup/publish.py` writes, with its parts' items. */
export async function lookupList<Head, Item>(name: string): Promise<[Head, Item[]]> {
  const head = await lookupFile<Head & { parts: string[] }>(name);
  const parts = await Promise.all(head.parts.map((part) => lookupFile<Item[]>(part)));
  return [head, parts.flat()];
}

export async function lookupFile<T>(name: string): Promise<T> {
  const response = await fetch(new URL(`assets/lookup/${encodeURIComponent(name)}.json`, root));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}
