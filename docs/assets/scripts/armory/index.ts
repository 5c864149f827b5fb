import { onSamePage } from "../core/material";
import { onPage } from "../core/site";
import { WeaponTable } from "./table";

let shown: WeaponTable | undefined;

onPage(() => {
  const form = document.querySelector<HTMLFormElement>("#weapon-table ~ .armory-filters form");
  if (form !== shown?.form) shown = form ? new WeaponTable(form) : undefined;
});

onSamePage((address) => address.hash || shown?.followAddress());
