import { all, make } from "../core/dom";
import { onPage } from "../core/site";
import type { Progress } from "../workers/messages";

export type Status = Progress["state"] | "unavailable";

let current: { status: Status; share: number } | undefined;

function describe(status: Status, percent: number): string {
  return {
    downloading: `Saving for offline use: ${percent}%`,
    interrupted: `Offline download paused at ${percent}%. It resumes when there is signal.`,
    full: "Not saved for offline use: this device is out of storage.",
    complete: "Ready offline",
    unavailable: "This browser will not keep the site offline. Private windows often do not.",
  }[status];
}

/** For the home page's banner, which has one short line. */
function describeBriefly(status: Status, percent: number): string {
  return {
    downloading: `Offline copy: ${percent}%`,
    interrupted: `Offline copy paused at ${percent}%`,
    full: "No room for an offline copy",
    complete: "Ready offline",
    unavailable: "No offline copy here",
  }[status];
}

function paint(): void {
  if (!current) return;
  const { status, share } = current;
  for (const line of all(document, "[data-offline]")) {
    line.dataset.offline = status;
    const words = "brief" in line.dataset ? describeBriefly : describe;
    line.replaceChildren(words(status, Math.floor(share * 100)));
    if (status === "downloading") {
      line.append(make("progress", { value: share, ariaLabel: "Offline download" }));
    }
  }
}

export function showStatus(status: Status, share = 0): void {
  if (status === current?.status && Math.abs(share - current.share) < 0.01) return;
  current = { status, share };
  paint();
}

onPage(paint);
