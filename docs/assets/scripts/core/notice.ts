import { all, make } from "./dom";

const SHOWN_FOR_MS = 3500;

/** Shows a short message for a moment, and has screen readers say it. */
export function notify(text: string): void {
  const notice = make("div", { className: "ts-notice" }, text);
  // A modal dialog hides the page's own place for notices, so it may bring another.
  all(document, ".ts-notices").at(-1)?.append(notice);
  setTimeout(() => notice.remove(), SHOWN_FOR_MS);
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    prompt("The browser would not copy this. Copy it from here:", text);
  }
}

/** Opens the phone's share sheet, or copies the link where there is none. */
export async function shareLink(url: string, title: string): Promise<void> {
  if (!navigator.share) return copy(url, "Link copied");
  await navigator.share({ url, title }).catch((error: Error) => {
    if (error.name !== "AbortError") return copy(url, "Link copied");
  });
}
