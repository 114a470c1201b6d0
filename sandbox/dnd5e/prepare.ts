// The values that dnd5e derives for `actor.system`. [dnd5e: data/actor/character, group and templates]
import { deepFreeze } from "../common/data.ts";
import type { Actor5e } from "./actor.ts";
import { skillModifiers } from "./modifiers.ts";
import type { CharacterSource, GroupSource, SkillSource } from "./sources.ts";

export type CharacterData = ReturnType<typeof prepareCharacter>;
export type GroupData = ReturnType<typeof prepareGroup>;

function mapValues<T, U>(record: Record<string, T>, transform: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, transform(value, key)]));
}

/** A bonus that holds dice counts as nothing in a skill's total. [dnd5e: utils, simplifyBonus] */
function flatBonus(formula: string): number {
  return Number(formula.replaceAll(" ", "")) || 0;
}

export function prepareCharacter(actor: Actor5e, source: CharacterSource) {
  const classes = actor.items.filter(({ type }) => type === "class").map(({ system }) => system);
  const level = classes.reduce((sum, { levels = 0 }) => sum + levels, 0);
  const hitDice = classes.reduce((sum, { hd }) => sum + (hd?.value ?? 0), 0);
  const prof = Math.floor((level + 7) / 4);
  const abilities = mapValues(source.abilities, (ability) => ({ ...ability, mod: Math.floor(ability.value / 2) - 5 }));

  // Under the 2024 rules each level of exhaustion takes 2 from a roll. Only dnd5e 6 shows that in a skill's total.
  const { generation, system } = actor.client;
  const reduction = system.settings.rulesVersion === "modern" ? -2 * source.attributes.exhaustion : 0;
  const prepareSkill = (skill: SkillSource, id: string) => {
    const mod = abilities[skill.ability]?.mod ?? 0;
    const bonus = skillModifiers(source, id, generation).bonuses.reduce((sum, formula) => sum + flatBonus(formula), 0);
    const flat = Math.floor(skill.value * prof);
    const total = mod + flat + bonus + (generation === 14 ? reduction : 0);
    return { ...skill, mod, bonus, prof: { flat, term: String(flat) }, total };
  };

  const { hp } = source.attributes;
  return deepFreeze({
    ...source,
    _source: source,
    abilities,
    skills: mapValues(source.skills, prepareSkill),
    details: { level },
    attributes: {
      ...source.attributes,
      prof,
      hp: { ...hp, effectiveMax: Math.max(0, hp.max + (hp.tempmax ?? 0)) },
      hd: { value: hitDice, max: level },
      movement: prepareMovement(actor, source),
    },
    spells: mapValues(source.spells, (slot, key) => ({
      ...slot,
      max: slot.override,
      type: key === "pact" ? key : "spell",
    })),
  });
}

/** Exhaustion has slowed the speed already. */
function prepareMovement({ client }: Actor5e, { attributes: { movement, exhaustion } }: CharacterSource) {
  const { units } = movement;
  const base = Number(movement.speeds?.walk ?? movement.walk);
  const modern = Math.max(0, base - exhaustion * (units === "m" ? 1.5 : 5));
  const legacy = exhaustion >= 5 ? 0 : base / (exhaustion >= 2 ? 2 : 1);
  const walk = client.system.settings.rulesVersion === "modern" ? modern : legacy;
  return { units, speed: walk, ...(client.generation === 13 ? { walk } : { speeds: { walk } }) };
}

/** A member that was deleted after the group was last prepared stays in the list, with no actor. */
export function prepareGroup({ client }: Actor5e, source: GroupSource) {
  const { actors } = client.game;
  const ids = new Set(source.members.map(({ actor }) => actor).filter((id) => actors.has(id)));
  const members = [...ids].map((id) => ({
    get actor(): Actor5e | null {
      return actors.get(id) ?? null;
    },
  }));
  return {
    currency: source.currency,
    members: Object.assign(members, { ids }),
    get playerCharacters(): Actor5e[] {
      return members.flatMap(({ actor }) => (actor?.type === "character" ? [actor] : []));
    },
  };
}
