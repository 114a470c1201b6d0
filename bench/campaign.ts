import type { Data } from "../sandbox/common/data.ts";
import type { WorldData } from "../sandbox/common/protocol.ts";
import type { Actor5e } from "../sandbox/dnd5e/actor.ts";
import { CLERIC } from "../sandbox/seed/world.ts";
import { DEFAULT_RULESET } from "../test/support/steps/rulesets.ts";
import type { Seat } from "../test/support/seat.ts";
import { openLedger } from "../test/support/steps/ledger.ts";
import { createTable, type Table } from "../test/support/table.ts";

interface Api {
  rest(who: Actor5e[], options: object): Promise<{ outcome: string; reason?: string }>;
  startQuest(actor: Actor5e, name: string): Promise<unknown>;
  endQuest(actor: Actor5e): Promise<unknown>;
  catchUp(actor: Actor5e): Promise<unknown>;
}

export interface NightCost {
  /** The size of the character's flags afterwards, as JSON. */
  flagBytes: number;
  /** The size of the night's writes, which the server passes on to each client. */
  sentBytes: number;
  cpuMs: number;
}

const POPULATIONS = ["wild", "settled", "crowded", "wild"];
const NIGHTS_A_QUEST = 10;
const NIGHTS_WITHOUT_GM = 15;

function apiOf({ game }: Seat): Api {
  return game.modules.get("make-camp")?.api as Api;
}

/** One player's seeded run of nights, through the built module's API. */
export class Campaign {
  #nights = 0;

  private constructor(private readonly table: Table) {}

  static async begin(settings: Data = {}): Promise<Campaign> {
    const table = await createTable({ gm: false, headless: "players", settings });
    await table.player2.disconnect();
    return new Campaign(table);
  }

  get world(): WorldData {
    return this.table.world.data;
  }

  /** Plays a night, after clearing the sandbox's logs, whose growth would be counted against the module. */
  async measureNight(): Promise<NightCost> {
    const { player1, world, dice } = this.table;
    if (this.#nights > 0 && this.#nights % NIGHTS_WITHOUT_GM === 0) await this.lookIn();
    await this.table.finish(this.table.flushChat(player1));
    world.writes.length = dice.rolled.length = 0;
    const before = process.cpuUsage();
    await this.playNight();
    const { user, system } = process.cpuUsage(before);
    return {
      flagBytes: Buffer.byteLength(JSON.stringify(player1.character.flags["make-camp"])),
      sentBytes: Buffer.byteLength(JSON.stringify(world.writes)),
      cpuMs: (user + system) / 1000,
    };
  }

  /** The GM reviews what happened without them, and catches the absent companion up. */
  async lookIn(): Promise<void> {
    const { gm } = this.table;
    await gm.connect();
    await this.#answerDialogs(gm, apiOf(gm).catchUp(gm.actor(CLERIC)));
    await (await openLedger(gm)).click("Mark all as reviewed");
    await gm.disconnect();
  }

  async #answerDialogs<Result>(seat: Seat, work: Promise<Result>): Promise<Result> {
    await this.table.settle();
    while (seat.dialogs.length > 0) await seat.answer(seat.dialogs[0]?.spec.kind === "rest" ? "Rest" : "Normal");
    return this.table.finish(work);
  }

  /** Goes through the terrains and populations. Every fifth night is a party's, and every tenth ends a quest. */
  async playNight(): Promise<void> {
    const { table } = this;
    const { player1 } = table;
    const api = apiOf(player1);
    const night = this.#nights++;
    const { terrains } = DEFAULT_RULESET;
    await table.wait(24 * 3600_000);
    await table.finish(player1.character.update({ "system.attributes.hp.value": 9 }));
    if (night % NIGHTS_A_QUEST === 0) await table.finish(api.startQuest(player1.character, `Quest ${night}`));

    const rest = api.rest(night % 5 === 4 ? [player1.character, player1.actor(CLERIC)] : [player1.character], {
      terrain: terrains[night % terrains.length]?.id,
      population: POPULATIONS[night % POPULATIONS.length],
      dialog: false,
      choose(choices: string[]) {
        if (night % 2 === 1 && choices.includes("stay")) return "travelOn";
        return ["search", "stay", "bivouac", "carryOn", "end"].find((choice) => choices.includes(choice));
      },
    });
    const { outcome, reason } = await this.#answerDialogs(player1, rest);
    if (outcome === "refused") throw new Error(reason);
    if (this.#nights % NIGHTS_A_QUEST === 0) await table.finish(api.endQuest(player1.character));
  }
}
