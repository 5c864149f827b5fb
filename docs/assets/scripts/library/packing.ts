// Browsers ration storage by the character, so data is compressed and written 14 bits to each.
import { deflate, inflate } from "../core/deflate";
import { type Reading, readJson } from "../core/json";

const BITS = 14;
/** The 16,384 characters from here are all ideographs, which JSON and Unicode leave alone. */
const FIRST = 0x4e00;

/** The length in bytes, a colon, and the bytes. */
export async function pack(data: unknown): Promise<string> {
  const bytes = await deflate(JSON.stringify(data));
  const characters = regrouped(bytes, 8, BITS).map((bits) => String.fromCharCode(FIRST + bits));
  return `${bytes.length}:${characters.join("")}`;
}

export async function unpack(packed: string): Promise<Reading<unknown>> {
  const [length, characters = ""] = packed.split(":");
  const groups = Array.from(characters, (character) => character.charCodeAt(0) - FIRST);
  const text = await inflate(Uint8Array.from(regrouped(groups, BITS, 8).slice(0, Number(length))));
  return "fault" in text ? text : readJson(text.data);
}

/** The same bits in groups of another size. The last group is filled with zeros. */
function regrouped(groups: Iterable<number>, from: number, to: number): number[] {
  const result = [];
  let held = 0;
  let count = 0;
  for (const group of groups) {
    held = (held << from) | group;
    count += from;
    while (count >= to) {
      count -= to;
      result.push(held >> count);
      held &= (1 << count) - 1;
    }
  }
  return count ? [...result, held << (to - count)] : result;
}
