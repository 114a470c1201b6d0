import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import type { Operation, WorldData } from "../../sandbox/common/protocol.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import type { RestConfig } from "../../sandbox/dnd5e/rest.ts";
import type { Connection } from "../../sandbox/world/connection.ts";
import type { LedgerEvent } from "../../src/rules/ledger-schema.ts";
import { findNight } from "../../src/rules/nights.ts";
import type { Seat } from "../support/seat.ts";
import type { Table } from "../support/table.ts";

// Notes what really happens at a table, from outside the module: at the server, in dnd5e's hooks and at the dice.

/** dnd5e is about to write a rest's recovery, or one hit die of a short rest. */
export interface Resting {
  kind: "long" | "short" | "hitDie";
  character: string;
  /** The actor written to, which for a wild shape is not the character. */
  actor: string;
  claim: string | undefined;
  /** A wild shape's record takes a write of its own, sent just before. */
  record: Sent | undefined;
}

interface Sent {
  /** The tab that sent it. */
  tab: Connection;
  byGM: boolean;
  at: number;
  /** How many of the server's writes the sender had been told of. */
  seen: number;
  sawGM: boolean;
  resting: Resting | undefined;
  /** Set if the server applies it. */
  fact?: Fact;
}

/** A write that the server applied. */
export interface Fact extends Sent {
  index: number;
  operations: Operation[];
  /** What it adds to a journal, whether or not that takes effect. */
  events: LedgerEvent[];
  /** The actor whose journal that is. */
  character: string | undefined;
  before: WorldData;
  after: WorldData;
  /** The world as its sender saw it. */
  view: WorldData;
}

export class Witness {
  readonly facts: Fact[] = [];
  /** The night of each `dnd5e.restCompleted`, with its character. */
  readonly completed: string[] = [];
  /** How many rolls Dice So Nice was asked to show. */
  shown = 0;
  readonly #table: Table;
  readonly #inFlight = new Map<Connection, Sent[]>();

  constructor(table: Table) {
    this.#table = table;
    const { world } = table;
    const handle = world.handle.bind(world);
    world.handle = (sender, request) => {
      const sent = this.#inFlight.get(sender)?.shift();
      const before = world.data;
      handle(sender, request);
      if (sent && world.data !== before) this.#note(sent, request.operations, before);
    };
  }

  /** Starts on a tab that has just loaded. Its listeners come after the module's, so they hear only what it lets pass. */
  watch(seat: Seat): void {
    const { connection, client } = seat.tab;
    const { world, clock } = this.#table;
    const inFlight: Sent[] = [];
    let resting: Resting | undefined;
    this.#inFlight.set(connection, inFlight);

    const send = connection.send.bind(connection);
    connection.send = (request) => {
      const { user, users } = client.game;
      const unheard = connection.down.filter((notice) => notice.startsWith('{"kind":"write"')).length;
      const seen = world.writes.length - unheard;
      const sawGM = Boolean(users.activeGM);
      inFlight.push({ tab: connection, byGM: user.isGM, at: clock.now, seen, sawGM, resting });
      resting = undefined;
      send(request);
    };

    const { entitlementTo, ledgerOf, restingOf } = seat.exports;
    const nights = new WeakMap<RestConfig, string | undefined>();
    const nightBehind = (actor: Actor5e, config: RestConfig): string | undefined => {
      const rest = restingOf(actor, config);
      return rest && entitlementTo(rest, "rest").night;
    };
    const claimBehind = (actor: Actor5e, config: RestConfig): string | undefined => {
      const ticket = config["make-camp"];
      return ticket && findNight(ledgerOf(restingOf(actor, config).character), ticket.night)?.claim?.id;
    };

    const expect = (kind: Resting["kind"], actor: Actor5e, config?: RestConfig): void => {
      // dnd5e fails before it sends anything.
      if (!client.game.actors.has(actor.id)) return;
      const character = originalOf(actor);
      const record = character === actor.id ? undefined : inFlight.at(-1);
      resting = { kind, character, actor: actor.id, claim: config && claimBehind(actor, config), record };
    };
    const { hooks } = client;
    hooks.on("dnd5e.rollHitDie", (_rolls: unknown, { subject }: { subject: Actor5e }) => {
      expect("hitDie", subject);
    });
    hooks.on("dnd5e.preRestCompleted", (actor: Actor5e, _result: unknown, config: RestConfig) => {
      expect(config.type, actor, config);
      nights.set(config, nightBehind(actor, config));
    });
    hooks.on("dnd5e.restCompleted", (actor: Actor5e, _result: unknown, config: RestConfig) => {
      this.completed.push(`${originalOf(actor)}/${nights.get(config)}`);
    });
    Object.assign(client.game, { dice3d: { showForRoll: () => void this.shown++ } });
  }

  #note(sent: Sent, operations: Operation[], before: WorldData): void {
    const entry = operations.find(({ type, action }) => type === "Actor" && action === "update")?.data[0];
    const journal = getProperty(entry ?? {}, "flags.make-camp.journal") ?? {};
    const events = Object.values(journal as Record<string, { events: LedgerEvent[] } | null>).flatMap(
      (added) => added?.events ?? [],
    );
    sent.fact = {
      ...sent,
      index: this.facts.length,
      operations,
      events,
      character: events.length > 0 ? entry?._id : undefined,
      before,
      after: this.#table.world.data,
      view: this.facts[sent.seen]?.before ?? before,
    };
    this.facts.push(sent.fact);
  }
}

function originalOf(actor: Actor5e): string {
  return (actor.client.game.actors.get(actor.flags.dnd5e?.originalActor as string) ?? actor).id;
}

export function actorIn(data: WorldData, id: string | undefined): Source | undefined {
  return data.Actor.find(({ _id }) => _id === id);
}

export function numberAt(source: Source | undefined, path: string): number {
  return Number(getProperty(source ?? {}, path));
}

export function settingIn(data: WorldData, key: string): unknown {
  return JSON.parse(String(data.Setting.find(({ _id }) => _id === key)?.value));
}
