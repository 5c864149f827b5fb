import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const FILES: { url: string; revision: string }[];

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
