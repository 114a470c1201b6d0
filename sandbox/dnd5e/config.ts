// The parts of `CONFIG.DND5E` that rests and travel depend on. [dnd5e: config]
import type { Generation } from "../common/data.ts";
import { strict } from "../common/strict.ts";
import { capitalize } from "../common/text.ts";
import { CR_EXP_LEVELS, ENCOUNTER_DIFFICULTY } from "./experience.ts";
import { ABILITIES, SKILLS } from "./skills.ts";
import { MOVEMENT_UNITS, TRAVEL_PACE, TRAVEL_UNITS } from "./units.ts";

export type RestType = "short" | "long";
export type RestVariant = "normal" | "gritty" | "epic";

export interface RestTypeConfig {
  label: string;
  icon: string;
  /** In minutes. */
  duration: Record<RestVariant, number>;
  /** Activities with one of these activations are offered on the rest's card. */
  activationPeriods: string[];
  recoverPeriods: string[];
  recoverSpellSlotTypes: Set<string>;
  /** dnd5e 6 only. */
  expiryEvents?: string[];
  newDay?: boolean;
  exhaustionDelta?: number;
  recoverHitDice?: boolean;
  recoverHitPoints?: boolean;
  recoverTemp?: boolean;
  recoverTempMax?: boolean;
}

export const MAX_EXHAUSTION = 6;

const HABITATS = "any arctic coastal desert forest grassland hill mountain planar swamp underdark underwater urban";

export function createConfig(generation: Generation) {
  const conditionTypes = { exhaustion: { levels: MAX_EXHAUSTION, reduction: { rolls: 2, speed: 5 } } };
  const expiry = (...expiryEvents: string[]) => (generation === 14 ? { expiryEvents } : {});
  const restTypes: Record<RestType, RestTypeConfig> = {
    short: {
      label: "Short Rest",
      icon: "fa-solid fa-utensils",
      duration: { normal: 60, gritty: 8 * 60, epic: 1 },
      activationPeriods: ["shortRest"],
      recoverPeriods: ["sr"],
      recoverSpellSlotTypes: new Set(["pact"]),
      ...expiry("shortRest"),
    },
    long: {
      label: "Long Rest",
      icon: "fa-solid fa-campground",
      duration: { normal: 8 * 60, gritty: 7 * 24 * 60, epic: 60 },
      activationPeriods: ["longRest"],
      recoverPeriods: ["lr", "sr"],
      recoverSpellSlotTypes: new Set(["spell", "pact"]),
      ...expiry("longRest", "shortRest"),
      newDay: true,
      exhaustionDelta: -1,
      recoverHitDice: true,
      recoverHitPoints: true,
      recoverTemp: true,
      recoverTempMax: true,
    },
  };
  const habitats = Object.fromEntries(HABITATS.split(" ").map((id) => [id, { label: capitalize(id) }]));
  const calendarDeltasRecoveryMapping = new Map([
    ["midnights", "day"],
    ["sunrises", "dawn"],
    ["sunsets", "dusk"],
  ]);
  return strict("CONFIG.DND5E", {
    restTypes,
    habitats,
    conditionTypes,
    abilities: ABILITIES,
    skills: SKILLS,
    movementUnits: MOVEMENT_UNITS,
    travelUnits: TRAVEL_UNITS,
    travelPace: TRAVEL_PACE,
    CR_EXP_LEVELS,
    ENCOUNTER_DIFFICULTY,
    calendarDeltasRecoveryMapping: generation === 14 ? calendarDeltasRecoveryMapping : undefined,
  });
}
