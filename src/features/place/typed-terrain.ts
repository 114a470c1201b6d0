import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { refuseWithChoices } from "../../engine/ruleset/typed";
import { t } from "../../platform/foundry/i18n";
import { foldWords } from "../oracle/likelihood.rules";
import { terrainName } from "./names";
import { findTerrain, type Terrain } from "./place.rules";

/** A terrain by its id, or by its name however it is typed. */
export function terrainCalled(words: string, ruleset: Pick<Ruleset, "terrains">): Terrain {
  const isTyped = (name: string): boolean => foldWords(name) === (foldWords(words) || words);
  return (
    findTerrain(ruleset, words) ??
    ruleset.terrains.find(({ id }) => isTyped(terrainName(id, ruleset))) ??
    ruleset.terrains.find(({ id }) => isTyped(id)) ??
    refuseWithChoices(t("Refusal.UnknownTerrain", { terrain: words }), terrainChoices(ruleset))
  );
}

/** What to type for each terrain. Where two share a name, only their ids tell them apart. */
export function terrainChoices(ruleset: Pick<Ruleset, "terrains">): string[] {
  const names = ruleset.terrains.map(({ id }) => terrainName(id, ruleset));
  return ruleset.terrains.map(({ id }, index) => {
    const name = names[index] ?? id;
    return names.indexOf(name) === names.lastIndexOf(name) ? name : id;
  });
}
