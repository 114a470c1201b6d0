import type { Option } from "../../engine/episode/view";
import { refuseWithChoices } from "../../engine/ruleset/names";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { t } from "../../platform/i18n";
import { foldWords } from "../oracle/likelihood.rules";
import { findTerrain, type Place, type Population, type Terrain } from "./place.rules";
import { KNOWN_TERRAINS } from "./terrains.rules";

type Terrains = Pick<Ruleset, "terrains">;

/** What a terrain is called when nobody has named it. */
export function builtInName(id: string): string | undefined {
  return findTerrain({ terrains: KNOWN_TERRAINS }, id) && t(`Terrain.${id}`);
}

export function terrainName(id: string, ruleset: Terrains = rulesetOrDefault()): string {
  const terrain = findTerrain(ruleset, id);
  return terrain?.name ?? builtInName(id) ?? (terrain ? id : t("Place.Removed"));
}

export function terrainNameAt({ terrain, name }: Place): string {
  return name !== undefined && !findTerrain(rulesetOrDefault(), terrain) ? name : terrainName(terrain);
}

export function placeName(place: Place): string {
  return t("Card.Place", { terrain: terrainNameAt(place), population: t(`Population.${place.population}`) });
}

export function terrainOptions(): Option[] {
  return rulesetOrDefault().terrains.map(({ id }) => ({ value: id, label: terrainName(id) }));
}

export function populationOptions(populations: readonly Population[]): Option[] {
  return populations.map((value) => ({ value, label: t(`Population.${value}`) }));
}

/** A terrain by its id, or by its name however it is typed. */
export function terrainCalled(words: string, ruleset: Terrains): Terrain {
  const named = ({ id }: Terrain): boolean =>
    [id, terrainName(id, ruleset)].some((name) => foldWords(name) === (foldWords(words) || words));
  return (
    findTerrain(ruleset, words) ??
    ruleset.terrains.find(named) ??
    refuseWithChoices(t("Refusal.UnknownTerrain", { terrain: words }), terrainChoices(ruleset))
  );
}

/** What to type for each terrain. Where two share a name, only their ids tell them apart. */
export function terrainChoices(ruleset: Terrains): string[] {
  const names = ruleset.terrains.map(({ id }) => terrainName(id, ruleset));
  return ruleset.terrains.map(({ id }, index) => {
    const name = names[index] ?? id;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : id;
  });
}
