// The initial values of an actor's fields, which dnd5e's schemas fill in. [dnd5e: data/actor]
import { type Data, deepFreeze, type Generation, isPlainObject, type Source } from "../common/data.ts";
import { getProperty } from "../common/objects.ts";
import { slugify } from "../common/text.ts";
import { ABILITIES, SKILLS } from "./skills.ts";
import type { CharacterSource, GroupSource, MovementSource, TravelSource, VehicleSource } from "./sources.ts";

const PURSE = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
const HIT_POINTS = { value: 0, max: 0, temp: null, tempmax: 0 };
const WAYS = { land: "", water: "", air: "" };
const SPEEDS = { walk: "", fly: "", swim: "", climb: "", burrow: "" };

const BLANKS = { 13: blanks(13), 14: blanks(14) };

function blanks(generation: Generation): Partial<Record<string, object>> {
  const roll = { mode: 0 as const, min: null, max: null, ...(generation === 14 && { bonus: "" }) };
  const old = <T>(fields: T) => generation === 13 && fields;
  const ability = { value: 10, proficient: 0, ...old({ bonuses: { check: "" } }), check: { roll } };
  const skill = { value: 0, ...old({ bonuses: { check: "", passive: "" } }), roll };
  const movement: MovementSource = { units: "ft", ...(generation === 13 ? SPEEDS : { speeds: SPEEDS }) };
  const travel: TravelSource = { paces: WAYS, speeds: WAYS, time: 8, units: "mph" };
  const character: CharacterSource = {
    abilities: Object.fromEntries(Object.keys(ABILITIES).map((id) => [id, ability])),
    skills: Object.fromEntries(Object.entries(SKILLS).map(([id, each]) => [id, { ...skill, ability: each.ability }])),
    ...(generation === 13
      ? { bonuses: { abilities: { check: "", skill: "" } } }
      : { rolls: { ability: { check: roll, skill: roll } } }),
    attributes: {
      ac: { calc: "default", flat: null },
      hp: HIT_POINTS,
      death: { success: 0, failure: 0 },
      exhaustion: 0,
      init: { ...old({ bonus: "" }), roll },
      movement,
    },
    spells: { spell1: { value: 0, override: 0 }, pact: { value: 0, override: 0 } },
    currency: PURSE,
  };
  const npc: CharacterSource = {
    ...character,
    attributes: { ...character.attributes, hp: { ...HIT_POINTS, formula: "" }, hd: { spent: 0 } },
    details: { cr: 1 },
  };
  const vehicle: VehicleSource = {
    attributes: { ac: { flat: null }, hp: HIT_POINTS, movement, travel: { ...travel, time: 24 } },
    details: { type: "water" },
    currency: PURSE,
  };
  const attributes = { travel: { ...travel, pace: "normal" as const } };
  const group: GroupSource = { members: [], primaryVehicle: null, attributes, currency: PURSE };
  return deepFreeze({ character, npc, vehicle, group });
}

/**
 * An actor's data with every field. What is filled in is frozen, and shared among actors. Data that was complete once
 * is left alone, so that a test can take a skill away.
 */
export function completeActor(actor: Source, generation: Generation): Source {
  const blank = BLANKS[generation][String(actor.type)];
  const system = (actor.system ?? {}) as Data;
  if (!blank || (getProperty(system, "attributes.death") ?? getProperty(system, "attributes.travel.time")))
    return actor;
  return { ...actor, system: fillIn(generation === 14 ? withSpeeds(system) : system, blank as Data) };
}

/** A new item's data. Its identifier comes from its first name. [dnd5e: documents/item, _preCreate; data/item/templates] */
export function completeItem(item: Source): Source {
  const physical = ["consumable", "container", "equipment", "loot", "tool", "weapon"].includes(String(item.type));
  const blank = {
    identifier: slugify(String(item.name)),
    ...(physical && { quantity: 1, container: null, identified: true }),
    ...(item.type === "consumable" && { uses: { max: "", spent: 0, recovery: [], autoDestroy: false } }),
  };
  return { ...item, system: fillIn((item.system ?? {}) as Data, blank) };
}

function fillIn(given: Data, blank: Data): Data {
  const filled = { ...blank, ...given };
  for (const [key, value] of Object.entries(given)) {
    const inner = blank[key];
    if (value !== inner && isPlainObject(value) && isPlainObject(inner)) filled[key] = fillIn(value, inner);
  }
  return filled;
}

/** dnd5e 6 moves the speeds of older data as it reads them. */
function withSpeeds(system: Data): Data {
  const movement = getProperty(system, "attributes.movement") as MovementSource | undefined;
  if (!movement || movement.speeds) return system;
  const { units = "ft", ...speeds } = movement;
  return { ...system, attributes: { ...(system.attributes as Data), movement: { units, speeds } } };
}
