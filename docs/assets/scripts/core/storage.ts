import { SPARE } from "./drawings";
import { storageKey } from "./site";

/** One named text in this site's storage. Nothing here throws, whatever the browser allows. */
export class Stored {
  private readonly key: string;

  constructor(readonly name: string) {
    this.key = storageKey(name);
  }

  /** Everything stored under a name that starts like this. */
  static startingWith(prefix: string): Stored[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(storageKey(prefix)))
        .sort()
        .map((key) => new Stored(key.slice(storageKey("").length)));
    } catch {
      return [];
    }
  }

  read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  /** `null` removes the text. Returns whether the browser allowed it. */
  write(text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      return true;
    } catch {
      const spare = text === null || this.name.startsWith(SPARE) ? [] : Stored.startingWith(SPARE);
      return spare.length > 0 && spare.every((each) => each.write(null)) && this.write(text);
    }
  }

  /** Runs when another tab changes the text. */
  onChange(listener: () => void): void {
    addEventListener("storage", ({ key }) => {
      if (key === this.key || key === null) listener();
    });
  }
}

/** Hands the reader a text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  // Not added to the page, where instant navigation would take the click.
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
