import { loadPyodide } from "pyodide";
import { discardUnpacked, unpacked } from "./archives";
import { DownloadError } from "./download";
import { whenIdle } from "./idle";
import type { Call, Reply } from "./messages";
import { type RuntimeFile, runtimeFile } from "./runtime-files";
import { renewal, SnapshotStore } from "./snapshot";

declare const RUNTIME: Record<"glue" | "wasm" | "library" | "engine", RuntimeFile> & {
  info: object;
};

type Python = (module: string, json: string) => string;

const root = new URL("../", import.meta.url);
const snapshots = new SnapshotStore(root, import.meta.url);
const reply = (message: Reply) => postMessage(message);

async function fail(error: Error): Promise<void> {
  // In case what was kept on the device was the cause, the retry goes without it.
  if (!(error instanceof DownloadError)) {
    await Promise.all([snapshots.discard(), discardUnpacked(root)]);
  }
  reply({ fatal: error.message });
}

/** Pyodide only logs wasm that this browser cannot compile, and then waits for ever. */
function reportWasmFailure(): void {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
}

async function start(kept?: Promise<ArrayBuffer | undefined>): Promise<Python> {
  const [wasm, glue, [library, engine], snapshot] = await Promise.all([
    runtimeFile(RUNTIME.wasm, root),
    runtimeFile(RUNTIME.glue, root).then(async (file) => {
      return import(URL.createObjectURL(await file.blob()));
    }),
    unpacked([RUNTIME.library, RUNTIME.engine], root),
    kept,
  ]);
  // Pyodide takes these two files by address only. This hands it the ones already in hand.
  self.fetch = (async (url) =>
    String(url).endsWith(".wasm") ? wasm : new Response(library)) as typeof fetch;
  const pyodide = await loadPyodide({
    indexURL: root.href,
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info: RUNTIME.info, packages: {} }),
    packageBaseUrl: root.href,
    _loadSnapshot: snapshot,
    _makeSnapshot: true,
  });
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(engine));
  if (!snapshot) {
    pyodide.runPython(`
import sys, zipimport
sys.path.append("/engine.zip")
import tableside.core.dice.odds, tableside.html.figures.charts, tableside.browser.warm_up
from tableside.browser.site import Site
manifest = zipimport.zipimporter("/engine.zip").get_data("site.json")
call = Site.from_manifest(manifest, ${JSON.stringify(root.pathname)}).call
del manifest
`);
    void snapshots.save(pyodide);
  }
  const call = pyodide.globals.get("call");
  const renewSnapshot = renewal(snapshots, pyodide);
  const warmUpLater = whenIdle(() => {
    const { finished } = JSON.parse(call("warm_up", "{}"));
    if (finished) renewSnapshot();
    return finished;
  });
  return (module, json) => {
    const answer = call(module, json);
    warmUpLater();
    return answer;
  };
}

reportWasmFailure();
const kept = snapshots.load();
const python = start(kept).catch(async (error) => {
  // A damaged snapshot only costs an ordinary start.
  if (!(error instanceof DownloadError) && (await kept)) return start();
  throw error;
});
python.catch(fail);

self.onmessage = async ({ data }: MessageEvent<Call | "hello">) => {
  if (data === "hello") return reply("hello");
  const { id, module, json } = data;
  const call = await python.catch(() => undefined);
  try {
    if (call) reply({ id, json: call(module, json) });
  } catch (error) {
    // Anything but a Python exception means that the interpreter itself is gone.
    if ((error as Error).name === "PythonError") reply({ id, error: String(error) });
    else void fail(error as Error);
  }
};
