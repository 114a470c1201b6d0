import { setImmediate as nextTurn } from "node:timers/promises";
import type { Data, Generation } from "../../sandbox/common/data.ts";
import type { PackData } from "../../sandbox/common/module-package.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { settingSource } from "../../sandbox/core/settings.ts";
import type { SystemPackage } from "../../sandbox/installed/package.ts";
import { completeWorld } from "../../sandbox/seed/complete.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { seedWorld } from "../../sandbox/seed/world.ts";
import { Chance } from "../../sandbox/world/chance.ts";
import { World } from "../../sandbox/world/world.ts";
import { BuiltModule } from "./built-module.ts";
import { Clock } from "./clock.ts";
import { installedSystem } from "./installed.ts";
import { Seat } from "./seat.ts";
import type { StandIn } from "./stand-in.ts";

const MAX_ROUNDS = 10_000;

export interface TableOptions {
  /** By default 14, or 13 on an installed dnd5e, where 14 leaves the test out. */
  foundry?: Generation;
  /** False leaves the GM offline until `table.gm.connect()`. */
  gm?: boolean;
  /** False leaves both players offline until they connect. */
  players?: boolean;
  /** "closed" starts every client with the sidebar collapsed, as Foundry does. */
  chat?: "open" | "closed";
  /** The first faces of these dice, for the whole table. */
  d20?: number[];
  d100?: number[];
  /** Decides all other dice, and ids. */
  seed?: number;
  /** World settings by their full name, such as `"dnd5e.allowRests"`. */
  settings?: Data;
  lang?: string;
  /** Language files, by language, in place of the module's or besides them. */
  translations?: Record<string, Data>;
  /** Edits the seed world before anyone joins. */
  world?: (data: WorldData, generation: Generation) => void;
  /** The compendiums besides the module's. By default, dnd5e's creatures and a few of its items. */
  packs?: PackData[];
  standIns?: StandIn[];
  /** Draws nothing, which makes a table cheap. "players" leaves the GM a page. */
  headless?: boolean | "players";
  /** A script to bundle and run instead of the built module, relative to the checkout. */
  entry?: string;
}

/** A new world with a GM and two players, each running the module in a client of their own. */
export async function createTable(options: TableOptions = {}): Promise<Table> {
  const installed = installedSystem(options);
  const table = new Table(await BuiltModule.load(options.entry), options, installed?.system, installed?.store);
  for (const seat of table.seats) if ((seat === table.gm ? options.gm : options.players) !== false) seat.open();
  await table.settle();
  return table;
}

export class Table {
  readonly generation: Generation;
  readonly world: World;
  readonly dice: Chance;
  readonly clock = new Clock();
  /** How far ahead each user's computer clock is, in milliseconds. */
  readonly skews = new Map<string, number>();
  readonly seats: Seat[] = [];
  readonly gm = this.addSeat("gm");
  readonly player1 = this.addSeat("player1");
  readonly player2 = this.addSeat("player2");
  /** What hooks and listeners threw, `console.error` printed, or nobody caught. The next step throws them. */
  readonly errors: unknown[] = [];

  constructor(
    readonly module: BuiltModule,
    readonly options: TableOptions,
    /** The dnd5e to play on in place of the imitation. */
    readonly system?: SystemPackage,
    store = (data: WorldData) => data,
  ) {
    this.generation = options.foundry ?? (system ? 13 : 14);
    const data = seedWorld(this.generation);
    for (const [id, value] of Object.entries(options.settings ?? {})) data.Setting.push(settingSource(id, value));
    options.world?.(data, this.generation);
    this.world = new World(store(completeWorld(data, this.generation)), {
      now: () => this.clock.now,
      hasSchemas: system !== undefined,
    });
    this.dice = new Chance(options.seed ?? 1);
    this.dice.fix(20, options.d20 ?? []);
    this.dice.fix(100, options.d100 ?? []);
  }

  /** An offline seat for one of the world's users. For a user who has a seat already, it is their second tab. */
  addSeat(userKey: string): Seat {
    const seat = new Seat(this, idOf(userKey));
    this.seats.push(seat);
    return seat;
  }

  /** Adds a seat and connects it. */
  async join(userKey: string): Promise<Seat> {
    const seat = this.addSeat(userKey);
    await seat.connect();
    return seat;
  }

  /** Does something, lets every client run until it has to wait, and delivers nothing. Throws any errors collected. */
  async step<T = void>(action?: () => T): Promise<T> {
    const collect = (error: unknown) => this.errors.push(error);
    process.on("unhandledRejection", collect);
    try {
      const result = action?.() as T;
      await nextTurn();
      const errors = this.errors.splice(0);
      if (errors.length > 1) throw new AggregateError(errors, errors.map(String).join("\n"));
      if (errors.length > 0) throw errors[0];
      return result;
    } finally {
      process.off("unhandledRejection", collect);
    }
  }

  /** Delivers every message and runs every timer that is due, until only users can move things on. */
  async settle(): Promise<void> {
    await this.step();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (!(await this.step(() => this.world.step() || this.clock.runNext()))) return;
    }
    throw new Error("The table never comes to rest: its clients keep writing.");
  }

  /**
   * Settles, then gives the result of work that a client has started. A bare `await` of a write would wait for ever,
   * as nothing is delivered meanwhile.
   */
  async finish<T>(work: Promise<T>): Promise<T> {
    let finished = false;
    const markFinished = () => (finished = true);
    work.then(markFinished, markFinished);
    await this.settle();
    if (!finished) throw new Error("The work is still waiting, perhaps for a dialog to be answered.");
    return work;
  }

  /** Lets real-world time pass, running timers as they fall due. */
  async wait(milliseconds: number): Promise<void> {
    const end = this.clock.now + milliseconds;
    while (await this.step(() => this.clock.runNext(end))) await this.settle();
    this.clock.now = end;
    await this.settle();
  }

  /** Sets the clock of a user's computer ahead of the server's, or behind it: `Date` and their messages' timestamps. */
  skew(seat: Seat, milliseconds: number): void {
    this.skews.set(seat.userId, milliseconds);
  }

  /** Launches the world anew, which starts `game.time.serverTime` again. Everyone who was online reloads. */
  relaunch(): Promise<void> {
    const online = this.seats.filter((seat) => seat.online);
    for (const seat of online) seat.close();
    this.world.launchedAt = this.clock.now;
    for (const seat of online) seat.open();
    return this.settle();
  }

  /** Has a GM delete every message, in one write that is not delivered yet. */
  flushChat(gm = this.gm): Promise<unknown> {
    const { database, game } = gm.tab.client;
    const ids = game.messages.map(({ id }) => id);
    return database.send([database.deletion({ type: "ChatMessage", parent: null }, ids)]);
  }

  /** Frees the clients' windows. Only a test that makes very many tables needs to. */
  close(): void {
    for (const seat of this.seats) seat.close();
  }
}
