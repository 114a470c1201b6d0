import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import type { Seen } from "../../src/engine/seams.ts";
import type { Character } from "../../src/platform/dnd5e/documents.ts";
import { BuiltModule } from "../support/built-module.ts";
import type { Seat } from "../support/seat.ts";
import { Table } from "../support/table.ts";
import { CHARACTERS, SEATS, tableOptions, type SeatName, type Setup, type Who } from "./cast.ts";
import type * as entry from "./entry.ts";
import type { Move } from "./moves.ts";
import { Witness } from "./witness.ts";

const MAX_ROUNDS = 1000;
const DELETED = /^Error: (Actor|ChatMessage) "\w+" does not exist/;
const TO_A_SHEET = /"isRest":true|"attributes":\{"hp":/;

/** Towards the server, or from it. */
export type Line = "up" | "down";

/** A table whose network is moved by hand. */
export class Simulation {
  readonly witness: Witness;
  readonly seats: Record<SeatName, Seat>;
  readonly cast: Who[];
  /** Lines on which nothing moves. */
  readonly held = { up: new Set<SeatName>(), down: new Set<SeatName>() };
  /** Lines that will stall at a write to a sheet, after letting some such writes pass. */
  readonly traps = new Map<SeatName, { line: Line; after: number }>();
  /** What each seat clicked last, to click again on the card as it was then. */
  readonly lastClick = new Map<SeatName, () => void>();
  readonly played: Move[] = [];
  /** The actions that were clicked while on offer. */
  readonly taken = new Set<string>();
  /** The history is over, and no more writes fail or go unheard. */
  closing = false;

  static async start(setup: Setup): Promise<Simulation> {
    const options = tableOptions(setup);
    const simulation = new Simulation(setup, new Table(await BuiltModule.load(options.entry), options));
    const present = SEATS.filter((name) => !setup.absent.includes(name));
    await simulation.table.step(() => present.forEach((name) => simulation.open(name)));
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
    this.cast = CHARACTERS.slice(0, setup.size);
    this.witness = new Witness(table);
  }

  get online(): SeatName[] {
    return SEATS.filter((name) => this.seats[name].online);
  }

  isGM(name: SeatName): boolean {
    return (name === "tab2" ? this.setup.twoTabs : name).startsWith("gm");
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
    this.close(name);
    this.seats[name].open();
    this.witness.watch(this.seats[name]);
  }

  close(name: SeatName): void {
    if (this.seats[name].online) this.witness.mishaps++;
    this.release(name);
    this.lastClick.delete(name);
    this.seats[name].close();
  }

  release(name: SeatName): void {
    this.held.up.delete(name);
    this.held.down.delete(name);
    this.traps.delete(name);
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

  /** A character's episodes as a tab sees them, newest first. */
  episodes(name: SeatName, who: Who): Seen[] {
    const character = this.seats[name].online ? this.module(name).findCharacter(idOf(who)) : undefined;
    if (!character) return [];
    const { episodes } = this.module(name).recordOf(character);
    return episodes.map((episode) => ({ character, episode })).reverse();
  }

  /** In a round the server takes one request from each tab, and each tab hears one notice. */
  async deliver(rounds = Infinity): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      if (round > MAX_ROUNDS) throw new Error("The table never comes to rest: its clients keep writing.");
      if (!this.#round()) break;
      await this.step();
    }
    const lines = this.online.map((name) => this.seats[name].connection);
    if (lines.every(({ up, down }) => up.length + down.length === 0)) this.witness.noteCalm();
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
    const { online } = this;
    const first = this.table.world.writes.length % online.length;
    const inLine = [...online.slice(first), ...online.slice(0, first)];
    const sent = inLine.filter((name) => this.#send(name));
    const heard = inLine.filter((name) => !this.held.down.has(name) && this.seats[name].connection.stepDown());
    return sent.length + heard.length > 0;
  }

  #send(name: SeatName): boolean {
    const { connection } = this.seats[name];
    const trap = this.traps.get(name);
    if (trap && !this.held.up.has(name) && TO_A_SHEET.test(connection.up[0] ?? "") && trap.after-- === 0) {
      this.held[trap.line].add(name);
      this.traps.delete(name);
    }
    return !this.held.up.has(name) && connection.stepUp();
  }
}
