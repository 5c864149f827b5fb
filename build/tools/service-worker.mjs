// Usage: service-worker.mjs SITE. Writes SITE/sw.js, which precaches everything else in SITE.
import { build } from "esbuild";
import { getManifest } from "workbox-build";

const site = process.argv[2];
const { manifestEntries, warnings } = await getManifest({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["sw.js", "sitemap.xml.gz"],
  maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
});
if (warnings.length) throw new Error(warnings.join("\n"));
await build({
  entryPoints: ["docs/assets/scripts/workers/service.ts"],
  outfile: `${site}/sw.js`,
  bundle: true,
  minify: true,
  define: { FILES: JSON.stringify(manifestEntries), "process.env.NODE_ENV": '"production"' },
});
