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
/** `paces` and `prePace` are distances a day, with and without the pace set on the sheet. */
const travelling = v.object({
  attributes: v.object({ travel: v.object({ paces: daily, prePace: daily, units: v.nullish(v.string()) }) }),
});

/** The vehicles, mounts and travel speeds of every group that has all of these characters as members. */
export function conveyancesOf(travellers: Character[]): Conveyance[] {
  const groups = travellers[0] ? groupsHolding(travellers[0]) : [];
  const shared = groups.filter((group) => travellers.every((traveller) => charactersIn(group).includes(traveller)));
  const all = shared.flatMap((group) => [...vehiclesOf(group), ...mountsOf(group), ...sheetSpeedOf(group)]);
  return [...new Map(all.map((conveyance) => [conveyance.id, conveyance])).values()];
}

export function conveyanceName(id: string): string | undefined {
  return game.actors.get(id)?.name;
}

/** dnd5e's numbers: a day of 24 miles becomes 18 or 30, and any other is multiplied and rounded down. */
export function dayAtPace(miles: number, pace: "slow" | "fast"): number {
  const { normal, [pace]: chosen } = CONFIG.DND5E.travelPace;
  return miles === normal.standard ? chosen.standard : Math.floor(miles * chosen.multiplier);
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

/** As in dnd5e, only a vehicle on land has a pace. */
function sheetSpeedOf({ id, name, type, system }: Actor): Conveyance[] {
  const parsed = v.safeParse(travelling, system);
  if (!id || !parsed.success) return [];
  const { paces, prePace, units } = parsed.output.attributes.travel;
  const [over, distance] = fastest((medium) => prePace[medium] ?? paces[medium] ?? 0);
  const milesADay = distance * (units === "kph" ? MILES_PER_KILOMETRE : 1);
  return [{ id, name, over, milesADay, hasPace: type === "group" || over === "land" }];
}

function fastest(speedOver: (medium: Medium) => number): [Medium, number] {
  const best = MEDIA.reduce((a, b) => (speedOver(b) > speedOver(a) ? b : a));
  return [best, speedOver(best)];
}
