// A fight as a file.
import { make } from "../core/dom";
import { download } from "../core/storage";

const LARGEST_FILE = 5_000_000;

export function downloadFight(text: string): void {
  download("tableside-fight.json", text);
}

export function chooseFile(open: (text: string) => void, refuse: (reason: string) => void): void {
  const picker = make("input", { type: "file", accept: ".json,application/json" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) refuse("That file is over 5 MB, too large to be a fight.");
    else open(await file.text());
  };
  picker.click();
}
