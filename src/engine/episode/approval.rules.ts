import type { Approval } from "./episode.rules";

export const POLICIES = ["whenOnline", "always", "never"] as const;
export type Policy = (typeof POLICIES)[number];

export interface Table {
  policy: Policy;
  gmOnline: boolean;
  /** A GM has denied this character a request of this sort, and approved none since. */
  denied: boolean;
}

/** What becomes of a player's request as it is made. */
export function approvalAt({ policy, gmOnline, denied }: Table): Approval {
  if (policy === "never") return "needless";
  return policy === "always" || gmOnline || denied ? "waiting" : "unreviewed";
}

/** When a player who is waiting may go ahead; `Infinity` if only a GM can let them. */
export function goAheadTime(table: Table, askedAt: number, patienceMinutes: number): number {
  if (approvalAt(table) !== "waiting") return 0;
  return table.policy === "always" || table.denied ? Infinity : askedAt + patienceMinutes * 60_000;
}
