// Words that mean the same, or nearly, in any book. Another name for one rule is that rule's alias.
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
  sneak stealth | spot notice | talk speak speech say shout | carry haul | cant cannot unable
  lie lying | convince persuade | begin start | lift raise
  wep weap weapon | xbow crossbow | rxn reaction | obj object
  pts points | hr hour | sec second | lb lbs pound | calc calculator | vs versus against
  kill slay | hurt harm injure | wake woke woken awaken rouse
  drink quaff | mount horse steed | bag backpack pack | climb scale
  god deity | drop release | wear don | dark darkness | help assist aid
  stood stand | rode ride riding | swam swim | dug dig | held hold | took take | ran run
  caught catch | drew draw | bled bleed blood | fought fight combat battle | slept sleep
  saw see | heard hear listen | spent spend | lost lose | won win | knives knife | elf elves
  dwarf dwarves | half halve | double twice | high higher height | low lower reduce decrease
  increase raise boost improve | big bigger larger | small smaller little | far distance
  fast faster speed quick | slow slower | heavy weight weigh | near close nearby adjacent
  cancel dispel negate suppress counter | block parry deflect | evade dodge avoid
  flee escape retreat | delay wait postpone later | protect defend guard
  intimidate threaten scare frighten | deceive bluff trick fool | find search look detect
  recall remember knowledge lore | identify recognize recognise | revive resurrect
  starve starvation hunger hungry malnutrition | thirst thirsty dehydration
  drown suffocate breath breathe | strangle choke | fire burn flame ignite | cold freeze frost
  poison venom toxin | drunk alcohol intoxicated | blind blinded | deaf deafened
  shock electric lightning | silent silence mute quiet | unconscious ko
  drag pull | grip grasp hold | sheathe stow holster | equip draw wield | item object thing
  ammo ammunition | magic magical spell | caster spellcaster mage | check test
  penalty minus | extra additional another second | stack combine | limit maximum cap
  round rnd | move movement | travel journey march | town settlement city village
  eat food meal ration | tie tied | race species ancestry | stat ability attribute
  create build design | choose pick select | control command | hand arm | offhand dual
  fumble botch | sideways aside | behind rear back | narrow tight | ground terrain floor
  underwater submerged | surprise ambush unaware | provoke trigger | teleport blink
  many multiple several | simultaneous concurrent together | improvise invent`;

/** A particular thing, and the general words by which a rule would speak of it. */
const KINDS = `
  sword axe blade mace hammer spear dagger club staff morningstar: weapon melee
  bow crossbow sling archer shoot shot snipe: ranged | arrow bolt bullet: ammunition ranged
  hit swing stab strike slash: attack | punch kick fist headbutt: unarmed
  dragon giant ogre troll: creature bigger huge | wolf bear dog beast: animal creature
  goblin orc bandit guy npc boss: enemy creature | zombie skeleton demon devil ghost: undead outsider
  pony camel saddle horseback: mount | party group: ally
  plate chainmail mail leather breastplate: armor | scroll wand potion rope torch: item
  door chest lever chair table bottle rock: object | wall tree pillar barrel: cover obstacle
  cliff ledge roof pit chasm: fall jump | ladder: climb | river lake sea water: swim liquid
  mud rubble snow ice swamp: terrain | fog smoke mist: obscured | night torch lantern: light dark
  fireball cantrip bless: spell | beer ale wine booze: drunk | money gold gp coin: cost
  above elevation uphill: high | hurt wound injury: damage | life: hp | hp: hit point
  kill: die | down downed: prone unconscious | charge rush: dash move | walk step: move
  ask: question information | rest: sleep | camp nap: rest | loot: item | dc: difficulty`;

function lines(table: string): string[] {
  return table.trim().split(/\s*[|\n]\s*/);
}

function relate(pairs: string[][]): Map<string, string[]> {
  const related = new Map<string, string[]>();
  for (const [words, theirs] of pairs) {
    for (const each of words.split(" ").map(stem)) {
      const others = [...(related.get(each) ?? []), ...theirs.split(" ").map(stem)];
      related.set(
        each,
        [...new Set(others)].filter((other) => other !== each),
      );
    }
  }
  return related;
}

// These are made at the first search, because stemming them would delay every page's start.
let synonyms: Map<string, string[]> | undefined;
let kinds: typeof synonyms;

/** The stems that can stand for a word. */
export function synonymsOf(word: string): string[] {
  synonyms ??= relate(lines(GROUPS).map((group) => [group, group]));
  return synonyms.get(stem(word)) ?? [];
}

/** The stems of what a word is a case of: "weapon" for "sword". */
export function kindsOf(word: string): string[] {
  kinds ??= relate(lines(KINDS).map((line) => line.split(": ")));
  return kinds.get(stem(word)) ?? [];
}
