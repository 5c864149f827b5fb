// The other end is `tableside.browser.dice`.
import { callPython, rollSeed, StartError } from "../core/python";
import { type Roll, recordRoll } from "./rolls";

/** Rolls any notation and records it. What comes back is the roll, or why there was none. */
export async function rollDice(dice: string, purpose = ""): Promise<Roll | string> {
  try {
    const reply = await callPython<Roll | { refusal: string }>("dice", { dice, seed: rollSeed() });
    if ("refusal" in reply) return reply.refusal;
    const roll = { ...reply, purpose: purpose || reply.purpose, again: dice };
    recordRoll(roll);
    return roll;
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    return `Python could not start (${error.message}). Its first start needs a connection.`;
  }
}
