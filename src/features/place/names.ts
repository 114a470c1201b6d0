import type { Option } from "../../engine/episode/view";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { t } from "../../platform/foundry/i18n";
import { findTerrain, type Place, type Population } from "./place.rules";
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
