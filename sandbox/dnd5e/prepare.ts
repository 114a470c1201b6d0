// The values that dnd5e derives for a creature's `actor.system`. [dnd5e: data/actor/character, npc and templates]
import { deepFreeze } from "../common/data.ts";
import type { Actor5e } from "./actor.ts";
import { exhaustionLevel } from "./exhaustion.ts";
import { flatBonus, skillModifiers } from "./modifiers.ts";
import { prepareMovement } from "./movement.ts";
import type { CharacterSource, HitPointsSource, SkillSource } from "./sources.ts";

export type CharacterData = ReturnType<typeof prepareCreature>;

/** Each value is worked out when it is first read, as most never are. */
function derive<T, U>(record: Record<string, T>, transform: (value: T, key: string) => U): Record<string, U> {
  const derived = {};
  for (const [key, value] of Object.entries(record)) {
    let known: U | undefined;
    Object.defineProperty(derived, key, { enumerable: true, get: () => (known ??= deepFreeze(transform(value, key))) });
  }
  return Object.freeze(derived);
}

export function prepareCreature(actor: Actor5e, source: CharacterSource) {
  const { generation, system } = actor.client;
  const { attributes, details } = source;
  const isNPC = actor.type === "npc";
  const hd = prepareHitDice(actor, source);
  const level = isNPC ? 0 : hd.max;
  const prof = Math.floor(((isNPC ? Math.max(details?.cr ?? 0, 1) : level) + 7) / 4);
  const abilities = derive(source.abilities, (ability) => ({ ...ability, mod: Math.floor(ability.value / 2) - 5 }));
  const exhaustion = exhaustionLevel(actor);
  // Under the 2014 rules the first level of exhaustion hinders checks, and the fourth halves the hit point maximum.
  const legacyLevel = system.settings.rulesVersion === "legacy" ? exhaustion : 0;
  const model = { _source: source, _hindered: legacyLevel >= 1 || actor.statuses.has("poisoned") };
  const max = legacyLevel >= 4 ? Math.floor(attributes.hp.max / 2) : attributes.hp.max;

  // Under the 2024 rules each level of exhaustion takes 2 from a roll. Only dnd5e 6 shows that in a total.
  const reduction = generation === 14 && system.settings.rulesVersion === "modern" ? -2 * exhaustion : 0;
  const prepareSkill = (skill: SkillSource, id: string) => {
    const mod = abilities[skill.ability]?.mod ?? 0;
    const { bonuses, advantage, disadvantage } = skillModifiers(model, id, generation);
    const bonus = bonuses.reduce((sum, formula) => sum + flatBonus(formula), 0);
    const flat = Math.floor(skill.value * prof);
    const edge = 5 * (Number(advantage) - Number(disadvantage));
    const passive = 10 + mod + flat + bonus + edge + flatBonus(skill.bonuses?.passive);
    return { ...skill, mod, bonus, prof: { flat, term: String(flat) }, total: mod + flat + bonus + reduction, passive };
  };

  const dexterity = abilities.dex?.mod ?? 0;
  const { ac, init } = attributes;
  const mode = Math.sign(init.roll.mode - Number(actor.hasConditionEffect("initiativeDisadvantage")));
  const initiative = dexterity + flatBonus(init.bonus ?? init.roll.bonus) + reduction;
  return deepFreeze({
    ...source,
    ...model,
    isCreature: true,
    isCharacter: !isNPC,
    isNPC,
    abilities,
    skills: derive(source.skills, prepareSkill),
    details: { ...details, level },
    attributes: {
      ...attributes,
      prof,
      exhaustion,
      hd,
      hp: prepareHitPoints({ ...attributes.hp, max }),
      ac: { ...ac, value: ac.calc === "default" ? 10 + dexterity : (ac.flat ?? 0) },
      init: { ...init, roll: { ...init.roll, mode }, mod: dexterity, total: initiative },
      movement: prepareMovement(actor, attributes.movement, exhaustion),
    },
    spells: derive(source.spells, prepareSlot),
  });
}

/** Without pact slots there is no `max`, so a rest plans to write `undefined`. [dnd5e: data/spellcasting/spellcasting-model] */
function prepareSlot(
  slot: CharacterSource["spells"][string],
  key: string,
): typeof slot & { type: string; max?: number } {
  if (key !== "pact") return { ...slot, type: "spell", max: slot.override };
  return { ...slot, type: key, ...(slot.override > 0 && { max: slot.override }) };
}

export function prepareHitPoints(hp: HitPointsSource) {
  const effectiveMax = Math.max(0, hp.max + (hp.tempmax ?? 0));
  return { ...hp, value: Math.min(hp.value, effectiveMax), effectiveMax };
}

/** A character's are those of their classes, and an NPC's those of its formula for hit points. */
function prepareHitDice({ type, items }: Actor5e, { attributes }: CharacterSource) {
  if (type === "npc") {
    const [max = 0, denomination = 8] = (/(\d+)d(\d+)/.exec(attributes.hp.formula ?? "")?.slice(1) ?? []).map(Number);
    const spent = attributes.hd?.spent ?? 0;
    return { max, spent, value: Math.max(0, max - spent), denomination };
  }
  const classes = items.filter((item) => item.type === "class");
  const max = classes.reduce((sum, { system }) => sum + (system.levels ?? 0), 0);
  const value = classes.reduce((sum, { system }) => sum + (system.hd?.value ?? 0), 0);
  // dnd5e: documents/actor/hit-dice.mjs keeps the class items in a Set.
  return { max, value, spent: max - value, classes: new Set(classes) };
}
