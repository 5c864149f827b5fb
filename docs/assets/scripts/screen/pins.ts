// What a screen is, and how a readable link spells one out.
import { newId } from "../core/ids";
import { DAMAGED, NEWER, type Reading } from "../core/json";

const VERSION = 1;
export const MOST_PINS = 100;
const ID = /^[\w-]+\.[\w-]+$/;

export interface Pin {
  /** Tells apart two pins of one calculator, and stays the same while its inputs change. */
  key: string;
  kind: "rule" | "calculator";
  id: string;
  /** A calculator's inputs, as the query string of its own page. */
  inputs: string;
}

export function newPin(kind: Pin["kind"], id: string, inputs = ""): Pin {
  return { key: newId(), kind, id, inputs };
}

export function alike(one: Pin, other: Pin): boolean {
  const inputs = (pin: Pin) => {
    const parameters = new URLSearchParams(pin.inputs);
    parameters.sort();
    return parameters.toString();
  };
  return one.kind === other.kind && one.id === other.id && inputs(one) === inputs(other);
}

/** `own`, then those of `others` that it lacks. They get new keys, which cannot clash. */
export function withPins(own: Pin[], others: Pin[]): Pin[] {
  const lacking = others.filter((pin) => !own.some((each) => alike(each, pin)));
  return [...own, ...lacking.map(({ kind, id, inputs }) => newPin(kind, id, inputs))];
}

/** Nothing, if the query shares no screen. Chat apps add parameters of their own. */
export function readLink(query: string): Reading<{ pins: Pin[] }> | undefined {
  const parameters = new URLSearchParams(query);
  const pins = [...parameters].flatMap(([kind, value]) => {
    const [id, ...inputs] = value.split("?");
    return kind === "rule" || kind === "calculator" ? [newPin(kind, id, inputs.join("?"))] : [];
  });
  const version = Number(parameters.get("v") ?? VERSION);
  if (version > VERSION) return NEWER;
  if (!pins.length) return undefined;
  return version === VERSION && arePins(pins) ? { data: { pins } } : DAMAGED;
}

export function arePins(pins: unknown): boolean {
  return (
    Array.isArray(pins) &&
    pins.length <= MOST_PINS &&
    pins.every(isPin) &&
    new Set(pins.map((pin) => pin.key)).size === pins.length
  );
}

function isPin(value: Partial<Pin> | null): value is Pin {
  return (
    (value?.kind === "rule" || value?.kind === "calculator") &&
    [value.key, value.id, value.inputs].every((each) => typeof each === "string") &&
    ID.test(value.id ?? "")
  );
}
