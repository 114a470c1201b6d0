import { fromFormat1 } from "./format-1.rules";
import { fromFormat2, halfUndoneEpisode } from "./format-2.rules";

// Earlier formats are converted on every read, as plain data that is checked afterwards. Opening a world writes nothing:
// later writes replace the old data bit by bit, so one record can hold entries of several formats.

export interface Upgraded {
  data: unknown;
  /** The keys of earlier formats that the next write should delete. */
  obsolete: string[];
}

export function upgraded(flags: unknown): Upgraded {
  const keys = halfUndoneEpisode(flags) ? ["snapshots"] : ["snapshots", "rest"];
  const obsolete = keys.filter((key) => Object.hasOwn(flags ?? {}, key));
  return { data: fromFormat2(fromFormat1(flags)), obsolete };
}
