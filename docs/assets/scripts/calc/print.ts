/** Prints one widget's answer. `print.css` hides the rest while the class is set. */
export function printOnly(widget: HTMLElement): void {
  widget.classList.add("ts-print-only");
  addEventListener("afterprint", () => widget.classList.remove("ts-print-only"), { once: true });
  print();
}
