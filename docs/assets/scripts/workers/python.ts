import { loadPyodide } from "pyodide";
import type { Call, Reply } from "./messages";

declare const RUNTIME: Record<"glue" | "wasm" | "library" | "engine", string> & { info: object };

const root = new URL("../", import.meta.url);
const address = (path: string) => new URL(path, root).href;
const reply = (message: Reply) => postMessage(message);
const fail = (error: Error) => reply({ fatal: error.message });

async function inflated(path: string): Promise<Blob> {
  const response = await fetch(address(path));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function start(): Promise<(module: string, json: string) => string> {
  // Pyodide only logs a wasm file that is blocked or cut off, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
  const [library, engine, glue] = await Promise.all([
    inflated(RUNTIME.library),
    inflated(RUNTIME.engine),
    import(address(RUNTIME.glue)),
  ]);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", address(RUNTIME.wasm)).href,
    stdLibURL: URL.createObjectURL(library),
    createPyodideModule: glue.default,
    lockFileContents: JSON.stringify({ info: RUNTIME.info, packages: {} }),
    packageBaseUrl: root.href,
  });
  pyodide.FS.writeFile("/engine.zip", new Uint8Array(await engine.arrayBuffer()));
  return pyodide.runPython(`
import sys, zipimport
sys.path.append("/engine.zip")
from tableside.browser import Site
lambda root: Site.from_manifest(zipimport.zipimporter("/engine.zip").get_data("site.json"), root).call
`)(root.pathname);
}

const python = start();
python.catch(fail);

self.onmessage = async ({ data: { id, module, json } }: MessageEvent<Call>) => {
  const call = await python.catch(() => undefined);
  try {
    if (call) reply({ id, json: call(module, json) });
  } catch (error) {
    reply({ id, error: String(error) });
  }
};
