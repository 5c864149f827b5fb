// How the player view follows the GM's window: through storage, or by message while that is full.
import { root, storageKey } from "../core/site";
import { saved } from "./saved";

type Message = "ask" | { unsaved: string | null };

const channel = new BroadcastChannel(storageKey("player-view"));
let relayed: string | null = null;
let wasUnsaved = false;

export function openPlayerView(): void {
  // A window of its own can be dragged to another screen. Its name finds it the second time.
  open(new URL("players/", root), storageKey("player-view"), "popup,width=1280,height=720");
}

/** The GM's window calls this after each change. */
export function relay(): void {
  const unsaved = saved.state === "refused";
  if (unsaved || wasUnsaved) post({ unsaved: unsaved ? saved.text : null });
  wasUnsaved = unsaved;
}

export function askGm(): void {
  post("ask");
}

/** The save as the GM's window has it. */
export function gmText(): string | null {
  saved.follow();
  return relayed ?? saved.text;
}

export function onGmChange(listener: () => void): void {
  saved.onChange(() => {
    relayed = null;
    listener();
  });
  channel.addEventListener("message", ({ data }: MessageEvent<Message>) => {
    if (data === "ask") return relay();
    relayed = data.unsaved;
    listener();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

function post(message: Message): void {
  channel.postMessage(message);
}
