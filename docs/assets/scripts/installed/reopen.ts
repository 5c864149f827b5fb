// A phone closes an app that has been out of sight for a while, and starts it again at its home
// page. This takes it back to where it was, with the home page one step behind.
import { isRecord, readJson } from "../core/json";
import { isArriving, onHistoryWrite, onPage } from "../core/material";
import { rewriteEntry, root, storageKey } from "../core/site";
import { Stored } from "../core/storage";
import { holdsParcel } from "../share/parcel";

const RUNNING = storageKey("running");
const lastPlace = new Stored("last-place");

interface Place {
  /** From the site's root, with a calculator's inputs. */
  address: string;
  /** As `core/place.ts` keeps them in history. */
  y?: number;
  open?: string[];
}

/** Whether this is the window's first page. Ask once. */
export function isLaunch(): boolean {
  try {
    const first = sessionStorage.getItem(RUNNING) === null;
    sessionStorage.setItem(RUNNING, "1");
    return first;
  } catch {
    // With storage blocked there is no place to return to.
    return false;
  }
}

/** The app's history starts here, so Back has nowhere to go. */
export function isAtStart(): boolean {
  return history.state?.start === true || history.length === 1;
}

/** A link that opened the app wins over the last place. */
export function launch(): "stays" | "leaves" {
  const asked = location.href.slice(root.href.length);
  const { address, y, open } = asked ? ({ address: asked } as Place) : storedPlace();
  rewriteEntry({ start: true }, root.href);
  if (!address) return "stays";
  history.pushState({ y, open }, "", root.href + address);
  if (asked) {
    // Tells the layers which entry they are on.
    rewriteEntry({});
    return "stays";
  }
  document.body.hidden = true;
  location.reload();
  return "leaves";
}

function storedPlace(): Place {
  const json = readJson(lastPlace.read() ?? "");
  const { address, y, open } = "data" in json && isRecord(json.data) ? json.data : ({} as Place);
  if (typeof address !== "string") return { address: "" };
  return typeof y === "number" && Array.isArray(open) ? { address, y, open } : { address };
}

/** As the reader moves, since a phone gives no notice before it closes an app. */
export function rememberPlaces(): void {
  const remember = () => {
    if (isArriving() || holdsParcel(location.href)) return;
    const { y, open } = history.state ?? {};
    const place: Place = { address: location.href.slice(root.href.length), y, open };
    lastPlace.write(JSON.stringify(place));
  };
  onPage(remember);
  onHistoryWrite(remember);
}
