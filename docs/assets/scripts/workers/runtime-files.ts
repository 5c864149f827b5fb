import { cacheName, whileDownloading } from "./store";

export interface RuntimeFile {
  address: string;
  integrity: string;
}

const download = fetch.bind(self);

/** The hash keeps a cut-off file, or a Wi-Fi sign-in page, from being stored as the runtime. */
async function fromNetwork(url: string, integrity: string): Promise<Response> {
  return download(url, { integrity }).catch(() => {
    throw new Error("a download failed or was cut off");
  });
}

/** Undefined where storage is blocked or the address is not secure. Python runs all the same. */
export async function openCache(name: string): Promise<Cache | undefined> {
  return self.caches?.open(name).catch(() => undefined);
}

/** A file of the runtime, from the offline copy or else downloaded into it. */
export async function runtimeFile(file: RuntimeFile, root: URL): Promise<Response> {
  const url = new URL(file.address, root).href;
  const cache = await openCache(cacheName("files", root));
  if (!cache) return fromNetwork(url, file.integrity);
  return new Promise((deliver, fail) => {
    whileDownloading(url, async () => {
      const kept = await cache.match(url);
      if (kept) return deliver(kept);
      const response = await fromNetwork(url, file.integrity);
      // Delivered first, so that full storage does not keep Python from starting.
      deliver(response.clone());
      await cache.put(url, response);
    }).catch(fail);
  });
}

export function inflated(response: Response): Response {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}
