// Downloads that give up when the signal dies, for both workers. A browser by itself waits for
// minutes on a connection that has gone quiet, as a phone's does at the edge of a cell.

/** How long nothing may arrive before a download is given up. A slow one takes its time. */
const STALL_MS = 15_000;
/** How long nothing may arrive before a download is taken over from whoever is making it. */
const TAKE_OVER_MS = 8000;

/** Python's worker replaces `fetch` once it has its files. */
const send = fetch.bind(self);

export class DownloadError extends Error {}

// Any download's bytes count for all of them, since a server may send one file after another.
const arrivals = new BroadcastChannel("tableside-downloads");
const watchers = new Set<() => void>();

function onArrival(): void {
  for (const restart of watchers) restart();
}
arrivals.onmessage = onArrival;

/** Calls `then` once nothing has arrived for `ms`. Returns a function that stops the wait. */
function afterSilence(ms: number, then: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = () => {
    clearTimeout(timer);
    watchers.delete(restart);
  };
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      stop();
      then();
    }, ms);
  };
  watchers.add(restart);
  restart();
  return stop;
}

/**
 * A response whose body has arrived whole. The hash keeps a cut-off file, a Wi-Fi sign-in page or
 * a file of another build from being stored. `fetch` could check it, but then shows no progress.
 */
export async function download(
  url: string,
  { integrity, cache }: Pick<RequestInit, "integrity" | "cache">,
): Promise<Response> {
  const stalled = new AbortController();
  const stopWaiting = afterSilence(STALL_MS, () => stalled.abort());
  try {
    const response = await send(url, { cache, signal: stalled.signal });
    if (response.ok && (await matches(await bodyOf(response.clone()), integrity))) return response;
  } catch {
    // Browsers word a lost connection in many ways, and none is for a player.
  } finally {
    stopWaiting();
  }
  const what = stalled.signal.aborted ? "stalled" : "failed or was cut off";
  throw new DownloadError(`a download ${what}`);
}

async function bodyOf(response: Response): Promise<ArrayBuffer> {
  const announce = new TransformStream({
    transform(piece, onward) {
      arrivals.postMessage(null);
      onArrival();
      onward.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(announce)).arrayBuffer();
}

async function matches(body: ArrayBuffer, integrity?: string): Promise<boolean> {
  // An address without HTTPS has no hashes, and stores nothing either.
  if (!integrity || !crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * Python's worker and the service worker want the runtime at the same moment on a first visit,
 * and not every browser lets them share a download. Whoever holds the lock fetches for both.
 * A holder that has gone quiet, such as a tab that the phone put to sleep, loses it.
 */
export function whileDownloading<T>(url: string, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const request = (options: LockOptions) =>
      navigator.locks
        .request(url, options, () => {
          stopWaiting();
          return work().then(resolve, reject);
        })
        // Leaving the queue, or losing the lock, is reported as this.
        .catch((error: Error) => error.name === "AbortError" || reject(error));
    const inQueue = new AbortController();
    const stopWaiting = afterSilence(TAKE_OVER_MS, () => {
      inQueue.abort();
      void request({ steal: true });
    });
    void request({ signal: inQueue.signal });
  });
}
