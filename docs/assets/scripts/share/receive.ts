// Takes a link or a file to the feature that it is for.
import { showDialog } from "../core/dialog";
import { make } from "../core/dom";
import { type Fault, NEWER, type Reading } from "../core/json";
import { isArriving, swapPage } from "../core/material";
import { notify } from "../core/notice";
import { navigate, rewriteEntry, root } from "../core/site";
import { offerCopyForApp } from "./for-app";
import { holdsParcel, LARGEST_FILE, type Parcel, readFile, readLink } from "./parcel";

export interface Receiver {
  /** Where it is shown, from the site's root: "screen/". */
  page: string;
  /**
   * Runs once that page is on show. The data may be anything, so check it and return any fault.
   * Show what came, and store nothing until the reader agrees.
   */
  open(data: unknown): Fault | undefined | Promise<Fault | undefined>;
}

type Source = "link" | "file";

const SLOW_MS = 400;

const receivers = new Map<string, Receiver>();
/** A parcel that waits for its receiver's page to arrive. */
let waiting: { parcel: Parcel; source: Source } | undefined;
/** One arrival can be announced twice, as a new address and as a new page. */
let unpacking: string | undefined;
let refusal: HTMLDialogElement | undefined;

/** Call it when the feature's module loads. */
export function receive(kind: string, receiver: Receiver): void {
  receivers.set(kind, receiver);
}

export function pageFor(kind: string): URL {
  return new URL(receivers.get(kind)?.page ?? "", root);
}

export async function openFile(file: File): Promise<void> {
  if (file.size <= LARGEST_FILE) await deliver(readFile(await file.text()), "file");
  else refuse("file", `is larger than ${LARGEST_FILE / 1_000_000} MB`);
}

/** Whether `openPasted` has a use for the text. */
export function isForThisSite(text: string): boolean {
  return holdsParcel(text) || text.startsWith(root.href);
}

/** A link may come with words around it, or broken over lines. */
export async function openPasted(text: string): Promise<void> {
  const link = /https?:\/\/\S+/.exec(text)?.[0] ?? "";
  if (holdsParcel(text)) {
    const whole = await readLink(text);
    await deliver("data" in whole ? whole : await readLink(text.replace(/\s/g, "")), "link");
  } else if (link.startsWith(root.href)) navigate(link);
  else refuse("link", "is not one that was shared from this site");
}

/** Delivers what the address holds, or what waited for this page. */
export async function openArrived(): Promise<void> {
  if (isArriving()) return;
  const came = waiting;
  const address = location.href;
  waiting = undefined;
  if (came && isOnPage(came.parcel.kind)) await deliver({ data: came.parcel }, came.source);
  else if (holdsParcel(address) && address !== unpacking) {
    unpacking = address;
    const reading = await readLink(address);
    unpacking = undefined;
    if (location.href !== address) return;
    // A reload should not offer it a second time, unless it may open after an update.
    rewriteEntry({}, address.split("#")[0]);
    const fault = await deliver(reading, "link");
    if (fault?.fault === "newer") rewriteEntry({}, address);
    if (!fault) offerCopyForApp(address);
  }
}

function isOnPage(kind: string): boolean {
  return pageFor(kind).pathname === location.pathname;
}

async function deliver(reading: Reading<Parcel>, source: Source): Promise<Fault | undefined> {
  // A receiver may have to wait for Python.
  const slow = setTimeout(notify, SLOW_MS, `Opening the ${source}…`);
  const fault = "fault" in reading ? reading : await handOver(reading.data, source);
  clearTimeout(slow);
  if (fault) refuse(source, fault.reason);
  return fault;
}

async function handOver(parcel: Parcel, source: Source): Promise<Fault | undefined> {
  const receiver = receivers.get(parcel.kind);
  if (!receiver) return NEWER;
  if (isOnPage(parcel.kind)) return receiver.open(parcel.data);
  waiting = { parcel, source };
  swapPage(pageFor(parcel.kind));
  return undefined;
}

function refuse(source: Source, reason: string): void {
  const why = make("p", {}, `This ${source} ${reason}. Nothing on this device has changed.`);
  refusal?.remove();
  refusal = showDialog(`The ${source} was not opened`, why);
}
