import type { Generation, Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { CharacterSource } from "../../sandbox/dnd5e/sources.ts";
import { character, feature, group, idOf, user } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Policy } from "../../src/rules/approval.ts";
import { DEFAULT_RULESET, type Ruleset } from "../../src/rules/ruleset.ts";
import type { TableOptions } from "../support/table.ts";

// Who sits at the simulated table, and what they own.

export interface Setup {
  foundry: Generation;
  policy: Policy;
  /** dnd5e's own setting. */
  playersMayRest: boolean;
  /** The user who also has the seat "tab2". */
  twoTabs: "player1" | "gm";
  /** Decides the dice and the ids. */
  seed: number;
}

export const SEATS = ["player1", "tab2", "player2", "player3", "gm", "gm2"] as const;
export type SeatName = (typeof SEATS)[number];

const SHARED = "Moss";
export const CHARACTERS = [RANGER, SHARED, CLERIC, "Tamsin"] as const;
export type Who = (typeof CHARACTERS)[number];

export const HOME = "Saltmere";
export const TABLE_ID = idOf("Night noises");

export const RULES: Ruleset = {
  ...DEFAULT_RULESET,
  homeSettlement: HOME,
  discoveryChance: 10,
  terrains: DEFAULT_RULESET.terrains.map((terrain) => ({ ...terrain, wakes: `RollTable.${TABLE_ID}` })),
};

export function tableOptions({ foundry, policy, playersMayRest, seed }: Setup): TableOptions {
  return {
    foundry,
    seed,
    headless: true,
    entry: "test/simulation/entry.ts",
    settings: {
      "make-camp.approval": policy,
      "make-camp.ruleset": JSON.stringify(RULES),
      "dnd5e.allowRests": playersMayRest,
    },
    world: addCast,
  };
}

function addCast(data: WorldData, generation: Generation): void {
  const newcomer = (name: string, owners: string[]): Source =>
    character(generation, { name, owners, gold: 9, items: [feature("Lucky Break", 1, "sr")] });
  const characters = [
    ...data.Actor.filter(({ type }) => type === "character"),
    newcomer(SHARED, ["player1", "player2"]),
    newcomer("Tamsin", ["player3"]),
  ];
  // Each long rest takes one level off, so a doubled one shows on the sheet.
  for (const { system } of characters) (system as CharacterSource).attributes.exhaustion = 2;

  data.User.push(user("gm2", "Second GM", "GAMEMASTER"), user("player3", "Player 3", "PLAYER", "Tamsin"));
  data.Actor = [...characters, group(PARTY, [...CHARACTERS], ["player1", "player2", "player3"])];
  const owl = { _id: idOf("Owl"), type: "text", name: "Owl", description: "An owl calls.", range: [1, 4], flags: {} };
  data.RollTable.push({ _id: TABLE_ID, name: "Night noises", formula: "1d4", results: [owl], flags: {} });
}
