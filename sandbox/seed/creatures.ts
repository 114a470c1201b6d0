import type { Source } from "../common/data.ts";
import type { PackData } from "../common/module-package.ts";
import { npc } from "./documents.ts";

type Creature = [name: string, cr: number, type: string, habitats: string, speeds?: Record<string, string>];

/** Names, challenge ratings and statistics are those of the System Reference Document. */
const CREATURES: Creature[] = [
  ["Bandit", 0.125, "humanoid", "any"],
  ["Giant Rat", 0.125, "beast", "forest swamp underdark urban"],
  ["Giant Crab", 0.125, "beast", "coastal underwater"],
  ["Blood Hawk", 0.125, "beast", "arctic coastal forest grassland hill mountain"],
  ["Kobold Warrior", 0.125, "dragon", "desert hill mountain underdark"],
  ["Wolf", 0.25, "beast", "forest grassland hill"],
  ["Boar", 0.25, "beast", "forest grassland hill"],
  ["Giant Frog", 0.25, "beast", "forest swamp"],
  ["Giant Lizard", 0.25, "beast", "coastal desert forest swamp underdark"],
  ["Skeleton", 0.25, "undead", "planar underdark urban"],
  ["Crocodile", 0.5, "beast", "coastal swamp urban"],
  ["Reef Shark", 0.5, "beast", "coastal underwater", { walk: "5", swim: "30" }],
  ["Ice Mephit", 0.5, "elemental", "arctic planar"],
  ["Gnoll Warrior", 0.5, "fiend", "desert forest grassland hill"],
  ["Darkmantle", 0.5, "aberration", "underdark"],
  ["Troll Limb", 0.5, "giant", "arctic forest hill mountain swamp underdark"],
  ["Brown Bear", 1, "beast", "arctic forest hill"],
  ["Giant Spider", 1, "beast", "desert forest swamp underdark urban"],
  ["Harpy", 1, "monstrosity", "coastal forest hill mountain"],
  ["Lion", 1, "beast", "desert grassland hill mountain"],
  ["Hunter Shark", 2, "beast", "underwater", { walk: "5", swim: "40" }],
  ["Ogre", 2, "giant", "arctic desert forest grassland hill mountain swamp underdark"],
  ["Polar Bear", 2, "beast", "arctic"],
  ["Griffon", 2, "monstrosity", "arctic coastal grassland hill mountain"],
  ["Giant Scorpion", 3, "beast", "desert"],
  ["Owlbear", 3, "monstrosity", "forest"],
  ["Green Hag", 3, "fey", "forest hill swamp"],
  ["Troll", 5, "giant", "arctic forest hill mountain swamp underdark"],
  ["Bulette", 5, "monstrosity", "grassland hill mountain"],
  ["Wyvern", 6, "dragon", "hill mountain"],
  ["Hydra", 8, "monstrosity", "coastal swamp"],
  ["Roc", 11, "monstrosity", "arctic coastal desert hill mountain"],
  ["Purple Worm", 15, "monstrosity", "desert underdark"],
];

type Statistics = [
  armorClass: number,
  hitPoints: number,
  hitDice: string,
  dexterity: number,
  stealth: number,
  size: number,
];

/** Stealth is a multiple of the proficiency bonus, and size a token's width in squares. */
const STATISTICS: Record<string, Statistics> = {
  Bandit: [12, 11, "2d8+2", 12, 0, 1],
  "Giant Rat": [13, 7, "2d6", 16, 0, 1],
  "Giant Crab": [15, 13, "3d8", 13, 1, 1],
  "Blood Hawk": [12, 7, "2d6", 14, 0, 1],
  "Kobold Warrior": [14, 7, "3d6-3", 15, 0, 1],
  Wolf: [12, 11, "2d8+2", 15, 1, 1],
  Boar: [11, 13, "2d8+4", 11, 0, 1],
  "Giant Frog": [11, 18, "4d8", 13, 0, 1],
  "Giant Lizard": [12, 19, "3d10+3", 12, 0, 2],
  Skeleton: [14, 13, "2d8+4", 16, 0, 1],
  Crocodile: [12, 13, "2d10+2", 10, 1, 2],
  "Reef Shark": [12, 22, "4d8+4", 15, 0, 1],
  "Ice Mephit": [11, 21, "6d6", 13, 1, 1],
  "Gnoll Warrior": [15, 27, "6d8", 12, 0, 1],
  Darkmantle: [11, 22, "5d6+5", 12, 1, 1],
  "Troll Limb": [13, 14, "4d6", 12, 0, 1],
  "Brown Bear": [11, 22, "3d10+6", 12, 0, 2],
  "Giant Spider": [14, 26, "4d10+4", 16, 2, 2],
  Harpy: [11, 38, "7d8+7", 13, 0, 1],
  Lion: [12, 22, "4d10", 15, 1, 2],
  "Hunter Shark": [12, 45, "6d10+12", 14, 0, 2],
  Ogre: [11, 68, "8d10+24", 8, 0, 2],
  "Polar Bear": [12, 42, "5d10+15", 14, 1, 2],
  Griffon: [12, 59, "7d10+21", 15, 0, 2],
  "Giant Scorpion": [15, 52, "7d10+14", 13, 0, 2],
  Owlbear: [13, 59, "7d10+21", 12, 0, 2],
  "Green Hag": [17, 82, "11d8+33", 12, 1, 1],
  Troll: [15, 94, "9d10+45", 13, 0, 2],
  Bulette: [17, 94, "9d10+45", 11, 0, 2],
  Wyvern: [14, 127, "15d10+45", 10, 0, 2],
  Hydra: [15, 184, "16d12+80", 12, 0, 3],
  Roc: [15, 248, "16d20+80", 10, 0, 4],
  "Purple Worm": [18, 247, "15d20+90", 7, 0, 4],
};

/** [dnd5e: data/actor/npc; packs/_source/actors24] */
function creature([name, cr, type, habitats, speeds = { walk: "30" }]: Creature): Source {
  const [armorClass, max, hitDice, dex, ste, size] = STATISTICS[name] as Statistics;
  const habitat = { value: habitats.split(" ").map((id) => ({ type: id })), custom: "" };
  const details = { cr, type: { value: type }, habitat };
  return npc({
    name,
    armorClass,
    hitPoints: [max, max],
    hitDice,
    abilities: { dex },
    skills: { ste },
    speeds,
    size,
    details,
  });
}

export const CREATURE_PACK: PackData = {
  id: "dnd5e.actors24",
  label: "Creatures",
  type: "Actor",
  documents: CREATURES.map(creature),
};
