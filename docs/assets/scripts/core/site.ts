/** The site's root. The bundle lives one folder below it. */
export const root = new URL("../", import.meta.url);

/** Runs now and after each navigation, which swaps the page without reloading scripts. */
export function onPage(setUp: () => void): void {
  document$.subscribe(setUp);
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
