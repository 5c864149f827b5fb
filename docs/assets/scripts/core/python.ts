import type { Call, Reply } from "../workers/messages";
import { root } from "./site";

/** Python could not be downloaded or started. The next call tries again. */
export class StartError extends Error {}

interface Waiting {
  resolve(json: string): void;
  reject(error: Error): void;
}

/** For the worker's own small script. The worker watches its other downloads itself. */
const ARRIVAL_MS = 30_000;

const waiting = new Map<number, Waiting>();
let worker: Worker | undefined;
let calls = 0;
let patience = 0;

/** Starts the one worker, which outlives navigation, unless it is running. */
export function startPython(): Worker {
  if (worker) return worker;
  worker = window.earlyPython ?? new Worker(new URL(PYTHON_WORKER, root), { type: "module" });
  window.earlyPython = undefined;
  worker.onerror = () => stopPython("its files could not be loaded");
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data === "hello") return clearTimeout(patience);
    if ("fatal" in data) return stopPython(data.fatal);
    if ("json" in data) waiting.get(data.id)?.resolve(data.json);
    else waiting.get(data.id)?.reject(new Error(data.error));
    waiting.delete(data.id);
  };
  worker.postMessage("hello");
  patience = window.setTimeout(stopPython, ARRIVAL_MS, "a download stalled");
  return worker;
}

/** Ends the worker and fails the calls that wait for it. */
export function stopPython(reason: string): void {
  clearTimeout(patience);
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(new StartError(reason));
  waiting.clear();
}

/** Calls `handle(request, site)` in the module `tableside.<module>`. Replies keep their order. */
export async function callPython<T>(module: string, request: object): Promise<T> {
  const call: Call = { id: ++calls, module, json: JSON.stringify(request) };
  const reply = new Promise<string>((resolve, reject) => waiting.set(call.id, { resolve, reject }));
  startPython().postMessage(call);
  return JSON.parse(await reply);
}

/** Seeds one roll. Python keeps no random state, so its answers depend on the request alone. */
export function rollSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
