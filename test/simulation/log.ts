// The server's writes in order, each with what its sender knew and what it did to the characters' records.
import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import type { Operation, WorldData } from "../../sandbox/common/protocol.ts";
import type { RestConfig } from "../../sandbox/dnd5e/rest.ts";
import type { Connection } from "../../sandbox/world/connection.ts";
import type { Episode } from "../../src/engine/episode/episode.rules.ts";
import { readJournal } from "../../src/engine/record/journal.rules.ts";
import type { CampRecord, Entry, RecordEvent } from "../../src/engine/record/record.rules.ts";
import type { Ruleset } from "../../src/engine/ruleset/ruleset.rules.ts";
import { RULEBOOK } from "../../src/features/index.ts";
import type { Seat } from "../support/seat.ts";
import type { Table } from "../support/table.ts";

interface Sender {
  tab: Connection;
  byGM: boolean;
  sentAt: number;
  sawGM: boolean;
  /** How many of the server's writes had been made when the tab last heard from it. */
  heard: number;
  /** How many writes there had been when the tab opened a long rest's dialog that has just been answered. */
  dialogOpened: number | undefined;
}

export interface Write extends Sender {
  index: number;
  operations: Operation[];
  before: WorldData;
  after: WorldData;
  changes: RecordChange[];
}

/** What one write did to one character's record. */
export interface RecordChange {
  character: string;
  before: CampRecord;
  after: CampRecord;
  /** What the write added to the journal, whether or not the record accepted it. */
  entries: Entry[];
}

/** The stages of an episode that the checks follow. A rest is counted at its first hit die, or else when it is written. */
const STAGES = {
  opened: () => true,
  counted: ({ rest }: Episode) => rest !== undefined,
  rested: ({ rest }: Episode) => rest !== undefined && rest.stage !== "spent",
  finished: ({ rest }: Episode) => rest?.stage === "done",
  undoBegun: ({ undo }: Episode) => undo !== undefined,
  undone: ({ undo }: Episode) => undo === "done",
};

export class Log {
  readonly writes: Write[] = [];
  readonly #table: Table;
  readonly #start: WorldData;
  readonly #characters: string[];
  readonly #queued = new Map<Connection, Sender[]>();
  readonly #records = new WeakMap<object, CampRecord>();

  constructor(table: Table, characters: string[]) {
    const { world } = table;
    this.#table = table;
    this.#start = world.data;
    this.#characters = characters;
    const handle = world.handle.bind(world);
    world.handle = (tab, request) => {
      const sender = this.#queued.get(tab)?.shift() as Sender;
      const before = world.data;
      handle(tab, request);
      if (world.data !== before) this.#add(sender, request.operations, before);
    };
  }

  /** Starts to follow a tab that has just opened. */
  follow({ connection: tab, game, globals }: Seat): void {
    const queued: Sender[] = [];
    const send = tab.send.bind(tab);
    this.#queued.set(tab, queued);
    const openings = new WeakMap<object, number>();
    let dialogOpened: number | undefined;
    globals.Hooks.on("dnd5e.preLongRest", (_actor: unknown, config: RestConfig) => {
      if (config.dialog) openings.set(config, this.writes.length);
    });
    globals.Hooks.on("dnd5e.preRestCompleted", (_actor: unknown, _result: unknown, config: RestConfig) => {
      dialogOpened = openings.get(config);
    });
    tab.send = (request) => {
      // A drop empties the tab's queue.
      queued.length = tab.up.length;
      queued.push({
        tab,
        byGM: game.user.isGM,
        sentAt: this.#table.clock.now,
        sawGM: Boolean(game.users.activeGM),
        heard: this.writes.length - tab.down.filter((notice) => notice.startsWith('{"kind":"write"')).length,
        dialogOpened,
      });
      send(request);
    };
  }

  /** The world after this many writes. */
  world(writes = this.writes.length): WorldData {
    return this.writes[writes - 1]?.after ?? this.#start;
  }

  /** The house rules that a write's sender had heard of. */
  rulesKnownTo({ heard }: Write): Ruleset {
    return JSON.parse(settingIn(this.world(heard), "make-camp.ruleset") as string) as Ruleset;
  }

  /** `undefined` once the character has been deleted. */
  record(character: string, world = this.world()): CampRecord | undefined {
    const actor = actorIn(world, character);
    if (!actor) return undefined;
    const key = flagsOf(actor) ?? this;
    if (!this.#records.has(key)) {
      const journal = readJournal(RULEBOOK, flagsOf(actor), character);
      assert("record" in journal, `readable: the module cannot read the flags of ${character}`);
      this.#records.set(key, journal.record);
    }
    return this.#records.get(key);
  }

  #add(sender: Sender, operations: Operation[], before: WorldData): void {
    const after = this.#table.world.data;
    const changes = this.#characters.flatMap((character) => {
      const [was, is] = [actorIn(before, character), actorIn(after, character)];
      if (!was || !is || flagsOf(was) === flagsOf(is)) return [];
      const updates = operations.flatMap(({ data }) => data.filter(({ _id }) => _id === character));
      const added = updates.flatMap((update) => Object.values<Entry | undefined>(flagsOf(update)?.journal ?? {}));
      const entries = added.filter((entry) => entry?.events ?? entry?.changes);
      return { character, before: this.record(character, before), after: this.record(character, after), entries };
    }) as RecordChange[];
    this.writes.push({ ...sender, index: this.writes.length, operations, before, after, changes });
  }
}

/** The episodes that a write took to a stage. */
export function reaching(stage: keyof typeof STAGES, { before, after }: RecordChange): Episode[] {
  return after.episodes.filter((episode) => {
    const earlier = episodeIn(before, episode.id);
    return STAGES[stage](episode) && !(earlier && STAGES[stage](earlier));
  });
}

/** The events that a write added, to one episode or to any. */
export function eventsIn({ entries }: RecordChange, episode?: string): RecordEvent[] {
  return entries.flatMap((entry) => (entry.episode === (episode ?? entry.episode) && entry.events) || []);
}

export function episodeIn(record: CampRecord | undefined, id: string | undefined): Episode | undefined {
  return record?.episodes.findLast((episode) => episode.id === id);
}

export function actorIn(world: WorldData, id: string | undefined): Source | undefined {
  return world.Actor.find(({ _id }) => _id === id);
}

export function settingIn(world: WorldData, key: string): unknown {
  return JSON.parse(String(world.Setting.find(({ _id }) => _id === key)?.value));
}

function flagsOf(actor: Source): { journal?: Record<string, Entry> } | undefined {
  return actor.flags?.["make-camp"];
}
