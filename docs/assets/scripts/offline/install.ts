// The home page's offer to install the site as an app.
import { isInstalled } from "../core/device";
import { all } from "../core/dom";
import { onPage } from "../core/site";

let invitation: (Event & { prompt(): Promise<unknown> }) | undefined;

function paint(): void {
  for (const steps of all(document, ".ts-install")) steps.hidden = isInstalled();
  for (const button of all(document, "[data-install]")) {
    button.hidden = !invitation;
    button.onclick = () => {
      void invitation?.prompt();
      // The browser lets each invitation be shown once.
      invitation = undefined;
      paint();
    };
  }
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  invitation = event as typeof invitation;
  paint();
});
onPage(paint);
