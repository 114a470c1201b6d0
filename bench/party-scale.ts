// The CPU time of a party's work, in the Node sandbox, at the usual size and at ten times that.
import type { Data } from "../sandbox/common/data.ts";
import type { WorldData } from "../sandbox/common/protocol.ts";
import type { Actor5e } from "../sandbox/dnd5e/actor.ts";
import { character } from "../sandbox/seed/documents.ts";
import { CLERIC, PARTY } from "../sandbox/seed/world.ts";
import { NO, QUIET } from "../test/browser/support/steps.ts";
import type { Seat } from "../test/support/seat.ts";
import { WITH_HOME } from "../test/support/steps/rulesets.ts";
import { addToParty } from "../test/support/steps/world.ts";
import { createTable, type Table } from "../test/support/table.ts";

type Call = (who: Actor5e | Actor5e[], options?: Data | string) => Promise<{ outcome?: string; reason?: string }>;

const NO_APPROVAL = { ...WITH_HOME, "make-camp.approval": "never" };

function apiOf({ game }: Seat): Record<"rest" | "travel" | "startQuest" | "catchUp", Call> {
  return game.modules.get("make-camp")?.api as never;
}

async function expectOutcome(table: Table, call: ReturnType<Call>, expected: string): Promise<void> {
  const { outcome, reason } = await table.finish(call);
  if (outcome !== expected) throw new Error(`Expected ${expected}, and got ${String(outcome)}: ${String(reason)}`);
}

function quietNight(table: Table, seat: Seat, who: Actor5e | Actor5e[]): Promise<void> {
  table.dice.fix(20, QUIET.d20);
  table.dice.fix(100, QUIET.d100);
  return expectOutcome(table, apiOf(seat).rest(who, { dialog: false }), "long");
}

async function secondsOf(table: Table, work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  table.close();
  return (user + system) / 1e6;
}

/** A companion catches up on a quest of this many days, each a leg and a night. */
export async function catchUpSeconds(days: number): Promise<number> {
  const table = await createTable({ gm: false, headless: true, settings: NO_APPROVAL });
  const { player1, player2 } = table;
  const party = player1.actor(PARTY);
  await player2.disconnect();
  await table.finish(apiOf(player1).startQuest(party, "The long road"));
  for (let day = 0; day < days; day++) {
    table.dice.fix(100, [NO, NO]);
    await expectOutcome(table, apiOf(player1).travel(party, { distance: 5 }), "done");
    await quietNight(table, player1, party);
    table.world.writes.length = 0;
  }
  await player2.connect();
  return secondsOf(table, () =>
    expectOutcome(table, apiOf(player2).catchUp(player2.character, { dialog: false }), "done"),
  );
}

/** A GM with the party's Camp open plays a night for this many, who all rest. */
export async function nightSeconds(members: number): Promise<number> {
  const world = (data: WorldData) => {
    for (let extra = 2; extra < members; extra++) addToParty(data, { name: `Member ${extra}`, owners: ["player2"] });
  };
  const table = await createTable({ players: false, world, settings: NO_APPROVAL });
  const { gm } = table;
  await (await gm.openSheet(PARTY)).click("Camp");
  return secondsOf(table, () => quietNight(table, gm, gm.actor(PARTY)));
}

/** Two characters camp, in a world where 600 others are in their group, or in none. */
export async function crowdSeconds(areGrouped: boolean): Promise<number> {
  const world = (data: WorldData) => {
    for (let other = 0; other < 600; other++) {
      const options = { name: `Other ${other}`, owners: [] };
      if (areGrouped) addToParty(data, options);
      else data.Actor.push(character(14, options));
    }
  };
  const table = await createTable({ gm: false, world, settings: NO_APPROVAL });
  const { player1 } = table;
  return secondsOf(table, () => quietNight(table, player1, [player1.character, player1.actor(CLERIC)]));
}

/** Opening Travel for a character who knows this many settlements, along one road. */
export async function travelWindowSeconds(count: number): Promise<number> {
  const table = await createTable({ gm: false, settings: NO_APPROVAL });
  const { player1 } = table;
  await quietNight(table, player1, player1.character);
  const settlements = Array.from({ length: count }, (_, index) => `Town ${index}`);
  const roads = settlements.slice(1).map((town, index) => ({ ends: [`Town ${index}`, town], miles: 5 }));
  const changes = [{ type: "set", values: { settlements, roads, settlement: settlements.at(-1) } }];
  await table.finish(player1.character.update({ "flags.make-camp.journal.towns": { changes } }));
  return secondsOf(table, async () => {
    await player1.say("!travel");
    const headings = player1.window("Travel").field("Heading").textContent;
    if (!headings.includes("Town 0")) throw new Error("Travel does not list the settlements.");
  });
}
