import { clientsClaim, copyResponse } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { download, whileDownloading } from "./download";
import type { Order, Progress } from "./messages";
import { cacheName } from "./store";

interface SiteFile {
  url: string;
  /** Null if the address already names the content. */
  revision: string | null;
  integrity?: string;
  /** In kilobytes, compressed as it travels. */
  size: number;
}

declare const LISTED: [url: string, sha256: string, size: number, namedByContent: 0 | 1][];
declare const self: ServiceWorkerGlobalScope;

const PARALLEL_DOWNLOADS = 6;
const PATIENCE_MS = 4000;

const FILES: SiteFile[] = LISTED.map(([url, sha256, size, namedByContent]) => ({
  url,
  size,
  revision: namedByContent ? null : sha256,
  // The sitemap only says which links may skip a reload, so any build's will do.
  integrity: url === "sitemap.xml" ? undefined : `sha256-${sha256}`,
}));

const root = new URL(self.registration.scope);
const precache = new PrecacheController({ cacheName: cacheName("files", root) });
precache.addToCacheList(FILES);
const keyOf = (file: SiteFile) => precache.getCacheKeyForURL(file.url) as string;

async function report(progress: Omit<Progress, "root">): Promise<void> {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(root.href)) page.postMessage({ ...progress, root: root.href });
  }
}

async function keep(file: SiteFile, cache: Cache): Promise<void> {
  if (await cache.match(keyOf(file))) return;
  const { url, integrity, revision } = file;
  const response = await download(url, { integrity, cache: revision ? "no-cache" : "default" });
  await cache.put(keyOf(file), response.redirected ? await copyResponse(response) : response);
}

/**
 * Fetches what the cache lacks, so an interrupted download resumes. Workbox's own install takes
 * one file at a time and cannot mend a copy that has lost files.
 */
async function complete(update: boolean): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const queue = FILES.filter((file) => !kept.has(keyOf(file)));
  const bytes = (files: SiteFile[]) => files.reduce((sum, file) => sum + file.size, 0);
  const total = bytes(FILES);
  let missing = bytes(queue);
  const tell = (state: Progress["state"]) => report({ state, share: 1 - missing / total, update });
  const work = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await tell("downloading");
      const next = file;
      await whileDownloading(keyOf(next), () => keep(next, cache));
      missing -= next.size;
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (!failure) return tell("complete");
  await tell(failure.reason.name === "QuotaExceededError" ? "full" : "interrupted");
  throw failure.reason;
}

/** The network goes first, because another site may live below this one's address. */
async function unknownPage(request: Request, url: URL): Promise<Response> {
  url.pathname += "/";
  if (precache.getCacheKeyForURL(`${url.pathname}index.html`)) return Response.redirect(url);
  const impatience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const online = await Promise.race([fetch(request).catch(() => undefined), impatience]);
  if (online) return online;
  const page = await precache.matchPrecache("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(complete(!!self.registration.active)));
// Drops the previous version's files from this site's cache, and touches no other.
self.addEventListener("activate", (event) => void precache.activate(event));
self.addEventListener("message", (event) => {
  const order: Order = event.data;
  if (order === "take-over") void self.skipWaiting();
  if (order === "verify") event.waitUntil(complete(false).catch(() => {}));
});
clientsClaim();

// Python's worker is fetching a file that the copy lacks, and watches it arrive.
self.addEventListener("fetch", (event) => {
  const { url, cache } = event.request;
  const isRuntime = url.startsWith(`${root.href}assets/python/`);
  if (isRuntime && cache === "no-cache") event.stopImmediatePropagation();
});
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
registerRoute(
  ({ request }) => request.mode === "navigate",
  ({ request, url }) => unknownPage(request, url),
);
