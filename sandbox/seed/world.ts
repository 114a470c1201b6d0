import type { Generation } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import type { WorldData } from "../common/protocol.ts";
import { settingSource } from "../core/settings.ts";
import { completeWorld } from "./complete.ts";
import { character, feature, gear, group, scene, token, user } from "./documents.ts";

export const SEATS = ["gm", "player1", "player2"] as const;

export const RANGER = "Wren";
export const CLERIC = "Brannoc";
export const PARTY = "The Wayfarers";

/** Eight in the evening of the first day. */
export const START_TIME = 20 * 3600;

/** A new world: a GM, two players, their wounded characters, their party and a scene. */
export function seedWorld(generation: Generation): WorldData {
  const ranger = character(generation, {
    name: RANGER,
    owners: ["player1"],
    portrait: "ranger",
    hitPoints: [9, 28],
    wisdom: 16,
    trainedInSurvival: true,
    items: [feature("Second Wind", 1, "sr"), feature("Wayfinder's Charm", 1, "day"), gear("Bedroll", "bedroll")],
  });
  const cleric = character(generation, {
    name: CLERIC,
    owners: ["player2"],
    portrait: "cleric",
    className: "Cleric",
    hitDie: "d8",
    hitPoints: [15, 24],
    wisdom: 14,
    gold: 12,
    items: [feature("Channel Divinity", 2, "sr"), gear("Tent", "tent")],
  });
  const tokens = [token(RANGER, 500, 500), token(CLERIC, 600, 500)];
  const world: WorldData = {
    User: [
      user("gm", "Gamemaster", "GAMEMASTER"),
      user("player1", "Player 1", "PLAYER", RANGER),
      user("player2", "Player 2", "PLAYER", CLERIC),
    ],
    Actor: [ranger, cleric, group(PARTY, [RANGER, CLERIC], ["player1", "player2"])],
    Scene: [scene("The Old Road", { active: true, padding: 0, tokens })],
    ChatMessage: [],
    Combat: [],
    RollTable: [],
    JournalEntry: [],
    Macro: [],
    // dnd5e marks the bloodied unless told not to, with a write of its own after many a change of hit points.
    Setting: [settingSource("core.time", START_TIME), settingSource("dnd5e.bloodied", "none")],
  };
  return deepClone(completeWorld(world, generation));
}
