// The screen on this device.
import { Store } from "../core/store";
import { alike, arePins, MOST_PINS, type Pin, withPins } from "./pins";

export const screenStore = new Store<{ pins: Pin[] }>({
  name: "screen",
  title: "My screen",
  noun: "screen",
  steps: [],
  empty: { pins: [] },
  isSound: ({ pins }) => arePins(pins),
  pastLimit: ({ pins }) =>
    pins.length > MOST_PINS ? `A screen holds ${MOST_PINS} pins. Remove some first.` : undefined,
  summary: ({ pins }) => (pins.length ? counted(pins) : ""),
  merge(mine, theirs) {
    const added = theirs.pins.filter((pin) => !mine.pins.some((own) => alike(own, pin)));
    const changes = added.length ? [`Adds ${counted(added)}`] : [];
    return { merged: { pins: withPins(mine.pins, added) }, changes };
  },
});

/** Returns whether the change was made. If not, the reader has been told why. */
export function changePins(change: (pins: Pin[]) => Pin[]): boolean {
  return screenStore.change(({ pins }) => ({ pins: change(pins) }));
}

/** Takes a pin off, and returns the way to put it back where it was. */
export function removePin(pin: Pin): (() => void) | undefined {
  const place = screenStore.data.pins.findIndex(({ key }) => key === pin.key);
  const without = (pins: Pin[]) => pins.filter(({ key }) => key !== pin.key);
  if (!changePins(without)) return undefined;
  return () =>
    changePins((pins) => [...without(pins).slice(0, place), pin, ...without(pins).slice(place)]);
}

function counted(pins: Pin[]): string {
  return pins.length === 1 ? "1 pin" : `${pins.length} pins`;
}
