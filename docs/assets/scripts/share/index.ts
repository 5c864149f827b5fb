import { onPage, onSamePage } from "../core/material";
import { openArrived } from "./receive";

// After a pause, so that every feature has registered its receiver and set up its page.
const openSoon = () => setTimeout(openArrived);

onPage(openSoon);
onSamePage(openSoon);
