// Usage: service-worker.mjs SITE. Writes SITE/sw.js, which precaches everything else in SITE.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { getManifest } from "workbox-build";

const site = process.argv[2];
// Hosts read files such as `_headers`, `CNAME` and `netlify.toml` as their own settings and never
// serve them, so a copy that waited for one would never be complete. No page needs any of these.
const HOSTS_OWN = /^_|^[^/.]+$|^[^/]+\.(config|jsonc?|toml|txt|ya?ml)$/;
const { manifestEntries = [], warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["sw.js", "sitemap.xml.gz"],
  dontCacheBustURLsMatching: /^assets\/python\//,
  maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
});
if (warnings.length) throw new Error(warnings.join("\n"));

// Every update downloads this list, so it spells each hash once: the worker derives the rest.
const files = manifestEntries
  .filter(({ url }) => !HOSTS_OWN.test(url))
  .sort((a, b) => (a.url < b.url ? -1 : 1))
  .map(({ url, revision }) => {
    const content = readFileSync(`${site}/${url}`);
    const hash = createHash("sha256").update(content).digest("base64");
    const size = Math.ceil(gzipSync(content, { level: 1 }).length / 1000);
    return [url, hash, size, Number(revision === null)];
  });
await build({
  entryPoints: ["docs/assets/scripts/workers/service.ts"],
  outfile: `${site}/sw.js`,
  bundle: true,
  minify: true,
  define: { LISTED: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
});
