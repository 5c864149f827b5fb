// Reads a QR code inside the app. An iPhone's own camera would open it in Safari instead.
import { showDialog } from "../core/dialog";
import { button, make } from "../core/dom";
import { root } from "../core/site";
import { isForThisSite, openPasted } from "./receive";

const BETWEEN_FRAMES_MS = 150;
const PER_FRAME_MS = 60;
const PER_PHOTO_MS = 2000;
/** In pixels. A photo is shrunk to this, since an iPhone refuses a canvas of its full size. */
const LONGEST_SIDE = 2400;
const LARGEST_PHOTO_MB = 50;
const CAMERA = { video: { facingMode: "environment", width: 1920, height: 1080 } };

/** Opens a dialog that looks for a code through the camera or in a photo, and opens what it holds. */
export function scanCode(): void {
  const video = make("video", { className: "share-camera", muted: true, playsInline: true });
  const status = make("p", { role: "status" }, "Starting the camera…");
  const picker = make("input", { type: "file", accept: "image/*", hidden: true });
  const ways = make(
    "div",
    { className: "ts-actions" },
    button("Use a photo", () => picker.click()),
  );
  const dialog = showDialog("Scan a QR code", video, status, ways, picker);
  const say = (text: string) => {
    // A screen reader would repeat it for each frame.
    if (status.textContent !== text) status.textContent = text;
  };

  const reader: Promise<typeof import("./read-code") | undefined> = import(
    new URL(SCANNER_MODULE, root).href
  ).catch(() => undefined);

  /** Returns whether the picture holds no code. */
  async function look(picture: ImageData, timeLimit: number): Promise<boolean> {
    const loaded = await reader;
    const text = loaded?.readCode(picture, timeLimit);
    if (!loaded) say("Scanning needs a connection once. Paste the link instead.");
    else if (text === undefined) return true;
    else if (!isForThisSite(text)) say("That code was not shared from this site.");
    else if (dialog.open) {
      dialog.close();
      await openPasted(text);
    }
    return false;
  }

  async function watch(): Promise<void> {
    const camera = await navigator.mediaDevices.getUserMedia(CAMERA);
    try {
      video.srcObject = camera;
      if (dialog.open) await video.play();
      say("Point the camera at the code on the other phone.");
      while (dialog.open) {
        const { videoWidth, videoHeight } = video;
        if (videoWidth) await look(pixels(video, videoWidth, videoHeight), PER_FRAME_MS);
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES_MS));
      }
    } finally {
      for (const track of camera.getTracks()) track.stop();
    }
  }

  picker.onchange = async () => {
    const file = picker.files?.[0];
    // So that choosing the same file again is a change.
    picker.value = "";
    if (!file) return;
    if (file.size > LARGEST_PHOTO_MB * 1e6) return say(`That file is over ${LARGEST_PHOTO_MB} MB.`);
    const photo = await createImageBitmap(file).catch(() => undefined);
    if (!photo) say("That file is not a picture that this browser can open.");
    else if (await look(pixels(photo, photo.width, photo.height), PER_PHOTO_MS)) {
      say("No code could be read in that photo. Try a closer, sharper one.");
    }
  };

  watch().catch(({ name }: Error) => {
    video.hidden = true;
    const why = name === "NotAllowedError" ? "was not allowed" : "could not be started";
    say(`The camera ${why}. You can use a photo or a screenshot of the code.`);
  });
}

function pixels(source: CanvasImageSource, width: number, height: number): ImageData {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  const canvas = make("canvas", size);
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(source, 0, 0, size.width, size.height);
  const picture = context.getImageData(0, 0, size.width, size.height);
  // Safari counts a canvas against its memory limit until it is emptied.
  canvas.width = 0;
  return picture;
}
