import { cacheName, whileDownloading } from "./store";

const download = fetch.bind(self);

async function fromNetwork(url: string): Promise<Response> {
  const response = await download(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Undefined where storage is blocked or the address is not secure. Python runs all the same. */
export async function openCache(name: string): Promise<Cache | undefined> {
  return self.caches?.open(name).catch(() => undefined);
}

/** A file of the runtime, from the offline copy or else downloaded into it. */
export async function runtimeFile(path: string, root: URL): Promise<Response> {
  const url = new URL(path, root).href;
  const cache = await openCache(cacheName("files", root));
  if (!cache) return fromNetwork(url);
  return new Promise((deliver, fail) => {
    whileDownloading(url, async () => {
      const kept = await cache.match(url);
      if (kept) return deliver(kept);
      const response = await fromNetwork(url);
      // Delivered before it is stored, so that the wasm compiles as it arrives.
      deliver(response.clone());
      await cache.put(url, response);
    }).catch(fail);
  });
}

export function inflated(response: Response): Response {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}
