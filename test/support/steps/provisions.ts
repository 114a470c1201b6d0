// Food and water: a world that counts them, and what people are left with.
import type { Data, Source } from "../../../sandbox/common/data.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import { PARTY } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../seat.ts";
import { api, type Result } from "./api.ts";
import { stored } from "./characters.ts";
import { fixDice, NO } from "./dice.ts";
import { houseRules } from "./rulesets.ts";
import { currentTable, finish, start, type StartOptions } from "./session.ts";
import { give } from "./world.ts";

export interface Expedition extends StartOptions {
  /** What each character or group carries, by name. */
  carrying?: Record<string, Source[]>;
  /** Changes to house rules in which food and water are on. */
  rules?: Data;
}

export function setOut({ carrying = {}, rules, ...options }: Expedition = {}): ReturnType<typeof start> {
  return start({
    ...options,
    settings: { ...houseRules({ food: true, water: true, ...rules }), ...options.settings },
    world(world, generation) {
      options.world?.(world, generation);
      for (const [name, items] of Object.entries(carrying)) give(world, name, ...items);
    },
  });
}

/** At +5 it finds a campsite in the desert or the hills, and no food. */
export const BARREN = { d20: [9], d100: [NO, NO] };

/** A night outdoors without clicks, for the user's character or whoever is named. */
export function sleepOut(
  seat: Seat,
  { who = seat.character.name, terrain = "desert", dice = BARREN } = {},
): Promise<Result> {
  fixDice(dice);
  return finish(api(seat).rest(seat.actor(who), { way: "campsite", terrain, dialog: false }));
}

export function partySleepsOut(seat: Seat, options: Parameters<typeof sleepOut>[1] = {}): Promise<Result> {
  return sleepOut(seat, { who: PARTY, ...options });
}

function itemsCalled(name: string, item: string): { quantity: number; uses?: { spent: number } }[] {
  return (stored(name).items as Source[]).flatMap((each) => (each.name === item ? (each.system as never) : []));
}

/** As the server has it. */
export function quantityOf(name: string, item = "Rations"): number {
  return itemsCalled(name, item).reduce((sum, { quantity }) => sum + quantity, 0);
}

export const pintsOf = (name: string) => quantityOf(name, "Water (Pint)");

/** The level of exhaustion, and then the conditions of hunger and thirst. */
export function sufferingOf(name: string): (number | string)[] {
  const { system, statuses } = currentTable()
    .seats.find(({ online }) => online)
    ?.actor(name) as Actor5e;
  return [system.attributes.exhaustion, ...["malnutrition", "dehydration"].filter((status) => statuses.has(status))];
}
