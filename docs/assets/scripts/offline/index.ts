import { root } from "../core/site";

addEventListener("load", () => navigator.serviceWorker?.register(new URL("sw.js", root)));
