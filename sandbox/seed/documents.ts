// Builders of stored documents, for the seed world and for tests that need more.
import type { Generation, Source } from "../common/data.ts";
import { OWNERSHIP_LEVELS, USER_ROLES, type UserSource } from "../common/permissions.ts";
import type { AbilitySource, CharacterSource, ItemSystemSource, Recovery } from "../dnd5e/sources.ts";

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
  const roll = { mode: 0 as const, min: null, max: null, ...(generation === 14 && { bonus: "" }) };
  const bonuses = () => generation === 13 && { bonuses: { check: "" } };
  const ability = (value: number): AbilitySource => ({ value, ...bonuses(), check: { roll: { ...roll } } });
  const system: CharacterSource = {
    abilities: { con: ability(14), wis: ability(wisdom) },
    skills: { sur: { value: Number(trainedInSurvival), ability: "wis", ...bonuses(), roll: { ...roll } } },
    ...(generation === 13
      ? { bonuses: { abilities: { check: "", skill: "" } } }
      : { rolls: { ability: { check: { ...roll }, skill: { ...roll } } } }),
    attributes: {
      hp: { value, max, temp: null, tempmax: 0 },
      exhaustion: 0,
      movement: { units: "ft", ...(generation === 13 ? { walk: "30" } : { speeds: { walk: "30" } }) },
    },
    spells: { spell1: { value: 1, override: 3 }, pact: { value: 0, override: 0 } },
    currency: { pp: 0, gp: gold, ep: 0, sp: 0, cp: 0 },
  };
  return {
    _id: idOf(name),
    name,
    type: "character",
    img: `/sandbox/portraits/${portrait}.svg`,
    system,
    items: [item(className, "class", { levels: 3, hd: { denomination: hitDie, spent: 1 } }), ...items],
    effects: [],
    ownership: ownedBy(owners),
    flags: {},
  };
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
