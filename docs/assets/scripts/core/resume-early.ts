// Stands in a page that has `resumes: true`, and shows a kept drawing before the site's scripts
// have loaded. `data-resume` names the drawing, and `data-resume-from` the stored texts whose list
// was given to `Resume.keep`.
import { drawingIn, SPARE } from "./drawings";

const build = new URL(document.currentScript?.dataset.build ?? "", location.href);
const host = document.querySelector<HTMLElement>("[data-resume]");

function read(name: string): string | null {
  try {
    return localStorage.getItem(`tableside:${new URL("../", build).pathname}:${name}`);
  } catch {
    return null;
  }
}

function hasStarted(element: Element): boolean {
  return customElements.get(element.localName) !== undefined;
}

if (host && !hasStarted(host)) {
  const { resume, resumeFrom = "" } = host.dataset;
  const html = drawingIn(read(SPARE + resume), build.href, resumeFrom.split(" ").map(read));
  if (html) host.innerHTML = html;
  // The element takes up the tap that is marked as waiting, once its script runs.
  host.addEventListener("click", ({ target }) => {
    if (hasStarted(host) || host.querySelector("[aria-busy]")) return;
    (target as Element).closest("button")?.setAttribute("aria-busy", "true");
  });
}
