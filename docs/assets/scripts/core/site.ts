export { onPage } from "./material";

/** The site's root. The bundle lives one folder below it. */
export const root = new URL("../", import.meta.url);

/** Adds to the current history entry's state, and may change its address. */
export function rewriteEntry(state: object, address?: string): void {
  try {
    history.replaceState({ ...history.state, ...state }, "", address);
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The next one makes up for it.
  }
}

/** Goes to an address as a tapped link would, so that Python stays up. */
export function navigate(address: string): void {
  const link = Object.assign(document.createElement("a"), { href: address, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
}

/** The id of the book whose page is open. */
export function currentBook(): string | undefined {
  return document.querySelector<HTMLElement>(".ts-page")?.dataset.book;
}

/** Sites under one github.io origin share their storage, so each key names its site. */
export function storageKey(name: string): string {
  return `tableside:${root.pathname}:${name}`;
}
