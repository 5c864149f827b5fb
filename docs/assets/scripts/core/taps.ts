// A double tap acts once. The second tap is dropped by its time and place, not by its target,
// because the first often puts another control under the finger.

/** Nobody reads a new screen and decides on a tap in less time than this. */
const DOUBLE_TAP_MS = 300;
/** Less than a touch target, so that a quick tap on the next button along still counts. */
const FINGER_PX = 24;
const CONTROLS = "button, a[href], summary, [role=button]";
/** Controls that are meant to be tapped in a run: steppers, keypads and any that say so. */
const REPEATING = "[data-repeats], [data-step], [data-key]";

let last: { time: number; x: number; y: number; repeats: boolean } | undefined;

function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** A key press, or a script's `click()`, has no place on the screen and always counts. */
function isTap(event: MouseEvent): boolean {
  return event.detail > 0;
}

function isSecondTap(event: MouseEvent): boolean {
  if (!last || !isTap(event) || (last.repeats && isOn(event, REPEATING))) return false;
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  return event.timeStamp - last.time < DOUBLE_TAP_MS && distance < FINGER_PX;
}

/** How far down the screen the latest tap on a control was. */
export function lastTapHeight(): number | undefined {
  return last?.y;
}

// Otherwise a box that slid under the finger would take the focus and raise the keyboard.
addEventListener("mousedown", (event) => isSecondTap(event) && event.preventDefault(), true);

addEventListener(
  "click",
  (event) => {
    if (isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (isTap(event)) {
      const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
      last = isOn(event, CONTROLS) ? { ...tap, repeats: isOn(event, REPEATING) } : undefined;
    }
  },
  { capture: true },
);
