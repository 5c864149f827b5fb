// The offline copy, which both workers fill. Names carry the site's path, because sites under one
// github.io origin share their caches.

export function cacheName(purpose: "files" | "snapshot", root: URL): string {
  return `tableside-${purpose}:${root.pathname}`;
}

/**
 * Python's worker and the service worker want the runtime at the same moment on a first visit,
 * and not every browser lets them share a download. Whoever holds the lock fetches for both.
 */
export function whileDownloading<T>(url: string, download: () => Promise<T>): Promise<T> {
  return navigator.locks.request(url, download) as Promise<T>;
}
