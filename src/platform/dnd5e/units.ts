import { roundMiles } from "./miles.rules";
import { inCoins } from "./purse.rules";
import { listOf, numeral, t } from "../foundry/i18n";

/** dnd5e's own rate for travel, by which a 24-mile day is 40 km. */
export const MILES_PER_KILOMETRE = 0.6;
/** dnd5e's rate for speeds, by which 30 feet are 9 metres. */
const METRES_PER_FOOT = 0.3;

function milesPerUnit(): number {
  return game.settings.get("dnd5e", "metricLengthUnits") ? MILES_PER_KILOMETRE : 1;
}

export function distanceUnit(): "mile" | "kilometer" {
  return milesPerUnit() === 1 ? "mile" : "kilometer";
}

export function toMiles(inWorldUnits: number): number {
  return roundMiles(inWorldUnits * milesPerUnit());
}

export function fromMiles(miles: number): number {
  return Number((miles / milesPerUnit()).toFixed(2));
}

export function distance(miles: number): string {
  return numeral(fromMiles(miles), { style: "unit", unit: distanceUnit(), unitDisplay: "long" });
}

export function speed(feet: number): string {
  const [value, unit] = distanceUnit() === "mile" ? [feet, "foot"] : [feet * METRES_PER_FOOT, "meter"];
  return numeral(value, { style: "unit", unit, maximumFractionDigits: 2 });
}

/** Puts the lengths in a text, written as "40 feet", "20-foot" or "4,5 m", into the world's unit. */
export function withWorldLengths(text: string): string {
  if (distanceUnit() !== "mile") return text.replace(/(\d+)(?: feet|-foot)/g, (_, feet: string) => speed(Number(feet)));
  return text.replace(/(\d+(?:,\d+)?)\sm(?![\p{L}’])/gu, (_, metres: string) => {
    const feet = Math.round(Number(metres.replace(",", ".")) / METRES_PER_FOOT);
    return numeral(feet, { style: "unit", unit: "foot", unitDisplay: "long" });
  });
}

export function coins(copper: number): string {
  const held = inCoins(copper).filter(([coin, count]) => count > 0 || (copper === 0 && coin === "gp"));
  return listOf(held.map(([coin, count]) => t(`Coin.${coin}`, { count })));
}
