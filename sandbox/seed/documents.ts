// Builders of stored documents, for the seed world and for tests that need more.
import type { Data, Generation, Source } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import { OWNERSHIP_LEVELS, USER_ROLES, type UserSource } from "../common/permissions.ts";
import { completeActor } from "../dnd5e/blank.ts";
import type { Speeds, TravelSource, Ways } from "../dnd5e/sources.ts";
import type { Pace } from "../dnd5e/units.ts";
import { idOf } from "./ids.ts";
import { item } from "./items.ts";

export { idOf };
export * from "./items.ts";

export function user(key: string, name: string, role: keyof typeof USER_ROLES, character?: string): UserSource {
  const characterId = character === undefined ? null : idOf(character);
  return { _id: idOf(key), name, role: USER_ROLES[role], character: characterId, permissions: {}, flags: {} };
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
  /** Multiples of the proficiency bonus by skill, such as `{ prc: 1 }`. */
  skills?: Record<string, number>;
  /** Besides a walk of 30 feet. */
  speeds?: Speeds;
  gold?: number;
  items?: Source[];
}

/** A third-level character with one hit die and two of three spell slots spent. */
export function character(generation: Generation, options: CharacterOptions): Source {
  const { name, owners, portrait = "unknown", className = "Ranger", hitDie = "d10", items = [] } = options;
  const { hitPoints: [value, max] = [10, 24], wisdom = 10, trainedInSurvival = false, gold = 5 } = options;
  const system = {
    abilities: { con: { value: 14 }, wis: { value: wisdom } },
    skills: values({ sur: Number(trainedInSurvival), ...options.skills }),
    attributes: { hp: { value, max }, movement: { walk: "30", ...options.speeds } },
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

function values(numbers: Record<string, number>): Data {
  return Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { value }]));
}

/** The table fills in the fields that this leaves out. */
function sketch(name: string, type: string, owners: string[], system: Data, items: Source[] = []): Source {
  const img = `/sandbox/portraits/${type === "group" ? "party" : "unknown"}.svg`;
  return { _id: idOf(name), name, type, img, system, items, effects: [], ownership: ownedBy(owners), flags: {} };
}

export interface NpcOptions {
  name: string;
  owners?: string[];
  hitPoints?: [value: number, max: number];
  /** The formula for its hit points, which also gives its hit dice. */
  hitDice?: string;
  armorClass?: number;
  abilities?: Record<string, number>;
  skills?: Record<string, number>;
  speeds?: Speeds;
  /** Its token's width and height, in squares. */
  size?: number;
  details?: Data;
  items?: Source[];
}

/** By default a wolf, down to 3 hit points. */
export function npc(options: NpcOptions): Source {
  const {
    name,
    owners = [],
    hitPoints: [value, max] = [3, 11],
    hitDice = "2d8+2",
    armorClass = 12,
    size = 1,
  } = options;
  const system = {
    abilities: values(options.abilities ?? { dex: 15, con: 12, wis: 12 }),
    skills: values(options.skills ?? { prc: 2, ste: 1 }),
    attributes: {
      ac: { calc: "natural", flat: armorClass },
      hp: { value, max, formula: hitDice },
      movement: options.speeds ?? { walk: "40" },
    },
    details: options.details ?? { cr: 0.25, type: { value: "beast" } },
  };
  return { ...sketch(name, "npc", owners, system, options.items), prototypeToken: { width: size, height: size } };
}

/** @param milesAnHour For each hour of dnd5e's 24 a day. */
export function vehicle(name: string, type: keyof Ways<string>, milesAnHour: number, owners: string[] = []): Source {
  const attributes = {
    ac: { flat: 15 },
    hp: { value: 100, max: 100 },
    travel: { speeds: { [type]: String(milesAnHour) } },
  };
  return sketch(name, "vehicle", owners, { attributes, details: { type } });
}

/** As the ships of dnd5e's compendium are: with no speed on the sheet, whatever the description says. */
export function describedVehicle(name: string, type: keyof Ways<string>, description: string): Source {
  return sketch(name, "vehicle", [], { details: { type, biography: { value: description } } });
}

export interface GroupOptions {
  /** The name of a member. */
  vehicle?: string;
  travel?: {
    pace?: Pace;
    paces?: Partial<TravelSource["paces"]>;
    speeds?: Partial<TravelSource["speeds"]>;
    units?: string;
  };
  items?: Source[];
}

export function group(name: string, members: string[], owners: string[], options: GroupOptions = {}): Source {
  const system = {
    members: members.map((member) => ({ actor: idOf(member) })),
    primaryVehicle: options.vehicle === undefined ? null : idOf(options.vehicle),
    attributes: { travel: options.travel ?? {} },
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
  };
  return sketch(name, "group", owners, system, options.items);
}

/** One of dnd5e's encounter actors. A member has a number, or a formula to roll. [dnd5e: data/actor/encounter] */
export function encounter(name: string, members: [uuid: string, quantity: number | string][]): Source {
  const quantityOf = (given: number | string) =>
    typeof given === "number" ? { value: given, formula: "" } : { value: null, formula: given };
  return sketch(name, "encounter", [], {
    members: members.map(([uuid, given]) => ({ uuid, quantity: quantityOf(given) })),
  });
}

/** By default 4000 by 3000 pixels inside a padding of a quarter, in squares of 100 pixels and 5 feet. */
export function scene(name: string, fields: Data = {}): Source {
  return { _id: idOf(name), name, active: false, weather: "", tokens: [], regions: [], flags: {}, ...fields };
}

/** Each result takes as many faces of the die as its weight. */
export function rollTable(name: string, results: { text: string; weight?: number; flags?: Data }[]): Source {
  let faces = 0;
  const stored = results.map(({ text, weight = 1, flags = {} }, index) => {
    const range = [faces + 1, (faces += weight)];
    return {
      _id: idOf(`result ${index} x`),
      type: "text",
      name: "",
      description: text,
      weight,
      range,
      drawn: false,
      flags,
    };
  });
  return { _id: idOf(name), name, formula: `1d${faces}`, replacement: true, results: stored, flags: {} };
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
