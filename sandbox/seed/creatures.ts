import type { Source } from "../common/data.ts";
import type { PackData } from "../common/module-package.ts";
import { idOf } from "./documents.ts";

type Creature = [name: string, cr: number, type: string, habitats: string, speeds?: Record<string, string>];

/** Names and challenge ratings are those of the System Reference Document. */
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

/** [dnd5e: data/actor/npc; packs/_source/actors24] */
function creature([name, cr, type, habitats, speeds = { walk: "30" }]: Creature): Source {
  const habitat = { value: habitats.split(" ").map((id) => ({ type: id })), custom: "" };
  const system = { details: { cr, type: { value: type }, habitat }, attributes: { movement: speeds } };
  return { _id: idOf(name), name, type: "npc", img: "/sandbox/portraits/unknown.svg", system, items: [], flags: {} };
}

export const CREATURE_PACK: PackData = {
  id: "dnd5e.actors24",
  label: "Creatures",
  type: "Actor",
  documents: CREATURES.map(creature),
};
