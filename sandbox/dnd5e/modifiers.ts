// What modifies a check, of what is stored on the actor. The sandbox's effects change nothing.
import type { Generation } from "../common/data.ts";
import { getProperty } from "../common/objects.ts";
import type { CharacterSource, RollSettings } from "./sources.ts";

interface Model {
  _source: object;
  /** Whether a condition gives disadvantage on every ability check. dnd5e counts that in with each ability's mode. */
  _hindered?: boolean;
}

/**
 * `AdvantageModeField.combineFields`. With both advantage and disadvantage, both are true.
 * [dnd5e: data/fields/advantage-mode-field]
 */
export function combineModes(
  { _source, _hindered }: Model,
  paths: string[],
): { advantage: boolean; disadvantage: boolean } {
  const modes = paths.map((path) => getProperty(_source, path));
  const hindered = _hindered === true && paths.some((path) => path.startsWith("abilities."));
  return { advantage: modes.includes(1), disadvantage: modes.includes(-1) || hindered };
}

/** `D20RollModificationField.combineFields`. [dnd5e 6: data/shared/d20-roll-modification-field] */
export function combineRolls(model: Model, paths: string[]) {
  const rolls = paths.map((path) => (getProperty(model._source, path) ?? {}) as Partial<RollSettings>);
  const modePaths = paths.map((path) => `${path}.mode`);
  return {
    ...combineModes(model, modePaths),
    bonus: rolls.flatMap(({ bonus }) => bonus || []).join(" + "),
    minimum: Math.max(...rolls.map(({ min }) => min ?? -Infinity)),
    maximum: Math.min(...rolls.map(({ max }) => max ?? Infinity)),
  };
}

/** Everything that applies to one skill, with each bonus apart. [dnd5e: documents/actor/actor, _buildSkillToolConfig] */
export function skillModifiers(model: Model & { _source: CharacterSource }, id: string, generation: Generation) {
  const source = model._source;
  const ability = `abilities.${source.skills[id]?.ability}`;
  const shared = generation === 14 ? ["rolls.ability.check", "rolls.ability.skill"] : [];
  const paths = [`${ability}.check.roll`, ...shared, `skills.${id}.roll`];
  const bonusPaths =
    generation === 14
      ? paths.map((path) => `${path}.bonus`)
      : [
          `skills.${id}.bonuses.check`,
          `${ability}.bonuses.check`,
          "bonuses.abilities.skill",
          "bonuses.abilities.check",
        ];
  const bonuses = bonusPaths.map((path) => (getProperty(source, path) ?? "") as string);
  return { ...combineRolls(model, paths), bonuses };
}

/** A bonus that holds dice counts as nothing in a total. [dnd5e: utils, simplifyBonus] */
export function flatBonus(formula: string | number = ""): number {
  return Number(String(formula).replaceAll(" ", "")) || 0;
}
