// Lengths and travel speeds, at the game's simplified rates: 5 ft are 1.5 m. [dnd5e: config; utils, convertLength]
import { deepFreeze } from "../common/data.ts";

export type Pace = keyof typeof TRAVEL_PACE;

interface Unit {
  conversion: number;
  formattingUnit: string;
  type: "imperial" | "metric";
}

/** `conversion` is in feet. */
export const MOVEMENT_UNITS: Partial<Record<string, Unit>> = deepFreeze({
  ft: { conversion: 1, formattingUnit: "foot", type: "imperial" },
  mi: { conversion: 5280, formattingUnit: "mile", type: "imperial" },
  m: { conversion: 10 / 3, formattingUnit: "meter", type: "metric" },
  km: { conversion: 10_000 / 3, formattingUnit: "kilometer", type: "metric" },
});

/** `conversion` is in miles an hour. */
export const TRAVEL_UNITS: Partial<Record<string, Unit>> = deepFreeze({
  mph: { conversion: 1, formattingUnit: "mile", type: "imperial" },
  kph: { conversion: 0.6, formattingUnit: "kilometer", type: "metric" },
});

/** `standard` is in miles a day. */
export const TRAVEL_PACE = deepFreeze({
  slow: { label: "Slow", standard: 18, multiplier: 2 / 3, round: "down" },
  normal: { label: "Normal", standard: 24, multiplier: 1, round: "down" },
  fast: { label: "Fast", standard: 30, multiplier: 4 / 3, round: "down" },
});

/** Nothing is rounded. Unless it is strict, an unknown unit counts as feet. */
export function convertLength(value: number, from: string, to: string, { strict = true } = {}): number {
  if (from === to) return value;
  const [given = 1, wanted = 1] = [from, to].map((unit) => {
    if (strict && !MOVEMENT_UNITS[unit]) throw new Error(`"${unit}" is no unit of length.`);
    return MOVEMENT_UNITS[unit]?.conversion;
  });
  return (value * given) / wanted;
}
