import type { Source } from "../../sandbox/common/data.ts";
import type { Operation, WorldData } from "../../sandbox/common/protocol.ts";
import type { Roll } from "../../sandbox/core/roll.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import type { RestResult } from "../../sandbox/dnd5e/rest.ts";
import type { Connection } from "../../sandbox/world/connection.ts";
import type { Write } from "../../sandbox/world/world.ts";
import type { Seat } from "../support/seat.ts";
import type { Table } from "../support/table.ts";

// Notes what really happens at a table, from outside the module: at the server, in dnd5e's hooks and at the dice.

interface Sent {
  tab: Connection;
  byGM: boolean;
  at: number;
  /** How many of the server's writes had been made when its sender last heard from it. */
  seen: number;
  sawGM: boolean;
  /** The writes of others that its sender never heard of. */
  missed: Write[];
  /** The hit die whose healing it holds. */
  hitDie: { actor: string; heals: number } | undefined;
  /** The length of the last rest that its tab planned for a beast. */
  beastRest: string | undefined;
}

/** A write that the server applied. */
export interface Fact extends Sent {
  index: number;
  operations: Operation[];
  before: WorldData;
  after: WorldData;
}

/** A moment at which every write has landed and has been heard of. */
export interface Calm {
  /** How many writes there have been. */
  writes: number;
  /** How many writes have failed, and tabs closed. Only then can a late write be beyond putting right. */
  mishaps: number;
}

export class Witness {
  readonly facts: Fact[] = [];
  readonly calms: Calm[] = [];
  /** Every page load, with how many writes there had been when it opened, and how many calms when it closed. */
  readonly tabs: { tab: Connection; isGM: boolean; opened: number; closed: number }[] = [];
  readonly start: WorldData;
  mishaps = 0;
  /** How many rolls Dice So Nice was asked to show. */
  shown = 0;
  readonly #table: Table;
  readonly #inFlight = new Map<Connection, Sent[]>();

  constructor(table: Table) {
    this.#table = table;
    const { world } = table;
    this.start = world.data;
    const handle = world.handle.bind(world);
    world.handle = (sender, request) => {
      const sent = this.#inFlight.get(sender)?.shift() as Sent;
      const before = world.data;
      handle(sender, request);
      const { operations } = request;
      if (request.read) return;
      if (world.data === before) this.mishaps++;
      else this.facts.push({ ...sent, index: this.facts.length, operations, before, after: world.data });
    };
  }

  noteCalm(): void {
    this.calms.push({ writes: this.facts.length, mishaps: this.mishaps });
  }

  /** Starts on a tab that has just loaded. Its listeners come after the module's, so they hear only what it lets pass. */
  watch(seat: Seat): void {
    const { connection: tab, client } = seat.tab;
    const { world, clock } = this.#table;
    const inFlight: Sent[] = [];
    let hitDie: Sent["hitDie"];
    let beastRest: Sent["beastRest"];
    this.#inFlight.set(tab, inFlight);

    const life = { tab, isGM: client.game.user.isGM, opened: this.facts.length, closed: Infinity };
    this.tabs.push(life);
    const close = tab.close.bind(tab);
    tab.close = () => {
      life.closed = this.calms.length;
      close();
    };

    const send = tab.send.bind(tab);
    tab.send = (request) => {
      const { user, users } = client.game;
      const seen = world.writes.length - tab.down.filter((notice) => notice.startsWith('{"kind":"write"')).length;
      const missed = [...tab.missed];
      const heals = hitDie && request.includes(`"_id":"${hitDie.actor}"`) ? hitDie : undefined;
      if (heals) hitDie = undefined;
      inFlight.push({
        tab,
        byGM: user.isGM,
        at: clock.now,
        seen,
        sawGM: Boolean(users.activeGM),
        missed,
        hitDie: heals,
        beastRest,
      });
      send(request);
    };

    client.hooks.on("dnd5e.rollHitDie", ([roll]: Roll[], { subject }: { subject: Actor5e }) => {
      const { value, effectiveMax } = subject.system.attributes.hp;
      hitDie = { actor: subject.id, heals: Math.min(roll?.total ?? 0, effectiveMax - value) };
    });
    client.hooks.on("dnd5e.preRestCompleted", ({ type }: Actor5e, { type: length }: RestResult) => {
      if (type === "npc") beastRest = length;
    });
    Object.assign(client.game, { dice3d: { showForRoll: () => void this.shown++ } });
  }
}

export function actorIn(data: WorldData, id: string | undefined): Source | undefined {
  return data.Actor.find(({ _id }) => _id === id);
}

export function settingIn(data: WorldData, key: string): unknown {
  return JSON.parse(String(data.Setting.find(({ _id }) => _id === key)?.value));
}
