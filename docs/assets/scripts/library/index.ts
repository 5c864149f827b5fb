// Opens the library and the preview from the tracker.
import { receive } from "../share/receive";
import { chooseFile, offerImport, PARCEL } from "./files";
import { openLibrary } from "./library";
import { previewText } from "./preview";

receive(PARCEL, { page: "tracker/", open: offerImport });

addEventListener("click", ({ target }) => {
  const task = (target as Element).closest?.<HTMLElement>("[data-library]")?.dataset.library;
  if (task === "open") openLibrary();
  else if (task === "file") chooseFile({ side: "Foes" });
});

// The tracker sends this from its box, when that holds more than a plain roster.
addEventListener("previewroster", (event) => {
  const box = event.target as HTMLTextAreaElement;
  const onUsed = () => {
    box.value = "";
  };
  previewText(box.value, { side: (event as CustomEvent<string>).detail, onUsed });
});
