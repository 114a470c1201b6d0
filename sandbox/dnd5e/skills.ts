// `CONFIG.DND5E.abilities` and `skills`. [dnd5e: config]
import { deepFreeze } from "../common/data.ts";

const ability = (label: string) => ({ label, fullKey: label.toLowerCase() });
const skill = (label: string, id: string) => ({
  label,
  ability: id,
  fullKey: label.toLowerCase().replace(/ (.)/g, (_space, letter: string) => letter.toUpperCase()),
});

export const ABILITIES: Record<string, ReturnType<typeof ability>> = deepFreeze({
  str: ability("Strength"),
  dex: ability("Dexterity"),
  con: ability("Constitution"),
  int: ability("Intelligence"),
  wis: ability("Wisdom"),
  cha: ability("Charisma"),
});

export const SKILLS: Record<string, ReturnType<typeof skill>> = deepFreeze({
  acr: skill("Acrobatics", "dex"),
  ani: skill("Animal Handling", "wis"),
  arc: skill("Arcana", "int"),
  ath: skill("Athletics", "str"),
  dec: skill("Deception", "cha"),
  his: skill("History", "int"),
  ins: skill("Insight", "wis"),
  itm: skill("Intimidation", "cha"),
  inv: skill("Investigation", "int"),
  med: skill("Medicine", "wis"),
  nat: skill("Nature", "int"),
  prc: skill("Perception", "wis"),
  prf: skill("Performance", "cha"),
  per: skill("Persuasion", "cha"),
  rel: skill("Religion", "int"),
  slt: skill("Sleight of Hand", "dex"),
  ste: skill("Stealth", "dex"),
  sur: skill("Survival", "wis"),
});
