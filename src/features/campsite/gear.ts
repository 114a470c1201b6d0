import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { itemsOf, type Character, type Group, type Item5e } from "../../platform/dnd5e/documents";
import { MODULE_ID } from "../../platform/foundry/module";

declare module "../../platform/foundry/flags" {
  interface ItemFlags {
    tent?: boolean;
  }
}

const TENT_SOURCES = /\.(PanSr5EbqlfpSvwK|phbagTent0000000)$/;
/** A whole word, so that a Tentacle Rod is no tent. */
const TENT_WORD =
  /(?<![\p{L}\p{N}])(tents?|tentes?|(zwei-?(mann|personen)-?)?zelte?|tiendas?|tendas?|barracas?)(?![\p{L}\p{N}])/iu;
const TENT_PART = /\b(pegs?|stakes?|poles?|ropes?)\b/i;
const SHELTER_SPELL = /(^|-)(tiny-hut|magnificent-mansion)$/;
const SHELTER_SPELL_SOURCES = /\.(NXWWWgHtWb7Nv21F|phbsplLeomundsTi|pn4SnsFDvYDiE6rC|phbMagnificentMa)$/;

export interface Tents {
  names: string[];
  sleeps: number;
  enough: boolean;
}

/** What the campers have between them, with the group's own gear. */
export function tentsFor(campers: Character[], group: Group | undefined): Tents {
  const owners: Actor[] = group ? [...campers, group] : campers;
  const tents = owners.flatMap(itemsOf).filter((item) => (item.system.quantity ?? 0) > 0 && isTent(item));
  const sleeps = tents.reduce((sum, { system }) => sum + (system.quantity ?? 0) * rulesetOrDefault().tentSleeps, 0);
  return { names: [...new Set(tents.map(({ name }) => name))], sleeps, enough: sleeps >= campers.length };
}

function isTent(item: Item5e): boolean {
  return item.flags[MODULE_ID]?.tent ?? looksLikeTent(item);
}

export function looksLikeTent(item: Item5e): boolean {
  if (TENT_SOURCES.test(item._stats.compendiumSource ?? "")) return true;
  return [item.identifier, item.name].some((words) => TENT_WORD.test(words) && !TENT_PART.test(words));
}

/** They have the spell, a scroll of it, or an item with an activity that casts it. */
export function canCastShelter(camper: Character): boolean {
  return itemsOf(camper).some(
    ({ identifier, system }) =>
      system.quantity !== 0 &&
      (SHELTER_SPELL.test(identifier) ||
        [...(system.activities ?? [])].some(({ spell }) => SHELTER_SPELL_SOURCES.test(spell?.uuid ?? ""))),
  );
}
