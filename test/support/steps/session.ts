// Sitting down at a table, and letting time pass at it.
import { expect, onTestFinished } from "vitest";
import type { Seat } from "../seat.ts";
import { createTable, type Table, type TableOptions } from "../table.ts";

export const VERSIONS = [13, 14] as const;

/** Of real time, in milliseconds. */
export const MINUTE = 60_000;
/** Of the world's clock, in seconds. */
export const HOUR = 3600;

export interface StartOptions extends TableOptions {
  /** "never" unless a test is about approval. "default" leaves the setting untouched. */
  approval?: "default" | "always" | "never";
  /** Whether the GM has yet to see the notice of a new world. */
  newWorld?: boolean;
}

let current: Table | undefined;

/** A new table, at which no client may attempt a write that its user has no right to make. */
export async function start({ approval = "never", newWorld, ...options }: StartOptions = {}): Promise<Table> {
  const settings = {
    ...(approval !== "default" && { "make-camp.approval": approval }),
    ...(!newWorld && { "make-camp.welcomed": "sandbox" }),
    ...options.settings,
  };
  const table = await createTable({ ...options, settings });
  onTestFinished(() => {
    current = undefined;
    table.close();
    expect(table.world.refused).toEqual([]);
  });
  return (current = table);
}

export function currentTable(): Table {
  if (!current) throw new Error("This test has started no table.");
  return current;
}

/** The result of work that a client has begun, once the table has come to rest. */
export function finish<T>(work: Promise<T>): Promise<T> {
  return currentTable().finish(work);
}

/** Lets real time pass. */
export function pass(milliseconds: number): Promise<void> {
  return currentTable().wait(milliseconds);
}

/** Plays while a user is offline, so that their character takes no rest at once. */
export async function whileAway(seat: Seat, play: () => Promise<unknown>): Promise<void> {
  await seat.disconnect();
  await play();
  await seat.connect();
}
