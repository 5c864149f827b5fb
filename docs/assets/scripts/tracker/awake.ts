// Keeps the screen on during a fight, also while the GM looks up a rule.
import { isInstalled, isIos, isOlder, safariVersion } from "../core/device";
import { Stored } from "../core/storage";

type Lock = Promise<WakeLockSentinel | undefined>;

const preference = new Stored("encounter-may-sleep");
let wanted = preference.read() === null;
let fighting = false;
let lock: Lock | undefined;

/** Before iOS 18.4 an installed app is granted the lock, and its screen sleeps all the same. */
const lockIsIdle = isIos() && isInstalled() && isOlder(safariVersion() ?? "0", "18.4");

export const canStayAwake = "wakeLock" in navigator && !lockIsIdle;

export function staysAwake(): boolean {
  return canStayAwake && wanted;
}

export function toggleAwake(): void {
  wanted = !wanted;
  preference.write(wanted ? null : "1");
  refresh();
}

export function setFighting(now: boolean): void {
  fighting = now;
  refresh();
}

function refresh(): void {
  if (!(staysAwake() && fighting && document.visibilityState === "visible")) {
    void lock?.then((held) => held?.release());
    lock = undefined;
    return;
  }
  if (lock) return;
  const forget = () => {
    if (lock === asked) lock = undefined;
    return undefined;
  };
  // A low battery can refuse the lock or take it back. The next tap asks again.
  const asked: Lock = navigator.wakeLock.request("screen").then((held) => {
    held.onrelease = forget;
    return held;
  }, forget);
  lock = asked;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", refresh);
