import { download, whileDownloading } from "./download";
import { cacheName } from "./store";

export interface RuntimeFile {
  address: string;
  integrity: string;
}

/** Undefined where storage is blocked or the address is not secure. Python runs all the same. */
export async function openCache(name: string): Promise<Cache | undefined> {
  return self.caches?.open(name).catch(() => undefined);
}

/** A file of the runtime, from the offline copy or else downloaded into it. */
export async function runtimeFile(file: RuntimeFile, root: URL): Promise<Response> {
  const url = new URL(file.address, root).href;
  const cache = await openCache(cacheName("files", root));
  // The service worker lets `no-cache` pass, or else it would hide the download's progress.
  const fromNetwork = () => download(url, { integrity: file.integrity, cache: "no-cache" });
  if (!cache) return fromNetwork();
  const onDevice = await cache.match(url);
  if (onDevice) return onDevice;
  return new Promise((deliver, fail) => {
    whileDownloading(url, async () => {
      const kept = await cache.match(url);
      if (kept) return deliver(kept);
      const response = await fromNetwork();
      // Delivered first, so that full storage does not keep Python from starting.
      deliver(response.clone());
      await cache.put(url, response);
    }).catch(fail);
  });
}
