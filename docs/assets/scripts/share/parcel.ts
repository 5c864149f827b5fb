// Something handed to another device, and its two written forms: a link and a file.
import { deflate, inflate } from "../core/deflate";
import { DAMAGED, isRecord, type Reading, readJson } from "../core/json";

const FORMAT = "tableside";
/** In the fragment, which is never sent to a server. Chat apps may add punctuation after it. */
const IN_LINK = /#share=([\w-]*)/;
/** A backup holds all that storage can, and quoting its texts makes them longer. */
export const LARGEST_FILE = 15_000_000;

export interface Parcel {
  /** Names the receiver. It never changes once released. */
  kind: string;
  /** Plain data that holds its own version, such as `Store.versioned` gives. */
  data: unknown;
}

export function writeFile({ kind, data }: Parcel): string {
  return JSON.stringify({ format: FORMAT, kind, data });
}

export function readFile(text: string): Reading<Parcel> {
  const json = readJson(text, LARGEST_FILE);
  if ("fault" in json) return json;
  const { format, kind, data } = isRecord(json.data) ? json.data : ({} as Record<string, unknown>);
  if (format === FORMAT && typeof kind === "string") return { data: { kind, data } };
  const reason =
    format === "tableside-encounter"
      ? "is an exported fight. Open it with Import in the tracker's menu"
      : "is not a Tableside backup or something shared from Tableside";
  return { fault: "unreadable", reason };
}

export async function writeFragment(parcel: Parcel): Promise<string> {
  const bytes = await deflate(writeFile(parcel));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#share=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function holdsParcel(link: string): boolean {
  return IN_LINK.test(link);
}

export async function readLink(link: string): Promise<Reading<Parcel>> {
  const base64 = (IN_LINK.exec(link)?.[1] ?? "").replaceAll("-", "+").replaceAll("_", "/");
  try {
    const text = await inflate(Uint8Array.from(atob(base64), (each) => each.charCodeAt(0)));
    return "fault" in text ? text : readFile(text.data);
  } catch {
    return DAMAGED;
  }
}
