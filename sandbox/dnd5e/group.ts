// The values that dnd5e derives for groups and their vehicles. [dnd5e: data/actor/group and vehicle]
import { deepFreeze } from "../common/data.ts";
import type { Actor5e } from "./actor.ts";
import { atPace, prepareMovement, prepareTravel } from "./movement.ts";
import { prepareHitPoints } from "./prepare.ts";
import type { GroupSource, VehicleSource } from "./sources.ts";
import { TRAVEL_PACE } from "./units.ts";

export type GroupData = ReturnType<typeof prepareGroup>;
export type VehicleData = ReturnType<typeof prepareVehicle>;
type Travel = ReturnType<typeof prepareTravel>;

interface TravelPace {
  pace: { value: string; label: string; slowed: boolean; available: boolean };
  /** In the vehicle's units if there is one, which this does not say. */
  paces: Travel["paces"];
}

/** A member that was deleted after the group was last prepared stays in the list, with no actor. */
export function prepareGroup({ client }: Actor5e, source: GroupSource) {
  const { actors } = client.game;
  const mayJoin = (id: string) => actors.has(id) && actors.get(id)?.type !== "group";
  const ids = new Set(source.members.map(({ actor }) => actor).filter(mayJoin));
  const members = [...ids].map((id) => ({
    get actor(): Actor5e | null {
      return actors.get(id) ?? null;
    },
  }));
  const ofType = (...types: string[]) =>
    members.flatMap(({ actor }) => (actor && types.includes(actor.type) ? actor : []));
  const vehicle = () => ofType("vehicle").find(({ id }) => id === source.primaryVehicle) ?? null;
  const travel = deepFreeze(prepareTravel(source.attributes.travel));
  return {
    isGroup: true,
    currency: source.currency,
    attributes: { travel },
    members: Object.assign(members, { ids }),
    get playerCharacters(): Actor5e[] {
      return ofType("character");
    },
    get creatures(): Actor5e[] {
      return ofType("character", "npc");
    },
    /** Null unless it is a member and a vehicle. A horse is an NPC, and so never counts. */
    get primaryVehicle(): Actor5e | null {
      return vehicle();
    },
    getTravelPace: (): TravelPace => travelPace(travel, ofType("character", "npc"), vehicle()),
  };
}

/** One slowed creature slows the group. A vehicle's paces replace the group's, and only on land does the pace matter. */
function travelPace(travel: Travel, creatures: Actor5e[], vehicle: Actor5e | null): TravelPace {
  const slowed = creatures.some(({ system }) => system.attributes.movement.slowed);
  const value = slowed ? "slow" : (travel.pace ?? "normal");
  const available = !vehicle || vehicle.system.details.type === "land";
  const used = vehicle?.system.attributes.travel ?? travel;
  const paces = { ...used.paces };
  if (available) {
    for (const [way, distance] of Object.entries(vehicle ? used.paces : used.prePace)) {
      Reflect.set(paces, way, atPace(distance, value, used.units));
    }
  }
  return { pace: { value, label: TRAVEL_PACE[value].label, slowed, available }, paces };
}

/** A vehicle has no skills, hit dice or exhaustion. */
export function prepareVehicle(actor: Actor5e, source: VehicleSource) {
  const { ac, hp, travel } = source.attributes;
  const movement = prepareMovement(actor, source.attributes.movement, 0);
  return deepFreeze({
    ...source,
    isVehicle: true,
    attributes: {
      ac: { ...ac, value: ac.flat ?? 0 },
      hp: prepareHitPoints(hp),
      movement,
      travel: prepareTravel(travel, movement),
    },
  });
}
