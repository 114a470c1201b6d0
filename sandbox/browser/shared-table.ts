import type { WorldData } from "../common/protocol.ts";
import { idOf } from "../seed/ids.ts";
import { withOverlandMap } from "../seed/overland.ts";
import { seedWorld } from "../seed/world.ts";
import { Chance } from "../world/chance.ts";
import type { Connection, DropOptions } from "../world/connection.ts";
import { World } from "../world/world.ts";
import type { TableOptions } from "./address.ts";

/** How long a message takes, in milliseconds. Long enough that no answer arrives within the click that asked. */
const LATENCY = 4;
const STORAGE_PREFIX = "sandbox.";

declare global {
  interface Window {
    /** On the outer page, where its frames find it. */
    table: SharedTable;
  }
}

/** What the frames share: the server, which lives in the outer page and saves to the browser profile, and the dice. */
export class SharedTable {
  readonly world: World;
  readonly chance = new Chance(Math.random() * 2 ** 32);
  readonly #prefix: string;
  #stepPlanned = false;

  constructor(readonly options: TableOptions) {
    // The two versions store some things differently, so each has a world of its own.
    this.#prefix = `${STORAGE_PREFIX}${options.generation}.`;
    const saved = localStorage.getItem(`${this.#prefix}world`);
    const data = saved ? (JSON.parse(saved) as WorldData) : withOverlandMap(seedWorld(options.generation));
    this.world = new World(data, { now: Date.now, onQueued: () => this.#planStep() });
    for (const [faces, results] of options.dice) this.chance.fix(faces, results);
  }

  static forgetWorlds(): void {
    for (const key of Object.keys(localStorage)) if (key.startsWith(STORAGE_PREFIX)) localStorage.removeItem(key);
  }

  /** Each seat stands for a browser of its own. */
  storageFor(seat: string): Pick<Storage, "getItem" | "setItem"> {
    const prefix = `${this.#prefix}${seat}.`;
    return {
      getItem: (key) => localStorage.getItem(prefix + key),
      setItem: (key, value) => localStorage.setItem(prefix + key, value),
    };
  }

  /** Cuts the socket of a frame, such as "player1", without a reload. */
  drop(seat: string, options?: DropOptions): void {
    this.#connectionOf(seat).drop(options);
  }

  reconnect(seat: string): void {
    this.#connectionOf(seat).reconnect();
  }

  #connectionOf(seat: string): Connection {
    const connection = [...this.world.connections].find(({ userId }) => userId === idOf(seat));
    if (!connection) throw new Error(`The seat "${seat}" is offline.`);
    return connection;
  }

  #planStep(): void {
    if (this.#stepPlanned) return;
    this.#stepPlanned = true;
    setTimeout(() => {
      this.#stepPlanned = false;
      const before = this.world.data;
      if (this.world.step()) this.#planStep();
      if (this.world.data !== before) localStorage.setItem(`${this.#prefix}world`, JSON.stringify(this.world.data));
    }, LATENCY);
  }
}
