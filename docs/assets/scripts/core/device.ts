// What the site is running in, for the few faults that no test of a feature reveals.

/** Opened from the home screen. An iPhone has a flag for it, and gets the display mode wrong. */
export function isInstalled(): boolean {
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === true || matchMedia("(display-mode: standalone)").matches;
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Every browser on iOS is the system's Safari inside, but only Safari gives its `Version`. */
export function safariVersion(): string | undefined {
  const { userAgent } = navigator;
  if (/Chrome\/|Android/.test(userAgent)) return undefined;
  const found = /Version\/([\d.]+).* Safari\//.exec(userAgent) ?? / OS (\d+_\d+)/.exec(userAgent);
  return found?.[1].replace("_", ".");
}

/** By number, so that 16.10 comes after 16.4. */
export function isOlder(version: string, than: string): boolean {
  const [major, minor = 0] = version.split(".").map(Number);
  const [leastMajor, leastMinor = 0] = than.split(".").map(Number);
  return major < leastMajor || (major === leastMajor && minor < leastMinor);
}
