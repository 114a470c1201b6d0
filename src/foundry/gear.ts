import { itemsOf, type Character, type Item5e, type Movement } from "./dnd5e";
import { MODULE_ID } from "./module";

const TENT_SOURCES = /\.(PanSr5EbqlfpSvwK|phbagTent0000000)$/;
/** A whole word, so that a Tentacle Rod is no tent. */
const TENT_WORD =
  /(?<![\p{L}\p{N}])(tents?|tentes?|(zwei-?(mann|personen)-?)?zelte?|tiendas?|tendas?|barracas?)(?![\p{L}\p{N}])/iu;
const TENT_PART = /\b(pegs?|stakes?|poles?|ropes?)\b/i;
const SHELTER_SPELL = /(^|-)(tiny-hut|magnificent-mansion)$/;
const FEET_IN: Record<string, number | undefined> = { m: 10 / 3, km: 10_000 / 3, mi: 5280 };

export interface Tent {
  name: string;
  quantity: number;
}

export function tentsOf(actor: Actor): Tent[] {
  return itemsOf(actor)
    .filter(isTent)
    .map(({ name, system }) => ({ name, quantity: system.quantity ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
}

function isTent(item: Item5e): boolean {
  const marked = item.flags[MODULE_ID]?.tent;
  if (marked !== undefined) return marked;
  if (TENT_SOURCES.test(item._stats.compendiumSource ?? "")) return true;
  return [item.identifier, item.name].some((words) => TENT_WORD.test(words) && !TENT_PART.test(words));
}

export function knowsShelterSpell(actor: Actor): boolean {
  return itemsOf(actor).some((item) => SHELTER_SPELL.test(item.identifier));
}

export function speedOf(movement: Movement | undefined, kind: "walk" | "swim"): number {
  const speed = Number(movement?.speeds?.[kind] ?? movement?.[kind]) || 0;
  return Math.round(speed * (FEET_IN[movement?.units ?? "ft"] ?? 1));
}

/** In feet, with conditions and encumbrance already applied by dnd5e. */
export function walkingSpeed(actor: Character): number {
  return speedOf(actor.system.attributes.movement, "walk");
}
