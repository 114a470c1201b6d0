import { averageOf, type CheckModel } from "../rules/check";
import type { StepOf } from "../rules/night-schema";
import type { Character } from "./dnd5e";
import type { Rolled } from "./dice";
import { MODULE_ID } from "./module";
import { refuse } from "./notices";
import { secrecyOf } from "./versions";

const RELIABLE_TALENT_MINIMUM = 10;
const HAS_DICE = /(?<![a-z])d\d/i;

export interface Survival extends CheckModel {
  /** False when dice in the bonus are counted at their average. */
  exact: boolean;
}

/** The character's Survival check, put together as dnd5e's `rollSkill` does. */
export function survivalOf(actor: Character): Survival | undefined {
  const { system, flags } = actor;
  const skill = system.skills?.sur;
  if (!skill) return undefined;
  const ability = system.abilities[skill.ability];

  // dnd5e's total leaves out every bonus that has dice in it, a proficiency die, and exhaustion.
  const bonuses = [
    skill.bonuses?.check,
    ability?.bonuses?.check,
    system.bonuses?.abilities?.check,
    system.bonuses?.abilities?.skill,
    skill.prof?.term,
  ];
  const dice = bonuses.filter((bonus): bonus is string => HAS_DICE.test(bonus ?? ""));
  const average = dice.reduce((sum, formula) => sum + averageOf(formula), 0);

  const { advantage, disadvantage } = dnd5e.dataModels.fields.AdvantageModeField.combineFields(system, [
    `abilities.${skill.ability}.check.roll.mode`,
    "skills.sur.roll.mode",
  ]);
  const reliable = skill.value >= 1 && flags.dnd5e?.reliableTalent;
  return {
    bonus: Math.floor(skill.total + average) - exhaustionPenalty(actor),
    roll: advantage === disadvantage ? "normal" : advantage ? "advantage" : "disadvantage",
    minimum: Math.max(skill.roll?.min ?? 1, ability?.check?.roll?.min ?? 1, reliable ? RELIABLE_TALENT_MINIMUM : 1),
    maximum: Math.min(skill.roll?.max ?? Infinity, ability?.check?.roll?.max ?? Infinity),
    lucky: flags.dnd5e?.halflingLucky === true,
    exact: dice.length === 0,
  };
}

function exhaustionPenalty({ system }: Character): number {
  if (dnd5e.settings.rulesVersion !== "modern" || system.traits?.ci?.value?.has("exhaustion")) return 0;
  return (system.attributes.exhaustion ?? 0) * (CONFIG.DND5E.conditionTypes.exhaustion?.reduction?.rolls ?? 0);
}

export type Check = Omit<StepOf<"bivouac">, "type">;

/** dnd5e's own check, without its chat message. `undefined` if the player cancels it. */
export async function rollSurvival(actor: Character, dc: number, dialog: boolean): Promise<Rolled<Check> | undefined> {
  if (!actor.system.skills?.sur) refuse("NoSurvival", { name: actor.name });

  // The roll mode chosen in the dialog reaches nobody but the message, and this hook.
  const marker = foundry.utils.randomID();
  let mode: string | undefined;
  const listener = Hooks.on("dnd5e.postSkillRollConfiguration", (_rolls, config, _dialog, message) => {
    if (config[MODULE_ID] === marker) mode = message.rollMode;
  });
  try {
    const config = { skill: "sur", target: dc, [MODULE_ID]: marker };
    const [roll] = (await actor.rollSkill(config, dialog ? {} : { configure: false }, { create: false })) ?? [];
    if (!roll) return undefined;
    const edge = roll.hasAdvantage ? "advantage" : roll.hasDisadvantage ? "disadvantage" : undefined;
    return {
      roll,
      value: { dc, total: roll.total, d20: roll.d20?.total ?? roll.total, roll: edge, secret: secrecyOf(mode) },
    };
  } finally {
    Hooks.off("dnd5e.postSkillRollConfiguration", listener);
  }
}
