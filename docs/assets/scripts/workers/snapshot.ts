// Python's memory just after start-up, kept on the device so that later visits skip start-up.
// It is made here because it is many times the size of the runtime that it would ship with.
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
  async save(snapshot: Uint8Array<ArrayBuffer>): Promise<void> {
    await this.discard();
    await (await openCache(this.name))?.put(this.key, new Response(snapshot)).catch(() => {});
  }

  async discard(): Promise<void> {
    await self.caches?.delete(this.name).catch(() => {});
  }
}
