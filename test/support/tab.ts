import { format } from "node:util";
import type { Data } from "../../sandbox/common/data.ts";
import { Client } from "../../sandbox/core/client.ts";
import { WriteFailure } from "../../sandbox/core/database.ts";
import { createGlobals, type Globals } from "../../sandbox/core/globals.ts";
import { InstalledSystem } from "../../sandbox/installed/system.ts";
import { CREATURE_PACK } from "../../sandbox/seed/creatures.ts";
import { ITEM_PACKS } from "../../sandbox/seed/item-packs.ts";
import type { Connection } from "../../sandbox/world/connection.ts";
import { blankWindow, type BrowserWindow, openWindow } from "./browser-window.ts";
import type { Table } from "./table.ts";

export interface Download {
  name: string;
  type: string;
  data: string;
}

/** One page load: a client with its own instance of the module, from connecting until it is closed. */
export class Tab {
  readonly connection: Connection;
  readonly client: Client;
  readonly globals: Globals & Data;
  /** What the module's script exports. */
  readonly exports: Data;
  readonly downloads: Download[] = [];
  readonly #table: Table;
  readonly #window: BrowserWindow | null;

  /** @param storage The browser's own, which outlives the tab. */
  constructor(table: Table, userId: string, storage: Map<string, string>) {
    const { options, module, clock, system } = table;
    const report = (error: unknown) => void table.errors.push(error);
    const now = () => clock.now + (table.skews.get(userId) ?? 0);
    this.#table = table;
    const headless = options.headless === "players" ? userId !== table.gm.userId : options.headless;
    this.#window = headless ? null : openWindow(report);
    this.connection = table.world.connect(userId);
    const timers = clock.globals(() => !this.connection.closed, now);
    const page = { ...(this.#window ?? blankWindow()).globals, ...timers, console: watchedConsole(report) };
    this.client = new Client({
      generation: table.generation,
      lang: options.lang ?? "en",
      socket: this.connection,
      chance: table.dice,
      module: { ...module.contents, translations: { ...module.contents.translations, ...options.translations } },
      packs: options.packs ?? system?.packs ?? [CREATURE_PACK, ...ITEM_PACKS],
      loadSystem: system && ((client) => new InstalledSystem(client, system, page)),
      storage: { getItem: (key) => storage.get(key) ?? null, setItem: (key, value) => storage.set(key, value) },
      document: this.#window?.document ?? null,
      chat: options.chat ?? "open",
      now,
      setTimeout: timers.setTimeout,
      serverNow: () => clock.now,
      readTemplate: async (path) => system?.readTemplate(path) ?? module.readTemplate(path),
      saveFile: (data, type, name) => this.downloads.push({ name, type, data }),
      report,
    });

    const scope = { ...page, ...createGlobals(this.client) };
    this.globals = { ...scope };
    this.#loadStandIns("before");
    this.exports = module.run(scope, this.globals, options.standIns !== undefined);
    this.#loadStandIns("after");
    this.client.start().catch(report);
  }

  /** Requests still on their way are lost, and nothing that the tab is waiting for ever settles. */
  close(): void {
    this.#table.world.disconnect(this.connection);
    this.#window?.close();
  }

  #loadStandIns(order: "before" | "after"): void {
    for (const standIn of this.#table.options.standIns ?? []) {
      this.client.game.modules.set(
        standIn.id,
        this.client.game.modules.get(standIn.id) ?? { id: standIn.id, active: true },
      );
      if (standIn.order === order) standIn.load(this.globals);
    }
  }
}

/** Reports all errors, and warnings that carry an error, unless it is only that the server turned a write down. */
function watchedConsole(report: (error: unknown) => void): Console {
  const errorIn = (args: unknown[]) => args.find((arg) => arg instanceof Error);
  return Object.assign(Object.create(console), {
    error: (...args: unknown[]) => report(errorIn(args) ?? new Error(format(...args))),
    warn(...args: unknown[]) {
      const error = errorIn(args);
      if (!error) console.warn(...args);
      else if (!(error instanceof WriteFailure)) report(error);
    },
  });
}
