import { onGmChange } from "../tracker/relay";
import { PlayerView } from "./view";

customElements.define("tableside-players", PlayerView);

onGmChange(() => document.querySelector<PlayerView>("tableside-players")?.refresh());
