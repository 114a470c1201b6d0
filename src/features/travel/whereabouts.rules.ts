import * as v from "valibot";
import { isLongRest, type Standing } from "../../engine/record/standing.rules";
import type { StandingPart } from "../../engine/rulebook.rules";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { amount, optionalBoolean, sameValue, text, type Shaped } from "../../platform/schema.rules";

/** How far a walk may lead from a settlement before its inn closes. `home` stands in until they have visited one. */
export const innRange = v.object({ home: v.nullable(text), limit: amount });
export type InnRange = v.InferOutput<typeof innRange>;

export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

/** What was chosen for a leg. Without `by` and `pace`, it was on foot at a normal pace. */
export const course = {
  direction: v.picklist(["away", "back"]),
  miles: amount,
  /** The known settlement that it heads for, and does not reach. */
  toward: v.optional(text),
  /** "fly", "swim", or the id of a mount, vehicle or group. */
  by: v.optional(text),
  pace: v.optional(v.picklist(PACES)),
};

const road = v.object({ ends: v.array(text), miles: amount });
export type Road = v.InferOutput<typeof road>;

const fields = {
  /** The settlement last visited; `null` stands for the ruleset's home settlement. */
  settlement: v.nullable(text),
  miles: amount,
  /** Inns that the character strayed too far from since their last long rest. */
  closedInns: v.array(text),
  settlements: v.array(text),
  /** The miles between two settlements, as they were first walked. */
  roads: v.array(road),
  lastLeg: v.nullable(v.object(course)),
};

const changes = {
  /** `leg` tells a day's travel from the few miles to another campsite. */
  walk: { miles: amount, innRange, leg: optionalBoolean },
  walkBack: { miles: amount },
  arrive: { settlement: text },
  /** The miles strayed have led to another settlement. */
  road: { to: text, home: v.nullable(text) },
  rename: { from: text, to: text },
};

declare module "../../engine/record/standing.rules" {
  interface Standing extends Shaped<typeof fields> {}
  interface Changes {
    walk: Shaped<typeof changes.walk>;
    walkBack: Shaped<typeof changes.walkBack>;
    arrive: Shaped<typeof changes.arrive>;
    road: Shaped<typeof changes.road>;
    rename: Shaped<typeof changes.rename>;
  }
}

export const whereabouts: StandingPart = {
  fields,
  initial: { settlement: null, miles: 0, closedInns: [], settlements: [], roads: [], lastLeg: null },
  changes,
  shared({ settlement, miles, lastLeg }, members) {
    const settlements = unknownToSome(
      members.map((member) => member.settlements),
      String,
    );
    const roads = unknownToSome(
      members.map((member) => member.roads),
      roadKey,
    );
    return {
      settlement,
      miles,
      ...(members.some((member) => !sameValue(member.lastLeg, lastLeg)) && { lastLeg }),
      ...(settlements.length > 0 && { settlements }),
      ...(roads.length > 0 && { roads }),
    };
  },
  placeKey: (standing, ruleset) => JSON.stringify([settlementOf(standing, ruleset), standing.miles]),
  after(standing, change) {
    switch (change.type) {
      case "join": {
        const { settlement = null, miles = 0, lastLeg = standing.lastLeg, settlements, roads } = change.values;
        return {
          settlement,
          miles,
          lastLeg,
          ...(settlements && { settlements: merged(standing.settlements, settlements, String) }),
          ...(roads && { roads: merged(standing.roads, roads, roadKey) }),
        };
      }
      case "walk": {
        const closed = innClosedBy(standing, change.miles, change.innRange);
        const closedInns = closed === undefined ? standing.closedInns : [...standing.closedInns, closed];
        return { miles: roundMiles(standing.miles + change.miles), closedInns };
      }
      case "walkBack":
        return { miles: Math.max(0, roundMiles(standing.miles - change.miles)) };
      case "arrive": {
        const { settlement } = change;
        return { settlement, miles: 0, settlements: [...new Set([...standing.settlements, settlement])] };
      }
      case "road":
        return withRoad(standing, standing.settlement ?? change.home, change.to);
      case "rename":
        return renamed(standing, (name) => (name === change.from ? change.to : name));
      default:
        return isLongRest(change) ? { closedInns: [] } : undefined;
    }
  },
};

function roadKey({ ends }: Road): string {
  return JSON.stringify(ends.toSorted());
}

/** The entries that some of the lists lack. Of two that differ under one key, all get the first. */
function unknownToSome<Entry>(lists: Entry[][], keyOf: (entry: Entry) => string): Entry[] {
  const found = new Map<string, { entry: Entry; count: number }>();
  for (const entry of lists.flat()) {
    const known = found.get(keyOf(entry)) ?? { entry, count: 0 };
    found.set(keyOf(entry), { ...known, count: known.count + Number(sameValue(entry, known.entry)) });
  }
  return [...found.values()].filter(({ count }) => count < lists.length).map(({ entry }) => entry);
}

function merged<Entry>(own: Entry[], learned: Entry[], keyOf: (entry: Entry) => string): Entry[] {
  return [...new Map([...own, ...learned].map((entry) => [keyOf(entry), entry])).values()];
}

function withRoad({ roads, miles }: Standing, from: string | null, to: string): Partial<Standing> | undefined {
  if (from === null || from === to || roads.some(({ ends }) => ends.includes(from) && ends.includes(to))) return;
  return { roads: [...roads, { ends: [from, to], miles }] };
}

function renamed(standing: Standing, nameOf: (name: string) => string): Partial<Standing> {
  const { settlement, settlements, closedInns, roads, lastLeg } = standing;
  return {
    settlement: settlement && nameOf(settlement),
    settlements: [...new Set(settlements.map(nameOf))],
    closedInns: closedInns.map(nameOf),
    roads: roads.map(({ ends, miles }) => ({ ends: ends.map(nameOf), miles })),
    lastLeg: lastLeg && { ...lastLeg, toward: lastLeg.toward && nameOf(lastLeg.toward) },
  };
}

/** The settlement whose inn a walk outward would close. */
export function innClosedBy(standing: Standing, miles: number, { home, limit }: InnRange): string | undefined {
  const settlement = standing.settlement ?? home;
  const closes = settlement !== null && miles > 0 && roundMiles(standing.miles + miles) > limit;
  return closes && !standing.closedInns.includes(settlement) ? settlement : undefined;
}

export function settlementOf(standing: Standing, ruleset: Ruleset): string | null {
  return standing.settlement ?? (ruleset.homeSettlement || null);
}
