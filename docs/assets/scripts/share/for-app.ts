// An iPhone opens every link in Safari, even when the app is installed, and cannot say if it is.
import { isInstalled, isIos } from "../core/device";
import { button, one } from "../core/dom";
import { copy } from "../core/notice";
import { message } from "../core/store-messages";

let shown: HTMLElement | undefined;

/** By now the address bar has lost what was shared, so the link is offered here. */
export function offerCopyForApp(link: string): void {
  if (!isIos() || isInstalled()) return;
  shown?.remove();
  shown = message(
    "Using the Home Screen app? It cannot see what you keep here. Copy this link, and paste it " +
      "on the app's Backup and sharing page.",
    button("Copy the link", () => copy(link, "Link copied")),
  );
  one(document, ".ts-page").prepend(shown);
}
