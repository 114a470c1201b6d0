// Speeds in a round, and paces in a day. [dnd5e: data/actor/templates/attributes, prepareMovement; data/actor/fields/travel-field]
import type { Actor5e } from "./actor.ts";
import { flatBonus } from "./modifiers.ts";
import type { MovementSource, Speeds, TravelSource, Ways } from "./sources.ts";
import { convertLength, type Pace, TRAVEL_PACE, TRAVEL_UNITS } from "./units.ts";

const WAY_OF_SPEED = { walk: "land", burrow: "land", climb: "land", fly: "air", swim: "water" } as const;
const SPEED_TYPES = Object.keys(WAY_OF_SPEED) as (keyof Speeds)[];
const WAYS = ["land", "water", "air"] as const;

type Movement = ReturnType<typeof prepareMovement>;

/** Exhaustion and conditions have slowed every speed already. `slowed` is a walk of half its own speed or less. */
export function prepareMovement(actor: Actor5e, source: MovementSource, exhaustion: number) {
  const { generation, system } = actor.client;
  const { units } = source;
  const stuck = actor.hasConditionEffect("noMovement");
  const base = (type: keyof Speeds) => flatBonus((source.speeds ?? source)[type]);
  const slow = (speed: number) => {
    if (system.settings.rulesVersion === "legacy") return exhaustion >= 5 ? 0 : speed / (exhaustion >= 2 ? 2 : 1);
    return Math.max(0, speed - convertLength(5 * exhaustion, "ft", units));
  };
  const speeds: Speeds<number> = Object.fromEntries(SPEED_TYPES.map((type) => [type, stuck ? 0 : slow(base(type))]));
  const speed = speeds.walk ?? 0;
  const shape: Speeds<number> & { speeds?: Speeds<number> } = generation === 13 ? speeds : { speeds };
  return { units, speed, max: Math.max(...Object.values(speeds)), slowed: speed <= base("walk") / 2, ...shape };
}

/** An hour's speed and a day's pace each fill in the other. What is still missing comes from a vehicle's movement. */
export function prepareTravel(source: TravelSource, movement?: Movement) {
  const { pace, time, units } = source;
  const [speeds, paces]: [Ways<number>, Ways<number>] = [none(), none()];
  const prePace: Partial<Ways<number>> = {};
  for (const way of WAYS) {
    const daily = flatBonus(source.paces[way]) || flatBonus(source.speeds[way]) * time;
    speeds[way] = flatBonus(source.speeds[way]) || Math.floor(daily / time);
    paces[way] = atPace(daily, pace, units);
    if (daily && pace) prePace[way] = daily;
  }
  for (const type of movement ? SPEED_TYPES : []) {
    const feet = convertLength((movement?.speeds ?? movement)?.[type] ?? 0, movement?.units ?? "ft", "ft");
    const hourly = feet / 10 / (TRAVEL_UNITS[units]?.conversion ?? 1);
    speeds[WAY_OF_SPEED[type]] ||= hourly;
    paces[WAY_OF_SPEED[type]] ||= hourly * time;
  }
  // dnd5e takes the distance of a jump, half a Strength of 10, for a speed over land.
  if (movement) {
    speeds.land ||= 0.5;
    paces.land ||= 0.5 * time;
  }
  return { ...source, speeds, paces, prePace };
}

/** Exactly 24 miles become 18 or 30. Any other distance is multiplied, and rounded down. */
export function atPace(distance: number, pace: Pace | undefined, units: string): number {
  if (!pace) return distance;
  const { standard, multiplier } = TRAVEL_PACE[pace];
  const usual = TRAVEL_UNITS[units]?.type === "imperial" && distance === TRAVEL_PACE.normal.standard;
  return usual ? standard : Math.floor(distance * multiplier);
}

function none(): Ways<number> {
  return { land: 0, water: 0, air: 0 };
}
