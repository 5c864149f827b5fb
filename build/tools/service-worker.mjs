// Usage: service-worker.mjs SITE. Writes SITE/sw.js, which precaches everything else in SITE.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { getManifest } from "workbox-build";

const site = process.argv[2];
const { manifestEntries = [], warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["sw.js", "sitemap.xml.gz"],
  dontCacheBustURLsMatching: /^assets\/python\//,
  maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
});
if (warnings.length) throw new Error(warnings.join("\n"));

const files = manifestEntries.map((entry) => {
  const content = readFileSync(`${site}/${entry.url}`);
  const hash = createHash("sha256").update(content).digest("base64");
  return {
    ...entry,
    size: gzipSync(content, { level: 1 }).length,
    // The sitemap only says which links may skip a reload, so any build's will do.
    integrity: entry.url === "sitemap.xml" ? undefined : `sha256-${hash}`,
  };
});
await build({
  entryPoints: ["docs/assets/scripts/workers/service.ts"],
  outfile: `${site}/sw.js`,
  bundle: true,
  minify: true,
  define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
});
