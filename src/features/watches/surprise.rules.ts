import type { Step } from "../../engine/episode/episode.rules";
import { watchIn, type Watch } from "./watches.rules";

/** A passive score with no modifier, which stands in where a sheet has no Perception. */
export const PLAIN_PASSIVE = 10;

export function stealthOf({ d20, stealth = 0 }: Watch): number {
  return d20 + stealth;
}

export function perceptionOf({ passive = PLAIN_PASSIVE, rain = 0, sleep = 0 }: Watch): number {
  return passive - rain - sleep;
}

/** A tie goes to the watcher. */
export function surprises(watch: Watch): boolean {
  return !watch.warded && stealthOf(watch) > perceptionOf(watch);
}

/** Whether what is now being dealt with took the camp by surprise. Where no watch is kept, nothing does. */
export function isSurprised(steps: readonly Step[]): boolean {
  const watch = watchIn(steps);
  return watch !== undefined && surprises(watch);
}
