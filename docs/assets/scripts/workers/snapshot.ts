// Python's memory, kept on the device so that later visits skip start-up and imports.
// It is made here because it is many times the size of the runtime that it would ship with.
import type { PyodideInterface } from "pyodide";
import { openCache } from "./runtime-files";
import { cacheName } from "./store";

export class SnapshotStore {
  private readonly name: string;
  private readonly key: string;

  /** `version` has to change whenever anything inside the snapshot does. */
  constructor(root: URL, version: string) {
    this.name = cacheName("snapshot", root);
    this.key = new URL(`snapshot?${version}`, root).href;
  }

  async load(): Promise<ArrayBuffer | undefined> {
    const kept = await (await openCache(this.name))?.match(this.key);
    return kept?.arrayBuffer().catch(() => undefined);
  }

  /** Full storage only means that the next start is an ordinary one. */
  async save(pyodide: PyodideInterface): Promise<void> {
    const memory = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    const snapshot = new Response(withoutTrailingZeros(memory));
    const cache = await openCache(this.name);
    if (!cache) return;
    for (const old of await cache.keys()) if (old.url !== this.key) await cache.delete(old);
    await cache.put(this.key, snapshot).catch(() => {});
  }

  async discard(): Promise<void> {
    await self.caches?.delete(this.name).catch(() => {});
  }
}

/** A new interpreter's memory is zero already. */
function withoutTrailingZeros(memory: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const words = new Int32Array(memory.buffer);
  let length = words.length;
  while (words[length - 1] === 0) length--;
  return memory.subarray(0, length * words.BYTES_PER_ELEMENT);
}

/** Returns a function that renews the snapshot if more modules have been imported. */
export function renewal(store: SnapshotStore, pyodide: PyodideInterface): () => void {
  const { _module: runtime } = pyodide as unknown as { _module: { HEAP8: Int8Array } };
  const initialBytes = runtime.HEAP8.length;
  const modules: { length: number } = pyodide.globals.get("sys").modules;
  let saved = modules.length;
  return () => {
    // Memory that has grown would not fit into a new interpreter.
    if (modules.length === saved || runtime.HEAP8.length > initialBytes) return;
    saved = modules.length;
    void store.save(pyodide);
  };
}
