// The offline copy, which both workers fill. Names carry the site's path, because sites under one
// github.io origin share their caches.

export function cacheName(purpose: "files" | "snapshot" | "unpacked", root: URL): string {
  return `tableside-${purpose}:${root.pathname}`;
}
