import type { Page } from "playwright-core";
import type {} from "../../../sandbox/browser/shared-table.ts";
import type { Data, Generation } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { settingSource } from "../../../sandbox/core/settings.ts";
import { seedWorld } from "../../../sandbox/seed/world.ts";
import { Seat } from "./seat.ts";
import type { Venue } from "./venue.ts";
import { type Words, wordsIn } from "./words.ts";

export const PATIENCE_MS = 60_000;

/** The next faces of each die. A built-in table is a d24. */
export type Dice = Partial<Record<`d${number}`, number[]>>;

export interface TableOptions {
  /** 14 by default. */
  foundry?: Generation;
  /** False leaves the GM offline. */
  gm?: boolean;
  /** "closed" collapses every sidebar. */
  chat?: "open" | "closed";
  lang?: string;
  dice?: Dice;
  /** World settings by their full name. */
  settings?: Data;
  /** Edits the seed world before anyone joins. */
  world?: (data: WorldData) => void;
  /** Whether the GM has yet to see the notice of a new world. */
  newWorld?: boolean;
  /** Device pixels for each CSS pixel. */
  scale?: number;
}

/** A new world in a new browser profile, with everyone seated. */
export async function openTable({ browser, url }: Venue, options: TableOptions = {}): Promise<Table> {
  const { foundry = 14, gm = true, chat = "open", lang = "en", dice = {}, scale = 1 } = options;
  const page = await browser.newPage({
    viewport: { width: 1280, height: 1200 },
    deviceScaleFactor: scale,
    locale: "en-GB",
    timezoneId: "UTC",
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: savedWorld(options) }] },
  });
  page.setDefaultTimeout(PATIENCE_MS);
  // The sandbox seeds its dice and ids from this.
  await page.addInitScript("if (window === top) Math.random = () => 0.5;");

  const table = new Table(page, wordsIn(lang));
  const address = new URLSearchParams({ foundry: String(foundry), gm: gm ? "on" : "off", chat, lang });
  for (const [die, faces] of Object.entries(dice)) address.set(die, String(faces));
  await page.goto(`${url}?${address}`);
  await Promise.all([gm && table.gm.ready(), table.player1.ready(), table.player2.ready()]);
  await table.settle();
  return table;
}

function savedWorld({ foundry = 14, settings, world, newWorld }: TableOptions): { name: string; value: string }[] {
  const welcomed = newWorld ? [] : [{ name: `sandbox.${foundry}.gm.make-camp.welcomed`, value: '"sandbox"' }];
  if (!settings && !world) return welcomed;
  const data = seedWorld(foundry);
  for (const [id, value] of Object.entries(settings ?? {})) data.Setting.push(settingSource(id, value));
  world?.(data);
  return [...welcomed, { name: `sandbox.${foundry}.world`, value: JSON.stringify(data) }];
}

export class Table {
  readonly gm = new Seat(this, "gm");
  readonly player1 = new Seat(this, "player1");
  readonly player2 = new Seat(this, "player2");
  readonly #errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly words: Words,
  ) {
    page.on("pageerror", (error) => this.#errors.push(error.stack ?? error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  async fix(dice: Dice): Promise<void> {
    await this.page.evaluate((dice) => {
      for (const [die, faces = []] of Object.entries(dice)) window.table.chance.fix(Number(die.slice(1)), faces);
    }, dice);
  }

  /** What the dice of one size have shown so far. */
  rolled(size: number): Promise<number[]> {
    return this.page.evaluate(
      (size) => window.table.chance.rolled.filter(({ faces }) => faces === size).map(({ result }) => result),
      size,
    );
  }

  /** Waits until no write is on its way, so that a card is not redrawn under the next click. */
  async settle(): Promise<void> {
    await this.page.waitForFunction(() =>
      [...window.table.world.connections].every(
        ({ connected, up, down }) => !connected || up.length + down.length === 0,
      ),
    );
  }

  /** Throws if any frame threw, printed an error, or tried a write that its user may not make. */
  async close(): Promise<void> {
    const refused = await this.page.evaluate(() => window.table.world.refused.map((write) => JSON.stringify(write)));
    await this.page.close();
    const faults = [...this.#errors, ...refused];
    if (faults.length > 0) throw new Error(faults.join("\n"));
  }
}
