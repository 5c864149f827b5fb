import { onPage } from "../core/site";
import { WeaponTable } from "./table";

let shown: WeaponTable | undefined;

onPage(() => {
  const form = document.querySelector<HTMLFormElement>("#weapon-table ~ .armory-filters form");
  if (form !== shown?.form) shown = form ? new WeaponTable(form) : undefined;
});

// Material swaps no page for a link that changes only the query.
location$.subscribe((address) => {
  if (!address.hash) setTimeout(() => shown?.followAddress());
});
