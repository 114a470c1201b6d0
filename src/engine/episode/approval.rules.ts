import type { Approval } from "./episode.rules";

export const POLICIES = ["whenOnline", "always", "never"] as const;
export type Policy = (typeof POLICIES)[number];

export interface Circumstances {
  policy: Policy;
  gmOnline: boolean;
  /** A GM has denied this character a request in this lane, and approved none since. */
  denied: boolean;
}

/** Whether a player's new request waits for a GM, goes ahead, or needs no approval. */
export function approvalAt({ policy, gmOnline, denied }: Circumstances): Approval {
  if (policy === "never") return "needless";
  return policy === "always" || gmOnline || denied ? "waiting" : "unreviewed";
}

/** When a player who is waiting may go ahead; `Infinity` if only a GM can let them. */
export function goAheadTime(now: Circumstances, askedAt: number, patienceMinutes: number): number {
  if (approvalAt(now) !== "waiting") return 0;
  return now.policy === "always" || now.denied ? Infinity : askedAt + patienceMinutes * 60_000;
}
