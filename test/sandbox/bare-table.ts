import type { Seat } from "../support/seat.ts";
import { createTable, type Table, type TableOptions } from "../support/table.ts";

/** A table without the module. */
export function bareTable(options: TableOptions = {}): Promise<Table> {
  return createTable({ entry: "test/sandbox/empty-module.ts", headless: true, ...options });
}

/** A list that grows by a hook's name whenever one of them is called on the seat's client. */
export function listenTo(seat: Seat, hooks: string[]): string[] {
  const heard: string[] = [];
  for (const hook of hooks) seat.globals.Hooks.on(hook, () => void heard.push(hook));
  return heard;
}
