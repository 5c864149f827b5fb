export interface Call {
  id: number;
  module: string;
  json: string;
}

/** `hello` answers the page's own, which shows that the worker's script has arrived. */
export type Reply =
  "hello" | { id: number; json: string } | { id: number; error: string } | { fatal: string };

/** What the service worker tells every open page about the offline copy. */
export interface Progress {
  state: "downloading" | "interrupted" | "full" | "complete";
  /** From 0 to 1. */
  share: number;
  /** Whether this is a new version, downloading while the old one is in use. */
  update: boolean;
  /** Whose copy: a site below another one hears from both. */
  root: string;
}

/** `verify` fetches whatever the copy lacks; `take-over` switches to a finished update. */
export type Order = "verify" | "take-over";
