// Builders of stored documents, for the seed world and for tests that need more.
import type { Generation, Source } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import { OWNERSHIP_LEVELS, USER_ROLES, type UserSource } from "../common/permissions.ts";
import { completeActor } from "../dnd5e/blank.ts";
import type { ItemSystemSource, Recovery } from "../dnd5e/sources.ts";

/** A readable document id: the letters and digits of a name, filled up to 16. */
export function idOf(name: string): string {
  return name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
}

export function user(key: string, name: string, role: keyof typeof USER_ROLES, character?: string): UserSource {
  const characterId = character === undefined ? null : idOf(character);
  return { _id: idOf(key), name, role: USER_ROLES[role], character: characterId, permissions: {}, flags: {} };
}

export function item(name: string, type: string, system: ItemSystemSource): Source {
  return { _id: idOf(name), name, type, img: "/icons/svg/item-bag.svg", system, flags: {} };
}

export function gear(name: string, identifier: string, quantity = 1): Source {
  return item(name, "loot", { identifier, quantity, container: null });
}

/** A feature with all its uses spent. */
export function feature(name: string, max: number, period: string): Source {
  const recovery: Recovery[] = [{ period, type: "recoverAll" }];
  return item(name, "feat", { uses: { max: String(max), spent: max, recovery, autoDestroy: false } });
}

/** An empty wand that regains a formula's worth of charges at dawn. */
export function wand(name: string, max: number, formula: string): Source {
  const recovery: Recovery[] = [{ period: "dawn", type: "formula", formula }];
  return item(name, "equipment", { quantity: 1, uses: { max: String(max), spent: max, recovery } });
}

/** A feature that is used on finishing a rest, and so has a link on dnd5e's rest card. */
export function restActivity(name: string, activation: "shortRest" | "longRest"): Source {
  const _id = idOf(`use ${name}`);
  return item(name, "feat", { activities: { [_id]: { _id, type: "utility", activation: { type: activation } } } });
}

/** An actor's enchanted weapon and the feature that came with it. The enchantment also gave the weapon an activity. */
export function enchantment(actorName: string, weaponName: string, expiry: "shortRest" | "longRest"): Source[] {
  const [_id, activityId] = [idOf(`spell on ${weaponName}`), idOf(`flare of ${weaponName}`)];
  const actor = `Actor.${idOf(actorName)}`;
  const effect = { _id, name: "Enchanted", type: "enchantment", origin: actor, duration: { expiry }, flags: {} };
  const activity = { _id: activityId, type: "utility", flags: { dnd5e: { dependentOn: _id } } };
  const dependentOn = `${actor}.Item.${idOf(weaponName)}.ActiveEffect.${_id}`;
  return [
    { ...item(weaponName, "weapon", { activities: { [activityId]: activity } }), effects: [effect] },
    { ...item(`Glow of ${weaponName}`, "feat", {}), flags: { dnd5e: { dependentOn } } },
  ];
}

export function ownedBy(userKeys: string[]): Record<string, number> {
  const owners = userKeys.map((key) => [idOf(key), OWNERSHIP_LEVELS.OWNER] as const);
  return { default: OWNERSHIP_LEVELS.NONE, ...Object.fromEntries(owners) };
}

export interface CharacterOptions {
  name: string;
  owners: string[];
  portrait?: string;
  className?: string;
  hitDie?: string;
  hitPoints?: [value: number, max: number];
  wisdom?: number;
  trainedInSurvival?: boolean;
  gold?: number;
  items?: Source[];
}

/** A third-level character with one hit die and two of three spell slots spent. */
export function character(generation: Generation, options: CharacterOptions): Source {
  const { name, owners, portrait = "unknown", className = "Ranger", hitDie = "d10", items = [] } = options;
  const { hitPoints: [value, max] = [10, 24], wisdom = 10, trainedInSurvival = false, gold = 5 } = options;
  const system = {
    abilities: { con: { value: 14 }, wis: { value: wisdom } },
    skills: { sur: { value: Number(trainedInSurvival) } },
    attributes: { hp: { value, max }, movement: { walk: "30" } },
    spells: { spell1: { value: 1, override: 3 }, pact: { value: 0, override: 0 } },
    currency: { pp: 0, gp: gold, ep: 0, sp: 0, cp: 0 },
  };
  return inFull(generation, {
    _id: idOf(name),
    name,
    type: "character",
    img: `/sandbox/portraits/${portrait}.svg`,
    system,
    items: [item(className, "class", { levels: 3, hd: { denomination: hitDie, spent: 1 } }), ...items],
    effects: [],
    ownership: ownedBy(owners),
    flags: {},
  });
}

/** With every field, each a copy of its own that a test may edit. */
function inFull(generation: Generation, actor: Source): Source {
  return deepClone(completeActor(actor, generation));
}

export function group(name: string, members: string[], owners: string[]): Source {
  return {
    _id: idOf(name),
    name,
    type: "group",
    img: "/sandbox/portraits/party.svg",
    system: {
      members: members.map((member) => ({ actor: idOf(member) })),
      currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
    },
    items: [],
    effects: [],
    ownership: ownedBy(owners),
    flags: {},
  };
}

export function token(actorName: string, x: number, y: number): Source {
  return {
    _id: idOf(`token ${actorName}`),
    name: actorName,
    actorId: idOf(actorName),
    actorLink: true,
    x,
    y,
    flags: {},
  };
}

/** A token with an actor of its own, which starts as a copy of this one. */
export function unlinkedToken(actor: Source, x: number, y: number): Source {
  const name = String(actor.name);
  return { ...token(name, x, y), _id: idOf(`unlinked ${name}`), actorLink: false, delta: [structuredClone(actor)] };
}
