// Which dnd5e a table plays on. It is the imitation, unless `npm run test:system` has set an installed one.
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { SystemPackage } from "../../sandbox/installed/package.ts";

export interface InstalledRun {
  system: SystemPackage;
  /** A world as that system would have stored it. */
  store: (data: WorldData) => WorldData;
  /** Ends the current test, and counts it under this reason. */
  leaveOut(reason: string): void;
  /** Counts the current test as played on the installed system. */
  countPlayed(): void;
}

let run: InstalledRun | undefined;

export function playOn(installed: InstalledRun): void {
  run = installed;
}

/**
 * Leaves the current test out of `npm run test:system`. Call it first in the test, or in a `beforeEach`.
 * @param reason What the test needs of the imitation, such as "its few creatures".
 */
export function needsImitation(reason: string): void {
  run?.leaveOut(reason);
}

/** The installed system for a new table, if there is one. */
export function installedSystem({
  foundry,
  settings = {},
}: {
  foundry?: number;
  settings?: object;
}): InstalledRun | undefined {
  // The calendar recovers daily uses only in dnd5e 6, which is what a test that names no version gets from `npm test`.
  if (foundry === 14 || (!foundry && "dnd5e.calendarConfig" in settings)) needsImitation("Foundry 14 and dnd5e 6");
  run?.countPlayed();
  return run;
}
