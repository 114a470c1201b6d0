import type { Step } from "../../engine/episode/episode.rules";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { keenestFirst, PLAIN_PASSIVE, rosterOf, type Order, type Sentry } from "./roster.rules";
import { watchIn, type Watch } from "./watches.rules";

export interface Camp {
  sentries: readonly Sentry[];
  order: Order;
  wet: boolean;
}

/** Who has to notice what comes in a watch, counted from 1, and what hinders them. */
export function guardAt(
  die: number,
  { sentries, order, wet }: Camp,
  rules: Pick<Ruleset, "watchRainPenalty" | "watchSleepPenalty">,
): Pick<Watch, "die" | "watcher" | "passive" | "rain" | "sleep"> {
  const awake = rosterOf(sentries, order)[die - 1];
  const sleepers = keenestFirst(sentries);
  const guard = awake ?? sleepers.find(({ stands }) => stands > 0) ?? sleepers[0];
  return {
    die,
    watcher: guard?.name ?? "",
    passive: guard?.passive,
    rain: wet ? rules.watchRainPenalty : undefined,
    sleep: awake ? undefined : rules.watchSleepPenalty,
  };
}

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
