import * as v from "valibot";
import type { Character, Group } from "./documents";
import { beastsIn, charactersIn, groupsHolding } from "./groups";
import { speedOf } from "./movement";
import { MILES_PER_KILOMETRE } from "./units";

/** A mount, a vehicle, or the travel speed that a group's own sheet gives. */
export type Conveyance = { id: string; name: string; over: Medium; hasPace: boolean } & (
  { feet: number } | { milesADay: number }
);

const MEDIA = ["land", "water", "air"] as const;
type Medium = (typeof MEDIA)[number];

const SPEED_OVER = { land: "walk", water: "swim", air: "fly" } as const;
/** In squares: a mount is Large or larger. */
const MOUNT_WIDTH = 2;

const daily = v.optional(v.record(v.string(), v.number()), {});
/** `paces` and `prePace` are distances a day, with and without the pace set on the sheet. `time` is the day's hours. */
const travel = v.object({ paces: daily, prePace: daily, time: v.nullish(v.number()), units: v.nullish(v.string()) });
const travelling = v.object({ attributes: v.object({ travel }) });

/** A speed as dnd5e's own ships give it in their description, such as "1 1/2 mph". */
const SPEED_IN_TEXT = /(?<![\d/])(?=[\d½])(\d+(?:[.,]\d+)?)??\s*(1\/2|½)?\s*(mph|kph|km\/h)/;
/** Any of these gives a vehicle a speed over land. */
const LAND_SPEEDS = ["walk", "burrow", "climb"]
  .flatMap((speed) => [`movement.${speed}`, `movement.speeds.${speed}`])
  .concat("travel.paces.land", "travel.speeds.land");

/** The vehicles, mounts and travel speeds of every group that has all of these characters as members. */
export function conveyancesOf(travellers: Character[]): Conveyance[] {
  const groups = travellers[0] ? groupsHolding(travellers[0]) : [];
  const shared = groups.filter((group) => travellers.every((traveller) => charactersIn(group).includes(traveller)));
  const all = shared.flatMap((group) => [...vehiclesOf(group), ...mountsOf(group), ...sheetSpeedOf(group)]);
  return [...new Map(all.map((conveyance) => [conveyance.id, conveyance])).values()];
}

/** The names of the vehicles that could carry these characters if their sheets gave a speed. */
export function vehiclesWithoutSpeed(travellers: Character[]): string[] {
  const still = conveyancesOf(travellers).filter((each) => "milesADay" in each && each.milesADay === 0);
  return still.filter(({ id }) => game.actors.get(id)?.type === "vehicle").map(({ name }) => name);
}

export function conveyanceName(id: string): string | undefined {
  return game.actors.get(id)?.name;
}

/** dnd5e's numbers: a day of 24 miles becomes 18 or 30, and any other is multiplied and rounded down. */
export function dayAtPace(miles: number, pace: "slow" | "fast"): number {
  const { normal, [pace]: chosen } = CONFIG.DND5E.travelPace;
  return miles === normal.standard ? chosen.standard : Math.floor(miles * chosen.multiplier);
}

/** Whether the group's sheet shows a slow pace: because it is set to one, or because a member is slowed. */
export function isHeldToSlowPace(group: Group): boolean {
  return group.system.getTravelPace().pace.value === "slow";
}

function vehiclesOf(group: Group): Conveyance[] {
  const members = group.system.members.flatMap(({ actor }) => actor ?? []);
  return members.filter(({ type }) => type === "vehicle").flatMap(sheetSpeedOf);
}

function mountsOf(group: Group): Conveyance[] {
  const mounts = beastsIn(group).filter(({ prototypeToken }) => prototypeToken.width >= MOUNT_WIDTH);
  return mounts.map(({ id, name, system }) => {
    const [over, feet] = fastest((medium) => speedOf(system.attributes.movement, SPEED_OVER[medium]));
    return { id, name, over, feet, hasPace: true };
  });
}

/** As in dnd5e, only a vehicle on land has a pace. A vehicle that gives no speed at all has 0 miles a day. */
function sheetSpeedOf(actor: Actor): Conveyance[] {
  const { id, name, type, system } = actor;
  const parsed = v.safeParse(travelling, system);
  if (!id || !parsed.success) return [];
  const { paces, prePace, time, units } = parsed.output.attributes.travel;
  // dnd5e takes a vehicle's jump distance for a pace over land.
  const movesOnLand = LAND_SPEEDS.some((path) => foundry.utils.getProperty(actor._source, `system.attributes.${path}`));
  const dayOver = (medium: Medium): number =>
    medium === "land" && type === "vehicle" && !movesOnLand ? 0 : (prePace[medium] ?? paces[medium] ?? 0);
  const [best, distance] = fastest(dayOver);
  const built = MEDIA.find((medium) => medium === foundry.utils.getProperty(system, "details.type"));
  const over = distance > 0 ? best : (built ?? best);
  const milesADay = distance * milesPer(units) || describedSpeedOf(actor) * (time ?? 0);
  return [{ id, name, over, milesADay, hasPace: type === "group" || over === "land" }];
}

/** In miles an hour. */
function describedSpeedOf({ system }: Actor): number {
  const description = foundry.utils.getProperty(system, "details.biography.value");
  const [, whole = "0", half, units] = (typeof description === "string" && SPEED_IN_TEXT.exec(description)) || [];
  return (Number(whole.replace(",", ".")) + (half ? 0.5 : 0)) * milesPer(units);
}

function milesPer(units: string | null | undefined): number {
  return units?.startsWith("k") ? MILES_PER_KILOMETRE : 1;
}

function fastest(speedOver: (medium: Medium) => number): [Medium, number] {
  const best = MEDIA.reduce((a, b) => (speedOver(b) > speedOver(a) ? b : a));
  return [best, speedOver(best)];
}
