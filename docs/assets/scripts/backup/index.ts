import { backedUp } from "../core/backed-up";
import { onPage } from "../core/site";
import { receive } from "../share/receive";
import { draw, preview, setUp } from "./view";

receive("backup", { page: "backup/", open: preview });

// Features declare their stores as they load, some of them after this one.
queueMicrotask(() => {
  for (const { save } of backedUp) save.onChange(draw);
  onPage(() => {
    const page = document.querySelector<HTMLElement>(".backup");
    if (page) setUp(page);
  });
});
