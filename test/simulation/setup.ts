// The users, characters and house rules with which a history starts.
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
import type { OtherModule } from "./other-modules.ts";

export interface Setup {
  foundry: Generation;
  policy: Policy;
  /** dnd5e's own setting. */
  playersMayRest: boolean;
  /** Whether the house rules have food and water. */
  provisions: boolean;
  otherModules: OtherModule[];
  /** How many characters there are, and how many of those start in the group. */
  characters: number;
  members: number;
  /** The user who has the seat "tab2". */
  secondTab: "player1" | "gm" | "gm2";
  /** The seats that are open at the start. */
  online: SeatName[];
  /** Decides the dice and the ids. */
  seed: number;
}

export const SEATS = ["player1", "player2", "player3", "gm", "tab2"] as const;
export type SeatName = (typeof SEATS)[number];

const OWNERS = {
  [RANGER]: ["player1"],
  [CLERIC]: ["player2"],
  Tamsin: ["player3"],
  Moss: ["player1", "player2"],
  Corvin: [],
};
export type Name = keyof typeof OWNERS;
export const NAMES = Object.keys(OWNERS) as Name[];
export const BEAST = "Ash";

/** Every character's maximums. */
export const FULL = { hitPoints: 28, slots: 3, hitDice: 3, uses: 3 };
/** Every character's features, by what recovers them. */
export const FEATURES = { sr: "Second Wind", lr: "Rage", day: "Wayfinder's Charm" };
/** The ids of the group's items. */
export const STORES = { rations: idOf("Trail Rations"), pints: idOf("Water") };

export function rulesFor({ provisions }: Setup): Ruleset {
  const odds = { discoveryChance: 8, encounterChance: 35 };
  return { ...DEFAULT_RULESET, ...odds, homeSettlement: "Saltmere", food: provisions, water: provisions };
}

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
    world: (data) => addUsersAndActors(data, setup),
  };
}

function adventurer({ foundry, provisions }: Setup, name: Name): Source {
  const actor = character(foundry, {
    name,
    owners: OWNERS[name],
    hitPoints: [9, FULL.hitPoints],
    wisdom: name === RANGER ? 16 : 10,
    trainedInSurvival: name === RANGER,
    gold: name === RANGER ? 5 : 9,
    items: [
      ...Object.entries(FEATURES).map(([period, title]) => feature(title, FULL.uses, period)),
      ...(name === CLERIC ? [gear("Tent", "tent", 2)] : []),
      ...(provisions ? [rations(name === RANGER ? 2 : 0), ...waterskin(2014)] : []),
    ],
  });
  // Each long rest removes one level, so a doubled rest shows on the sheet.
  (actor.system as CharacterSource).attributes.exhaustion = 2;
  return actor;
}

function addUsersAndActors(data: WorldData, setup: Setup): void {
  // The group has little, so that members compete for the last of it.
  const stores = [
    consumable("Trail Rations", "rations", { quantity: 2 }),
    consumable("Water", "water-pint", { quantity: 8 }),
  ];
  data.User.push(user("gm2", "Second GM", "GAMEMASTER"), user("player3", "Player 3", "PLAYER"));
  data.Actor = [
    ...NAMES.slice(0, setup.characters).map((name) => adventurer(setup, name)),
    npc({ name: BEAST, owners: ["player1"], hitPoints: [9, FULL.hitPoints], hitDice: `${FULL.hitDice}d8` }),
    group(PARTY, [...NAMES.slice(0, setup.members), BEAST], ["player1", "player2"], {
      items: setup.provisions ? stores : [],
    }),
  ];
}
