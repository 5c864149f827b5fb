// The screen on this device. Each change starts from what is stored now, so tabs add up.
import { notify } from "../core/notice";
import { Stored } from "../core/storage";
import { MOST_PINS, type Pin, type Reading, readSave, writeSave } from "./pins";

const SET_ASIDE = "screen-set-aside-";
const stored = new Stored("screen");
const listeners: (() => void)[] = [];
/** Pins that the browser refused to store. They last as long as this tab. */
let unsaved: Pin[] | undefined;

stored.onChange(announce);

export function readScreen(): Reading {
  return unsaved ? { pins: unsaved } : readSave(stored.read());
}

export function isUnsaved(): boolean {
  return unsaved !== undefined;
}

export function savedText(): string {
  return stored.read() ?? "";
}

/** Runs after each change, in this tab or another. */
export function onScreenChange(listener: () => void): void {
  listeners.push(listener);
}

/** Returns whether the change was made. If not, the reader has been told why. */
export function changeScreen(change: (pins: Pin[]) => Pin[]): boolean {
  const reading = readScreen();
  if ("fault" in reading) {
    notify("Your saved screen cannot be read. Open My screen to see why.");
    return false;
  }
  const pins = change(reading.pins);
  if (pins.length > MOST_PINS) {
    notify(`A screen holds ${MOST_PINS} pins. Remove some first.`);
    return false;
  }
  const saved = stored.write(writeSave(pins));
  if (!saved && !unsaved)
    notify("This browser would not save your screen. It lasts for this visit.");
  unsaved = saved ? undefined : pins;
  announce();
  return true;
}

/** Makes room for a new screen, without losing a save that cannot be read. */
export function setSaveAside(): void {
  if (new Stored(SET_ASIDE + Date.now()).write(savedText())) stored.write(null);
  else notify("There is no room to keep a copy, so the save was left as it is.");
  announce();
}

export function savesSetAside(): Stored[] {
  return Stored.startingWith(SET_ASIDE);
}

function announce(): void {
  for (const listener of listeners) listener();
}
