// The one dialog that hands something to another phone.
import { showDialog } from "../core/dialog";
import { button, make } from "../core/dom";
import { root } from "../core/site";
import { download } from "../core/storage";
import { type Parcel, writeFile, writeFragment } from "./parcel";
import { pageFor } from "./receive";

/** Longer links do not survive most chat apps. */
const LONGEST_LINK = 8000;
/** Past this, the squares are too small on a phone's screen for another phone to read. */
const LONGEST_CODE = 1200;

/** `title` names the thing: "My screen", or a character's name. */
export async function share({ title, ...parcel }: Parcel & { title: string }): Promise<void> {
  const link = pageFor(parcel.kind).href + (await writeFragment(parcel));
  const save = button("Save as a file", () => {
    download(`tableside-${parcel.kind}.json`, writeFile(parcel));
  });
  const backup = make("a", { href: new URL("backup/", root).href }, "Backup and sharing");
  const hint = make(
    "p",
    { className: "share-hint" },
    "In the installed app, scan, paste or open it under ",
    backup,
    ".",
  );
  const ways = link.length > LONGEST_LINK ? fileOnly(save) : linkAndCode(link, title, save);
  showDialog(`Share ${title}`, ...ways, hint);
}

function fileOnly(save: HTMLElement): HTMLElement[] {
  return [make("p", {}, "This is too long for a link, so send it as a file."), save];
}

function linkAndCode(link: string, title: string, save: HTMLElement): HTMLElement[] {
  const box = make("input", { type: "text", readOnly: true, value: link, ariaLabel: "Link" });
  box.onfocus = () => box.select();
  const status = make("p", { role: "status", className: "share-status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "Link copied.";
    } catch {
      box.focus();
      status.textContent = "The browser would not copy it. Copy it from the box.";
    }
  };
  const send = () =>
    navigator
      .share({ url: link, title })
      .catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  const buttons = [button("Copy link", copy), save];
  if ("share" in navigator) buttons.unshift(button("Send link", send));
  buttons[0].classList.add("ts-button--primary");
  return [code(link, status), status, box, make("div", { className: "ts-actions" }, ...buttons)];
}

function code(link: string, status: HTMLElement): HTMLElement {
  const canvas = make("canvas", { className: "share-code", role: "img", ariaLabel: "QR code" });
  const without = (why: string) => {
    canvas.hidden = true;
    status.textContent = `${why} Send the link instead.`;
  };
  if (link.length > LONGEST_CODE) without("This is too long for a QR code.");
  else {
    status.textContent = "Point the other phone's camera at the code.";
    import(new URL(QR_MODULE, root).href).then(
      ({ drawCode }: typeof import("./qr")) => drawCode(canvas, link),
      () => without("The QR code needs a connection once."),
    );
  }
  return canvas;
}
