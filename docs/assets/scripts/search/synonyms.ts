// Single words that mean the same in any book. Another name for one rule is that rule's alias.
import { stem } from "./words";

const GROUPS = `
  adv advantage | disadv disadvantage | dmg damage | atk attack | init initiative
  str strength | dex dexterity | con constitution | int intelligence | wis wisdom | cha charisma
  prof proficiency | crit critical | temp temporary | opp opportunity | mod modifier
  hp hitpoints health | xp exp experience | lvl level | max maximum | min minimum | ft feet foot
  nat natural | gm dm | pc player character char | 0 zero | 1 one | 2 two | 3 three
  armour armor | defence defense def | offence offense | manoeuvre maneuver | sabre saber
  ally friend teammate companion | enemy foe opponent monster | square space tile cell
  die dying death dead | fell fall | hid hide hidden | threw throw thrown toss hurl
  broke break broken smash destroy | shot shoot | flew fly flight | stole steal stolen
  swap switch trade exchange | stop end cure remove | big large | jump leap | run sprint
  scared afraid fear frightened | tired fatigue exhausted | grab grapple | push shove
  see sight vision | heal recover regain | asleep sleep | buy purchase | cost price
  sneak stealth | spot notice | talk speak | carry haul | cant cannot unable
  lie lying | convince persuade | begin start | lift raise
  wep weap weapon | xbow crossbow | rxn reaction | obj object
  pts points | hr hour | sec second | lb lbs pound | calc calculator | vs versus against
  kill slay | hurt harm injure | wake awaken rouse
  drink quaff | mount horse steed | bag backpack pack | climb scale
  god deity | drop release | wear don | dark darkness | help assist aid`;

const others = new Map<string, string[]>();
for (const group of GROUPS.trim().split(/\s*[|\n]\s*/)) {
  const stems = group.split(" ").map(stem);
  for (const each of stems) {
    others.set(
      each,
      stems.filter((other) => other !== each),
    );
  }
}

/** The stems that can stand for a word. */
export function synonymsOf(word: string): string[] {
  return others.get(stem(word)) ?? [];
}
