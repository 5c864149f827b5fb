// Keeps the field that is being typed in clear of the answer, which sticks above the keyboard.
import { onKeyboard } from "../core/keyboard";

const GAP = 6;

function uncover(field: HTMLElement): void {
  const answer = field.closest("tableside-calc")?.querySelector(".calc-output");
  if (!answer) return;
  const covered = field.getBoundingClientRect().bottom + GAP - answer.getBoundingClientRect().top;
  if (covered > 0) scrollBy({ top: covered, behavior: "instant" });
}

// An answer that gains a line would cover the field again.
const growth = new ResizeObserver(() => {
  if (!document.documentElement.hasAttribute("data-keyboard")) growth.disconnect();
  else if (document.activeElement?.closest(".calc-form"))
    uncover(document.activeElement as HTMLElement);
});

onKeyboard((field) => {
  growth.disconnect();
  const answer = field.closest("tableside-calc")?.querySelector(".calc-output");
  // Observing reports the present size too, once the page is laid out for the keyboard.
  if (answer) growth.observe(answer);
});
