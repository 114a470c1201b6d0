import type { Chance, Tone } from "../../engine/episode/view";
import { percent, t } from "../../foundry/i18n";
import type { Forecast } from "../../rules/forecast";
import { PERCENTILE } from "../../rules/oracle";

const TONES = {
  campsite: "fair",
  bivouac: "fair",
  discovery: "fair",
  encounter: "bad",
  interrupted: "bad",
  longRest: "good",
} satisfies Record<string, Tone>;

/** `chance` is from 0 to 1. */
export function chanceOf(id: string, label: string, chance: number, exact = true): Chance {
  const text = percent(chance);
  return {
    id,
    label,
    text: exact ? text : t("Odds.About", { chance: text }),
    percent: Math.round(chance * PERCENTILE),
  };
}

/** In the order given, without those that are `false`. */
export function oddsOf(chances: Partial<Record<keyof typeof TONES, number | false>>, exact = true): Chance[] {
  return (Object.keys(chances) as (keyof typeof TONES)[]).flatMap((name) => {
    const chance = chances[name];
    return typeof chance === "number" ? { ...chanceOf(name, t(`Odds.${name}`), chance, exact), tone: TONES[name] } : [];
  });
}

export function forecastOdds({ campsite, interrupted, longRest }: Forecast, exact = true): Chance[] {
  return oddsOf({ campsite, interrupted, longRest }, exact);
}
