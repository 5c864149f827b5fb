// What the installed app needs in place of the browser around it.
import { isInstalled } from "../core/device";
import { setUpBack } from "./back";
import { isLaunch, launch, rememberPlaces } from "./reopen";
import { offerWaysIn } from "./ways-in";

function setUp(): void {
  rememberPlaces();
  setUpBack();
  offerWaysIn();
}

const launched = isLaunch();
if (!isInstalled()) {
  // A computer moves the open tab into the app's window when it installs it.
  matchMedia("(display-mode: standalone)").addEventListener("change", setUp, { once: true });
} else if (!launched || launch() === "stays") setUp();
