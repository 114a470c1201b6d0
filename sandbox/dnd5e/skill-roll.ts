// A skill check. [dnd5e: documents/actor/actor, rollSkill; dice/d20-roll; applications/dice]
import type { Data } from "../common/data.ts";
import { mergeObject } from "../common/objects.ts";
import { unmodelled } from "../common/strict.ts";
import type { Die } from "../core/die.ts";
import { modeChoices } from "../core/message-modes.ts";
import { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import { skillModifiers } from "./modifiers.ts";
import { buildRolls, defaultMode, rollMessage, type RollMessageConfig } from "./roll-process.ts";

const TITLE = "Wisdom (Survival) Check";
const BUTTONS = { Advantage: 1, Normal: 0, Disadvantage: -1 };

export interface SkillConfig extends Data {
  skill: string;
  target?: number;
  /** Given as false, these overrule what the actor has. */
  advantage?: boolean;
  disadvantage?: boolean;
  bonus?: string;
  hookNames?: string[];
}

export class D20Roll extends Roll {
  get d20(): Die {
    return this.dice[0] as Die;
  }

  get hasAdvantage(): boolean {
    return this.options.advantageMode === 1;
  }

  get hasDisadvantage(): boolean {
    return this.options.advantageMode === -1;
  }
}

/** Null when cancelled, or for an actor without skills. */
export async function rollSkill(
  actor: Actor5e,
  given: SkillConfig,
  givenDialog: Data,
  givenMessage: Data,
): Promise<D20Roll[] | null> {
  if (actor.type === "group") unmodelled("a group's request for a skill check");
  if (!("skills" in actor.system)) return null;
  const { client, system, flags } = actor;
  const skill = (given.skill === "sur" ? system.skills.sur : undefined) ?? unmodelled(`the skill "${given.skill}"`);
  const { advantage, disadvantage } = skillModifiers(system._source, "sur", client.generation);
  const reliableTalent = skill.value >= 1 && flags.dnd5e?.reliableTalent;
  const defaults = {
    advantage,
    disadvantage,
    ability: skill.ability,
    halflingLucky: flags.dnd5e?.halflingLucky,
    reliableTalent,
  };

  // All three are new objects: what the dialog changes reaches the hooks, but not the caller.
  const hookNames = [...(given.hookNames ?? []), "skill", "abilityCheck", "d20Test"];
  const config = Object.assign(mergeObject(defaults as Data, given), { hookNames, subject: actor });
  const dialog = mergeObject({ configure: true }, givenDialog);
  const message = mergeObject(rollMessage(actor, TITLE), givenMessage);

  const rolls = await buildRolls(client, { config, dialog, message }, async () => {
    const suggested = Number(config.advantage === true) - Number(config.disadvantage === true);
    const choice = dialog.configure
      ? await askAboutRoll(actor, config, suggested, message)
      : { mode: suggested, bonus: "" };
    if (!choice) return [];
    const formula = checkFormula(actor, config, choice.mode, choice.bonus);
    return [new D20Roll(client, formula, { advantageMode: choice.mode, target: config.target })];
  });
  if (rolls.length === 0) return null;

  for (const hook of ["dnd5e.rollSkill", "dnd5e.rollSkillV2"]) {
    client.hooks.callAll(hook, rolls, { ability: skill.ability, skill: "sur", subject: actor });
  }
  return rolls;
}

async function askAboutRoll(actor: Actor5e, config: SkillConfig, suggested: number, message: RollMessageConfig) {
  const { client } = actor;
  const answer = await client.ask({
    kind: "roll",
    title: TITLE,
    content: () => `<p class="dice-formula">${checkFormula(actor, config, 0, "")}</p>`,
    fields: [
      { name: "bonus", label: "Situational Bonus", value: "" },
      {
        name: "rollMode",
        label: "Roll Mode",
        value: message.rollMode ?? defaultMode(client),
        choices: modeChoices(client),
      },
    ],
    buttons: Object.entries(BUTTONS).map(([label, mode]) => ({ label, default: mode === suggested })),
  });
  if (!answer) return null;
  message.rollMode = String(answer.values.rollMode);
  return { mode: BUTTONS[answer.button as keyof typeof BUTTONS], bonus: String(answer.values.bonus) };
}

function checkFormula({ system, client }: Actor5e, config: SkillConfig, mode: number, situational: string): string {
  const skill = system.skills[config.skill] ?? unmodelled(`the skill "${config.skill}"`);
  const { minimum, maximum: max, bonuses } = skillModifiers(system._source, config.skill, client.generation);
  const min = Math.max(minimum, config.reliableTalent ? 10 : 0);
  const modifiers = [
    config.halflingLucky === true && "r1=1",
    mode > 0 && "adv",
    mode < 0 && "dis",
    min > 0 && `min${min}`,
    max < 20 && `max${max}`,
  ];
  const exhaustion = client.system.settings.rulesVersion === "modern" ? -2 * system.attributes.exhaustion : 0;
  const d20 = `1d20${modifiers.filter(Boolean).join("")}`;
  const parts = [d20, skill.mod, skill.prof.flat, ...bonuses, config.bonus, exhaustion, situational];
  return parts
    .filter(Boolean)
    .join(" + ")
    .replace(/\+ ([+-]) ?/g, "$1 ");
}
