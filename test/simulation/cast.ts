import type { Generation, Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { CharacterSource } from "../../sandbox/dnd5e/sources.ts";
import {
  character,
  consumable,
  feature,
  gear,
  group,
  idOf,
  npc,
  rations,
  user,
  waterskin,
} from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Policy } from "../../src/engine/episode/approval.rules.ts";
import type { Ruleset } from "../../src/engine/ruleset/ruleset.rules.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import type { TableOptions } from "../support/table.ts";

// Who sits at the simulated table, and what they own.

export interface Setup {
  foundry: Generation;
  policy: Policy;
  /** dnd5e's own setting. */
  playersMayRest: boolean;
  /** The user who also has the seat "tab2". */
  twoTabs: "player1" | "gm";
  /** The house rules have food and water. */
  provisions: boolean;
  /** How many of the characters there are, all in one party. */
  size: number;
  /** Who is not online at first. */
  absent: SeatName[];
  /** Decides the dice and the ids. */
  seed: number;
}

export const SEATS = ["player1", "tab2", "player2", "player3", "gm", "gm2"] as const;
export type SeatName = (typeof SEATS)[number];

const OWNERS = {
  [RANGER]: ["player1"],
  Moss: ["player1", "player2"],
  [CLERIC]: ["player2"],
  Tamsin: ["player3"],
  Ilse: ["player3"],
  Corvin: [],
};
export type Who = keyof typeof OWNERS;
export const CHARACTERS = Object.keys(OWNERS) as Who[];
export const BEAST = "Ash";

export const HOME = "Saltmere";
export const TABLE_ID = idOf("Night noises");

/** The most of everything that a character can have. Each feature is named by what brings it back. */
export const FULL = { hitPoints: 28, slots: 3, hitDice: 3, uses: 3 };
export const FEATURES = { sr: "Second Wind", lr: "Rage", day: "Wayfinder's Charm" };

const RULES: Ruleset = {
  ...DEFAULT_RULESET,
  homeSettlement: HOME,
  discoveryChance: 10,
  encounterChance: 50,
  // The others draw from the built-in tables, which have foes.
  terrains: DEFAULT_RULESET.terrains.map((terrain) =>
    terrain.id === "forest" ? { ...terrain, wakes: `RollTable.${TABLE_ID}` } : terrain,
  ),
};

export function rulesFor({ provisions }: Setup): Ruleset {
  return { ...RULES, food: provisions, water: provisions };
}

/** Too little for long, so that members compete for the last of it. */
export const STORES = { rations: idOf("Trail Rations"), pints: idOf("Water") };
const stores = () => [
  consumable("Trail Rations", "rations", { quantity: 2 }),
  consumable("Water", "water-pint", { quantity: 8 }),
];

export function tableOptions(setup: Setup): TableOptions {
  return {
    foundry: setup.foundry,
    seed: setup.seed,
    headless: true,
    entry: "test/simulation/entry.ts",
    settings: {
      "make-camp.approval": setup.policy,
      "make-camp.ruleset": JSON.stringify(rulesFor(setup)),
      "dnd5e.allowRests": setup.playersMayRest,
    },
    world: (data) => addCast(data, setup),
  };
}

function adventurer({ foundry, provisions }: Setup, name: Who): Source {
  const features = Object.entries(FEATURES).map(([period, title]) => feature(title, FULL.uses, period));
  const actor = character(foundry, {
    name,
    owners: OWNERS[name],
    hitPoints: [9, FULL.hitPoints],
    wisdom: name === RANGER ? 16 : 10,
    trainedInSurvival: name === RANGER,
    gold: name === RANGER ? 5 : 9,
    items: [
      ...features,
      ...(name === CLERIC ? [gear("Tent", "tent", 2)] : []),
      ...(provisions ? [rations(name === RANGER ? 2 : 0), ...waterskin(2014)] : []),
    ],
  });
  // Each long rest takes one level off, so a doubled one shows on the sheet.
  (actor.system as CharacterSource).attributes.exhaustion = 2;
  return actor;
}

function addCast(data: WorldData, setup: Setup): void {
  const names = CHARACTERS.slice(0, setup.size);
  data.User.push(user("gm2", "Second GM", "GAMEMASTER"), user("player3", "Player 3", "PLAYER"));
  data.Actor = [
    ...names.map((name) => adventurer(setup, name)),
    npc({ name: BEAST, owners: ["player1"], hitPoints: [9, FULL.hitPoints], hitDice: `${FULL.hitDice}d8` }),
    group(PARTY, [...names, BEAST], ["player1", "player2"], { items: setup.provisions ? stores() : [] }),
  ];
  const owl = { _id: idOf("Owl"), type: "text", name: "Owl", description: "An owl calls.", range: [1, 4], flags: {} };
  data.RollTable.push({ _id: TABLE_ID, name: "Night noises", formula: "1d4", results: [owl], flags: {} });
}
