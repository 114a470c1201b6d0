import type { Check, CheckModel } from "./check.rules";
import type { Character, D20Modifiers, Skill } from "./documents";
import type { Rolled } from "../foundry/dice";
import { averageOf } from "./formula.rules";
import { MODULE_ID } from "../foundry/module";
import { refuse } from "../foundry/notices";
import { secrecyOf } from "../foundry/versions";

const RELIABLE_TALENT_MINIMUM = 10;
const HAS_DICE = /(?<![a-z])d\d/i;

export interface Survival extends CheckModel {
  /** False when dice in the bonus are counted at their average. */
  exact: boolean;
}

/** The character's Survival check, put together as dnd5e's `rollSkill` does. */
export function survivalOf(actor: Character): Survival | undefined {
  const skill = actor.system.skills?.sur;
  if (!skill) return undefined;
  const { advantage, disadvantage, minimum, maximum, bonuses, penalty } = modifiersOf(actor, skill);
  const { reliableTalent, halflingLucky } = actor.flags.dnd5e ?? {};

  // dnd5e's total leaves out every bonus that has dice in it, and a proficiency die.
  const dice = [...bonuses, skill.prof?.term].filter((bonus): bonus is string => HAS_DICE.test(bonus ?? ""));
  const average = dice.reduce((sum, formula) => sum + averageOf(formula), 0);
  return {
    bonus: Math.floor(skill.total + average) - penalty,
    roll: advantage === disadvantage ? "normal" : advantage ? "advantage" : "disadvantage",
    minimum: Math.max(minimum, reliableTalent && skill.value >= 1 ? RELIABLE_TALENT_MINIMUM : 1),
    maximum,
    lucky: halflingLucky === true,
    exact: dice.length === 0,
  };
}

/** `penalty` is what exhaustion takes from the roll but not from the skill's total, which in dnd5e 6 is nothing. */
function modifiersOf(
  actor: Character,
  skill: Skill,
): D20Modifiers & { bonuses: (string | undefined)[]; penalty: number } {
  const { system } = actor;
  const {
    fields,
    shared: { D20RollModificationField },
  } = dnd5e.dataModels;
  const ability = system.abilities[skill.ability];
  const paths = [`abilities.${skill.ability}.check.roll`, "skills.sur.roll"];

  if (D20RollModificationField) {
    paths.push("rolls.ability.check", "rolls.ability.skill");
    const roll = { ability: skill.ability, proficient: skill.value >= 1, skill: "sur", type: "skill" };
    // Effects such as Guidance can also be rules, which apply to the rolls that they describe.
    const options = { rules: { category: "check", actor, rollData: { ...actor.getRollData(), roll } } };
    const bonuses = paths.map((path) => D20RollModificationField.combineFields(system, [path]).bonus);
    bonuses.push(D20RollModificationField.combineFields(system, [], options).bonus);
    return { ...D20RollModificationField.combineFields(system, paths, options), bonuses, penalty: 0 };
  }

  const { check, skill: anySkill } = system.bonuses?.abilities ?? {};
  const tired = dnd5e.settings.rulesVersion === "modern" && !system.traits?.ci?.value?.has("exhaustion");
  return {
    ...fields.AdvantageModeField.combineFields(
      system,
      paths.map((path) => `${path}.mode`),
    ),
    minimum: Math.max(skill.roll?.min ?? 1, ability?.check?.roll?.min ?? 1),
    maximum: Math.min(skill.roll?.max ?? Infinity, ability?.check?.roll?.max ?? Infinity),
    bonuses: [skill.bonuses?.check, ability?.bonuses?.check, check, anySkill],
    penalty: tired
      ? (system.attributes.exhaustion ?? 0) * (CONFIG.DND5E.conditionTypes.exhaustion?.reduction?.rolls ?? 0)
      : 0,
  };
}

/**
 * dnd5e's own check, without its chat message. `undefined` if the player cancels it. The dialog closes if `isWanted`
 * is false after any actor's update.
 */
export async function rollSurvival(
  actor: Character,
  dc: number,
  dialog: boolean,
  isWanted: () => boolean = () => true,
): Promise<Rolled<Check> | undefined> {
  if (!actor.system.skills?.sur) refuse("NoSurvival", { name: actor.name });

  // dnd5e passes the roll mode chosen in the dialog only to the chat message and to this hook.
  const marker = foundry.utils.randomID();
  let mode: string | undefined;
  const listener = Hooks.on("dnd5e.postSkillRollConfiguration", (_rolls, config, _dialog, message) => {
    if (config[MODULE_ID] === marker) mode = message.rollMode;
  });
  const id = `${MODULE_ID}-survival-${marker}`;
  const closer = Hooks.on("updateActor", () => {
    if (!isWanted()) void foundry.applications.instances.get(id)?.close();
  });
  try {
    const config = { skill: "sur", target: dc, [MODULE_ID]: marker };
    const [roll] =
      (await actor.rollSkill(config, dialog ? { options: { id } } : { configure: false }, { create: false })) ?? [];
    if (!roll) return undefined;
    const edge = roll.hasAdvantage ? "advantage" : roll.hasDisadvantage ? "disadvantage" : undefined;
    return {
      roll,
      value: { dc, total: roll.total, d20: roll.d20?.total ?? roll.total, roll: edge, secret: secrecyOf(mode) },
    };
  } finally {
    Hooks.off("dnd5e.postSkillRollConfiguration", listener);
    Hooks.off("updateActor", closer);
  }
}
