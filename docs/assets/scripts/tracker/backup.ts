// The fight's part in a backup. Two fights cannot be merged, so the backup's takes the place of
// this device's, as an imported file does.
import { backedUp } from "../core/backed-up";
import type { Fault } from "../core/json";
import { callPython, rollSeed } from "../core/python";
import type { Reply, Request } from "./protocol";
import { saved } from "./saved";

function unfit(reason: string): Fault {
  return { fault: "unreadable", reason };
}

backedUp.push({
  save: saved,
  title: "Tracker",
  summary: () => (saved.text === null ? "" : "A fight and its party"),
  async plan(theirs) {
    const mine = saved.text;
    const action = { do: "import", text: theirs };
    const request: Request = { save: mine, sheet: "", kept: [], seed: rollSeed(), action };
    const reply = await callPython<Reply>("tracker", request).catch(() => undefined);
    if (!reply) return unfit("needs Python, which could not start. Try again with a connection");
    if (reply.error) return unfit(`cannot be used. ${reply.error.replace(/\.$/, "")}`);
    if (!reply.save)
      return unfit("would replace a save that cannot be read. Open the tracker first");
    // With no fight to step back to, the backup's own undo history is kept.
    if (mine === null)
      return { data: { merged: theirs, changes: ["Adds the fight and its party"] } };
    const change = "Replaces this device's fight and party. The tracker's Undo brings them back";
    return { data: { merged: reply.save, changes: reply.save === mine ? [] : [change] } };
  },
});
