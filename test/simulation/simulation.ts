import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import type { Character } from "../../src/platform/dnd5e/documents.ts";
import { BuiltModule } from "../support/built-module.ts";
import type { Seat } from "../support/seat.ts";
import { Table } from "../support/table.ts";
import type * as entry from "./entry.ts";
import { Log } from "./log.ts";
import { OTHER_MODULES } from "./other-modules.ts";
import { NAMES, SEATS, tableOptions, type Name, type SeatName, type Setup } from "./setup.ts";

const MAX_ROUNDS = 1000;
/** dnd5e writes to an actor or a message without asking whether a GM has just deleted it. */
const WRITE_TO_DELETED = /^Error: (Actor|ChatMessage) "\w+" does not exist/;

/** A table whose messages move only when a history says so. */
export class Simulation {
  readonly log: Log;
  readonly seats: Record<SeatName, Seat>;
  readonly names: Name[];
  /** Each seat's last click, which a double click repeats on the screen as it was then. */
  readonly lastClicks = new Map<SeatName, () => void>();
  /** The tabs that show a permanent notice, as the one that asks for a reload is. */
  readonly askedToReload = new Set<SeatName>();
  /** The names of what has happened so far, for `coverage.ts`. */
  readonly reached = new Set<string>();

  static async start(setup: Setup): Promise<Simulation> {
    const options = tableOptions(setup);
    const simulation = new Simulation(setup, new Table(await BuiltModule.load(options.entry), options));
    await simulation.step(() => setup.online.forEach((seat) => simulation.open(seat)));
    await simulation.deliver();
    return simulation;
  }

  private constructor(
    readonly setup: Setup,
    readonly table: Table,
  ) {
    const { gm, player1, player2 } = table;
    this.seats = { gm, player1, player2, player3: table.addSeat("player3"), tab2: table.addSeat(setup.secondTab) };
    this.names = NAMES.slice(0, setup.characters);
    this.log = new Log(table, this.names.map(idOf));
  }

  get online(): SeatName[] {
    return SEATS.filter((seat) => this.seats[seat].online);
  }

  /** The tabs that are connected and have missed no write. */
  get upToDate(): SeatName[] {
    return this.online.filter((seat) => {
      const { connected, missed } = this.seats[seat].connection;
      return connected && missed.length === 0;
    });
  }

  /** Whether no message is on its way. */
  get isIdle(): boolean {
    return this.online.every((seat) => {
      const { up, down } = this.seats[seat].connection;
      return up.length + down.length === 0;
    });
  }

  isGM(seat: SeatName): boolean {
    return (seat === "tab2" ? this.setup.secondTab : seat).startsWith("gm");
  }

  /** A tab's own instance of the module. */
  module(seat: SeatName): typeof entry {
    return this.seats[seat].exports as unknown as typeof entry;
  }

  character(seat: SeatName, name: Name): (Character & Actor5e) | undefined {
    if (!this.seats[seat].online) return undefined;
    return this.module(seat).findCharacter(idOf(name)) as (Character & Actor5e) | undefined;
  }

  owned(seat: SeatName, name: Name): (Character & Actor5e) | undefined {
    const character = this.character(seat, name);
    return character?.isOwner ? character : undefined;
  }

  open(seat: SeatName): void {
    this.close(seat);
    this.seats[seat].open();
    this.log.follow(this.seats[seat]);
    this.seats[seat].tab.client.notifications.onShow = ({ permanent }) => permanent && this.askedToReload.add(seat);
    for (const name of this.setup.otherModules) OTHER_MODULES[name](this.seats[seat].globals as never);
  }

  close(seat: SeatName): void {
    this.lastClicks.delete(seat);
    this.askedToReload.delete(seat);
    this.seats[seat].close();
  }

  /** Lets the tabs run until they have to wait, and throws any error that they did not catch. */
  async step<T>(action?: () => T): Promise<T | undefined> {
    try {
      return await this.table.step(action);
    } catch (thrown) {
      const errors: unknown[] = thrown instanceof AggregateError ? thrown.errors : [thrown];
      if (!errors.every((error) => WRITE_TO_DELETED.test(String(error)))) throw thrown;
      return undefined;
    }
  }

  /** In each round the server takes one request from each tab, and each tab gets one notice. */
  async deliver(rounds = Infinity): Promise<void> {
    for (let round = 0; round < rounds && this.#deliverRound(); round++) {
      if (round > MAX_ROUNDS) throw new Error("endless writes: the tabs never stop writing");
      await this.step();
    }
  }

  /** Lets real time pass, and delivers what the tabs' timers send. */
  async wait(milliseconds: number): Promise<void> {
    const { clock } = this.table;
    const end = clock.now + milliseconds;
    await this.deliver();
    while (await this.step(() => clock.runNext(end))) await this.deliver();
    clock.now = end;
  }

  #deliverRound(): boolean {
    const connections = this.online.map((seat) => this.seats[seat].connection);
    // The tabs take turns at being first.
    const first = this.log.writes.length % connections.length;
    const sent = [...connections.slice(first), ...connections.slice(0, first)].filter((each) => each.stepUp());
    const received = connections.filter((each) => each.stepDown());
    return sent.length + received.length > 0;
  }
}
