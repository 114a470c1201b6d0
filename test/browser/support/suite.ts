// The only part of the support code that needs vitest. The benchmarks and the screenshots use the rest.
import type { Locator } from "playwright-core";
import { beforeAll, expect, onTestFinished } from "vitest";
import type { Sandbox } from "../../../sandbox/node/server.ts";
import type { Seat } from "./seat.ts";
import { openTable, PATIENCE_MS, type Table, type TableOptions } from "./table.ts";
import { openVenue, type Venue } from "./venue.ts";

export type SitDown = (options?: TableOptions) => Promise<Table>;

/** Gives a suite its venue. A test fails if anything went wrong at one of its tables. */
export function useVenue(serve?: () => Promise<Sandbox>, timeout?: number): SitDown {
  let venue: Venue;
  beforeAll(async () => {
    venue = await openVenue(serve);
    return () => venue.close();
  }, timeout);
  return async (options) => {
    const table = await openTable(venue, options);
    onTestFinished(() => table.close());
    return table;
  };
}

/** Waits for an element to say something. */
export async function expectText(element: Locator, expected: string | RegExp): Promise<void> {
  const text = async () => (await element.innerText()).replace(/\s+/g, " ");
  await expect.poll(text, { timeout: PATIENCE_MS }).toMatch(expected);
}

export function expectOnSheet(seat: Seat, stat: string, value: string): Promise<void> {
  return expectText(seat.sheet, new RegExp(`${stat} ${value}\\b`, "i"));
}
