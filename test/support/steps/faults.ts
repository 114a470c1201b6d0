// Connections that stall, and writes that go astray.
import { onTestFinished } from "vitest";
import type { Write } from "../../../sandbox/world/world.ts";
import type { Seat } from "../seat.ts";
import { currentTable } from "./session.ts";

export type WriteMatcher = (write: Pick<Write, "operations">) => boolean;

/** A write whose text holds these words. */
export function saying(words: string): WriteMatcher {
  return (write) => JSON.stringify(write.operations).includes(words);
}

/** The first write of a rest, which carries its record. */
export const THE_REST = saying('"type":"rested"');
export const TO_ITEMS: WriteMatcher = ({ operations }) => operations.every(({ type }) => type === "Item");

/** Stalls a tab's uplink at the first write that matches. Gives the function that lets it flow again. */
export function stallAt({ connection }: Seat, matches: WriteMatcher): () => Promise<void> {
  const stepUp = connection.stepUp.bind(connection);
  let stalled = false;
  connection.stepUp = () => {
    stalled ||= connection.up[0] !== undefined && matches(JSON.parse(connection.up[0]));
    return !stalled && stepUp();
  };
  onTestFinished(() => {
    if (!stalled) throw new Error("The write that was to stall was never sent.");
  });
  return () => {
    connection.stepUp = stepUp;
    return currentTable().settle();
  };
}
