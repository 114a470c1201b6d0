// Checks, saves and initiative. [dnd5e: documents/actor/actor, rollSkill and #rollD20Test; dice/d20-roll; applications/dice]
import type { Data } from "../common/data.ts";
import { mergeObject } from "../common/objects.ts";
import { unmodelled } from "../common/strict.ts";
import { capitalize } from "../common/text.ts";
import type { Die } from "../core/die.ts";
import { modeChoices } from "../core/message-modes.ts";
import { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import { skillModifiers } from "./modifiers.ts";
import { buildRolls, defaultMode, rollMessage, type RollMessageConfig } from "./roll-process.ts";
import { ABILITIES, SKILLS } from "./skills.ts";

const BUTTONS = { Advantage: 1, Normal: 0, Disadvantage: -1 };

export interface TestConfig extends Data {
  ability?: string;
  target?: number;
  /** Given as false, these overrule what the actor has. */
  advantage?: boolean;
  disadvantage?: boolean;
  bonus?: string;
  hookNames?: string[];
}

export interface SkillConfig extends TestConfig {
  skill: string;
}

/** The three arguments of each of dnd5e's rolls. */
type Given<C> = [config: C, dialog: Data, message: Data];

/** What sets one kind of roll apart. */
interface Test {
  title: string;
  hookNames: string[];
  defaults: Data;
  /** What is added to the die. */
  parts: (number | string)[];
  minimum?: number;
  maximum?: number;
}

export class D20Roll extends Roll {
  get d20(): Die {
    return this.dice[0] as Die;
  }

  /** Without a target, a roll neither succeeds nor fails. */
  get isSuccess(): boolean {
    return Number(this.total) >= Number(this.options.target);
  }

  get isFailure(): boolean {
    return Number(this.total) < Number(this.options.target);
  }

  get hasAdvantage(): boolean {
    return this.options.advantageMode === 1;
  }

  get hasDisadvantage(): boolean {
    return this.options.advantageMode === -1;
  }
}

/** Null when cancelled, or for an actor without skills. */
export async function rollSkill(actor: Actor5e, ...given: Given<SkillConfig>): Promise<D20Roll[] | null> {
  if (actor.type === "group") unmodelled("a group's request for a skill check");
  if (!("skills" in actor.system)) return null;
  const { client, system, flags } = actor;
  const [{ skill: id, ability: chosen }] = given;
  const skill = system.skills[id] ?? unmodelled(`the skill "${id}"`);
  const ability = chosen ?? skill.ability;
  const { advantage, disadvantage, bonuses, minimum, maximum } = skillModifiers(system, id, client.generation);
  const reliableTalent = skill.value >= 1 && flags.dnd5e?.reliableTalent;
  const rolls = await rollTest(actor, given, {
    title: `${ABILITIES[ability]?.label} (${SKILLS[id]?.label}) Check`,
    hookNames: ["skill", "abilityCheck", "d20Test"],
    defaults: { advantage, disadvantage, ability, reliableTalent },
    parts: [system.abilities[ability]?.mod ?? 0, skill.prof.flat, ...bonuses],
    minimum,
    maximum,
  });
  for (const hook of rolls ? ["dnd5e.rollSkill", "dnd5e.rollSkillV2"] : []) {
    client.hooks.callAll(hook, rolls, { ability, skill: id, subject: actor });
  }
  return rolls;
}

/** Of all that can modify these, the sandbox has only the ability, proficiency in a save, and exhaustion. */
export async function rollAbility(actor: Actor5e, kind: "abilityCheck" | "savingThrow", ...given: Given<TestConfig>) {
  const { client, system } = actor;
  const [{ ability = "" }] = given;
  const { mod, proficient } = system.abilities[ability] ?? unmodelled(`the ability "${ability}"`);
  const isSave = kind === "savingThrow";
  const rolls = await rollTest(actor, given, {
    title: `${ABILITIES[ability]?.label} ${isSave ? "Saving Throw" : "Ability Check"}`,
    hookNames: [kind, "d20Test"],
    defaults: { disadvantage: !isSave && system._hindered },
    parts: [mod, isSave ? proficient * system.attributes.prof : 0],
  });
  if (rolls) client.hooks.callAll(`dnd5e.roll${capitalize(kind)}`, rolls, { ability, subject: actor });
  return rolls;
}

/** Not yet evaluated. It needs no combat and no ownership. [dnd5e: documents/actor/actor, getInitiativeRoll] */
export function initiativeRoll(actor: Actor5e, { disadvantage }: { disadvantage?: boolean } = {}): D20Roll {
  if (!actor.system.isCreature) unmodelled(`the initiative of a ${actor.type}`);
  const { mod, bonus, roll } = actor.system.attributes.init;
  const config = { halflingLucky: actor.flags.dnd5e?.halflingLucky };
  const mode = Number(roll.mode === 1) - Number(disadvantage ?? roll.mode === -1);
  const formula = formulaOf(actor, config, { parts: [mod, bonus ?? roll.bonus ?? ""] }, mode, "");
  return new D20Roll(actor.client, formula, { advantageMode: mode });
}

async function rollTest(actor: Actor5e, [given, givenDialog, givenMessage]: Given<TestConfig>, test: Test) {
  const { client, flags } = actor;
  // All three are new objects: what the dialog changes reaches the hooks, but not the caller.
  const hookNames = [...(given.hookNames ?? []), ...test.hookNames];
  const defaults: Data = { ...test.defaults, halflingLucky: flags.dnd5e?.halflingLucky };
  const config = Object.assign(mergeObject(defaults, given), { hookNames, subject: actor });
  const dialog = mergeObject({ configure: true }, givenDialog);
  const message = mergeObject(rollMessage(actor, test.title), givenMessage);

  const rolls = await buildRolls(client, { config, dialog, message }, async () => {
    const suggested = Number(config.advantage === true) - Number(config.disadvantage === true);
    const choice = dialog.configure
      ? await askAboutRoll(actor, test.title, formulaOf(actor, config, test, 0, ""), suggested, message)
      : { mode: suggested, bonus: "" };
    if (!choice) return [];
    const formula = formulaOf(actor, config, test, choice.mode, choice.bonus);
    return [new D20Roll(client, formula, { advantageMode: choice.mode, target: config.target })];
  });
  return rolls.length > 0 ? rolls : null;
}

export async function askAboutRoll(
  { client }: Pick<Actor5e, "client">,
  title: string,
  formula: string,
  suggested: number,
  message: RollMessageConfig,
) {
  const answer = await client.ask({
    kind: "roll",
    title,
    content: () => `<p class="dice-formula">${formula}</p>`,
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

function formulaOf(
  { system, client }: Actor5e,
  config: TestConfig,
  { parts, minimum = 0, maximum: max = 20 }: Pick<Test, "parts" | "minimum" | "maximum">,
  mode: number,
  situational: string,
): string {
  const min = Math.max(minimum, config.reliableTalent ? 10 : 0);
  const modifiers = [
    config.halflingLucky === true && "r1=1",
    mode > 0 && "adv",
    mode < 0 && "dis",
    min > 0 && `min${min}`,
    max < 20 && `max${max}`,
  ];
  const exhaustion = client.system.settings.rulesVersion === "modern" ? -2 * system.attributes.exhaustion : 0;
  return [`1d20${modifiers.filter(Boolean).join("")}`, ...parts, config.bonus, exhaustion, situational]
    .filter(Boolean)
    .join(" + ")
    .replace(/\+ ([+-]) ?/g, "$1 ");
}
