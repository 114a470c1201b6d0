import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import type { Turn } from "../../src/play/turn.ts";
import type { Character } from "../../src/foundry/dnd5e.ts";
import { BuiltModule } from "../support/built-module.ts";
import type { Seat } from "../support/seat.ts";
import { Table } from "../support/table.ts";
import { SEATS, tableOptions, type SeatName, type Setup, type Who } from "./cast.ts";
import type * as entry from "./entry.ts";
import type { Move } from "./moves.ts";
import { Witness } from "./witness.ts";

const MAX_ROUNDS = 1000;
const DELETED = /^Error: (Actor|ChatMessage) "\w+" does not exist/;

/** A table whose network is moved by hand. */
export class Simulation {
  readonly witness: Witness;
  readonly seats: Record<SeatName, Seat>;
  /** Lines on which nothing moves: towards the server, or from it. */
  readonly held = { up: new Set<SeatName>(), down: new Set<SeatName>() };
  /** What each seat clicked last, to click again on the card as it was then. */
  readonly lastClick = new Map<SeatName, () => void>();
  /** Nights whose user chose "Leave it unfinished". */
  readonly abandoned = new Set<string>();
  readonly played: Move[] = [];
  /** The history is over, and the server fails no more writes. */
  closing = false;

  static async start(setup: Setup): Promise<Simulation> {
    const options = tableOptions(setup);
    const simulation = new Simulation(setup, new Table(await BuiltModule.load(options.entry), options));
    await simulation.table.step(() => SEATS.forEach((name) => simulation.open(name)));
    await simulation.deliver();
    return simulation;
  }

  private constructor(
    readonly setup: Setup,
    readonly table: Table,
  ) {
    const { gm, player1, player2 } = table;
    const [tab2, player3, gm2] = [setup.twoTabs, "player3", "gm2"].map((user) => table.addSeat(user));
    this.seats = { gm, player1, player2, tab2, player3, gm2 } as Record<SeatName, Seat>;
    this.witness = new Witness(table);
  }

  /** Lets the tabs run, and throws what they threw. */
  async step<T>(action?: () => T): Promise<T | undefined> {
    try {
      return await this.table.step(action);
    } catch (thrown) {
      // dnd5e writes to an actor or a card without asking whether a GM has just deleted it.
      const errors: unknown[] = thrown instanceof AggregateError ? thrown.errors : [thrown];
      if (!errors.every((error) => DELETED.test(String(error)))) throw thrown;
      return undefined;
    }
  }

  open(name: SeatName): void {
    this.release(name);
    this.lastClick.delete(name);
    this.seats[name].open();
    this.witness.watch(this.seats[name]);
  }

  release(name: SeatName): void {
    this.held.up.delete(name);
    this.held.down.delete(name);
  }

  /** A tab's own instance of the module. */
  module(name: SeatName): typeof entry {
    return this.seats[name].exports as unknown as typeof entry;
  }

  /** A character, if that tab knows of it and may edit it. */
  owned(name: SeatName, who: Who): (Character & Actor5e) | undefined {
    const character = this.seats[name].online ? this.module(name).findCharacter(idOf(who)) : undefined;
    return character?.isOwner ? (character as Character & Actor5e) : undefined;
  }

  /** A character's nights as a tab sees them, newest first. */
  turns(name: SeatName, who: Who): Turn[] {
    const { findCharacter, ledgerOf } = this.module(name);
    const character = findCharacter(idOf(who));
    return character
      ? ledgerOf(character)
          .nights.map((night) => ({ character, night }))
          .reverse()
      : [];
  }

  /** In a round the server takes one request from each tab, and each tab hears one notice. */
  async deliver(rounds = Infinity): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      if (round > MAX_ROUNDS) throw new Error("The table never comes to rest: its clients keep writing.");
      if (!this.#round()) return;
      await this.step();
    }
  }

  /** Lets real-world time pass. A held line stays held, however long that is. */
  async wait(milliseconds: number): Promise<void> {
    const { clock } = this.table;
    const end = clock.now + milliseconds;
    while (await this.step(() => clock.runNext(end))) await this.deliver();
    clock.now = end;
  }

  #round(): boolean {
    // Nobody is always first in line.
    const first = this.table.world.writes.length;
    const online = SEATS.map((_, index) => SEATS[(first + index) % SEATS.length] as SeatName).filter(
      (name) => this.seats[name].online,
    );
    const sent = online.filter((name) => !this.held.up.has(name) && this.seats[name].connection.stepUp());
    const heard = online.filter((name) => !this.held.down.has(name) && this.seats[name].connection.stepDown());
    return sent.length + heard.length > 0;
  }
}
