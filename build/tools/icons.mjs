// Makes the styles that hold the drawing of each icon.
import { readFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import svgpath from "svgpath";

/** @param {string} drawing Its name at game-icons.net. */
function picture(drawing) {
  if (!icons.icons[drawing]) throw new Error(`game-icons.net has no icon named ${drawing}`);
  // Whole numbers on a grid of 512 are finer than any screen shows, and halve the download.
  const paths = [...icons.icons[drawing].body.matchAll(/ d="(.*?)"/g)].map(
    ([, outline]) => `%3Cpath d='${svgpath(outline).unarc().round(0).rel()}'/%3E`,
  );
  const svg = `%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'%3E${paths.join("")}%3C/svg%3E`;
  return `url("data:image/svg+xml,${svg}")`;
}

/**
 * Every element inherits an emblem, so those have to be there for the page's first styling. The
 * other icons can come later.
 * @param {string} file JSON: for each group of icons, the drawing of each name.
 */
export function iconStyles(file) {
  /** @type {Record<string, Record<string, string>>} */
  const groups = JSON.parse(readFileSync(file, "utf8"));
  /** @type {Record<string, string>} */
  const drawings = Object.assign({}, ...Object.values(groups));
  const rules = [...new Set(Object.values(drawings))].map((drawing) => {
    const names = Object.keys(drawings).filter((name) => drawings[name] === drawing);
    return `${names.map((name) => `[data-icon="${name}" i]`)}{--icon:${picture(drawing)}}`;
  });
  // Inside a book's `data-accent`, its emblem is at hand for whatever has no icon of its own.
  const emblems = Object.entries(groups.books).map(
    ([book, drawing]) => `[data-accent="${book}"]{--emblem:${picture(drawing)}}`,
  );
  const anyBook = `:root,[data-accent]{--emblem:${picture(drawings.book)}}`;
  const anyName = `[data-icon]{--icon:var(--icon-fallback,${picture(drawings.unknown)})}`;
  return { emblems: [anyBook, ...emblems].join("\n"), others: [anyName, ...rules].join("\n") };
}
