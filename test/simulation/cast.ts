import type { Generation, Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { CharacterSource } from "../../sandbox/dnd5e/sources.ts";
import { character, feature, gear, group, idOf, npc, user } from "../../sandbox/seed/documents.ts";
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

export const RULES: Ruleset = {
  ...DEFAULT_RULESET,
  homeSettlement: HOME,
  discoveryChance: 10,
  terrains: DEFAULT_RULESET.terrains.map((terrain) => ({ ...terrain, wakes: `RollTable.${TABLE_ID}` })),
};

export function tableOptions(setup: Setup): TableOptions {
  return {
    foundry: setup.foundry,
    seed: setup.seed,
    headless: true,
    entry: "test/simulation/entry.ts",
    settings: {
      "make-camp.approval": setup.policy,
      "make-camp.ruleset": JSON.stringify(RULES),
      "dnd5e.allowRests": setup.playersMayRest,
    },
    world: (data) => addCast(data, setup),
  };
}

function adventurer(generation: Generation, name: Who): Source {
  const features = Object.entries(FEATURES).map(([period, title]) => feature(title, FULL.uses, period));
  const actor = character(generation, {
    name,
    owners: OWNERS[name],
    hitPoints: [9, FULL.hitPoints],
    wisdom: name === RANGER ? 16 : 10,
    trainedInSurvival: name === RANGER,
    gold: name === RANGER ? 5 : 9,
    items: name === CLERIC ? [...features, gear("Tent", "tent", 2)] : features,
  });
  // Each long rest takes one level off, so a doubled one shows on the sheet.
  (actor.system as CharacterSource).attributes.exhaustion = 2;
  return actor;
}

function addCast(data: WorldData, { foundry, size }: Setup): void {
  const names = CHARACTERS.slice(0, size);
  data.User.push(user("gm2", "Second GM", "GAMEMASTER"), user("player3", "Player 3", "PLAYER"));
  data.Actor = [
    ...names.map((name) => adventurer(foundry, name)),
    npc({ name: BEAST, owners: ["player1"] }),
    group(PARTY, [...names, BEAST], ["player1", "player2", "player3"]),
  ];
  const owl = { _id: idOf("Owl"), type: "text", name: "Owl", description: "An owl calls.", range: [1, 4], flags: {} };
  data.RollTable.push({ _id: TABLE_ID, name: "Night noises", formula: "1d4", results: [owl], flags: {} });
}
