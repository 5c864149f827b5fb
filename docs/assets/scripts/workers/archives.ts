// Python's modules come as xz, which is a third smaller than gzip and slower to unpack. So each
// archive is unpacked once, and kept on the device like that.
import { XzReadableStream } from "xz-decompress";
import { openCache, type RuntimeFile, runtimeFile } from "./runtime-files";
import { cacheName } from "./store";

/** The contents of each file, in order. Those that an earlier build unpacked are dropped. */
export async function unpacked(files: RuntimeFile[], root: URL): Promise<ArrayBuffer[]> {
  const cache = await openCache(cacheName("unpacked", root));
  const keyOf = ({ address }: RuntimeFile) => new URL(address, root).href;
  const contents = files.map(async (file) => {
    const kept = await cache?.match(keyOf(file));
    if (kept) return kept.arrayBuffer();
    const packed = await (await runtimeFile(file, root)).blob();
    const content = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
    for (const old of (await cache?.keys()) ?? []) {
      if (!files.map(keyOf).includes(old.url)) await cache?.delete(old);
    }
    // Full storage only means that the next start unpacks it again.
    cache?.put(keyOf(file), new Response(content)).catch(() => {});
    return content;
  });
  return Promise.all(contents);
}

export async function discardUnpacked(root: URL): Promise<void> {
  await self.caches?.delete(cacheName("unpacked", root)).catch(() => {});
}
