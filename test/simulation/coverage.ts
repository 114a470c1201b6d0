import { commonSteps, type Episode } from "../../src/engine/episode/episode.rules.ts";
import { RULEBOOK } from "../../src/features/index.ts";
import { isPlay } from "./play.ts";
import type { Outcome } from "./verdict.ts";
import { actorIn } from "./witness.ts";

// A simulation that never gets anywhere would pass too. These are the places that it has to reach.

const EVENTS = "open steps lease hitDie hurt rested late finished review clock undo putBack".split(" ");
const ENGINE_ACTIONS = ["approve", "deny", "goAhead", "rest", "end", "restAll", "review", "clock", "undo"];
const SHARE_ACTIONS = ["takeShare", "stayOut", "putBack"];

/** Each with the least share of histories, in percent, that must reach it. */
const MILESTONES = {
  "a long rest": 60,
  "a short rest": 35,
  "a hit die": 15,
  "a payment": 30,
  "a party share": 20,
  "a share taken with its leader deleted": 0,
  "a wild shape's rest": 0.5,
  "an undo": 5,
  "a lease taken over": 10,
  "two writes that crossed": 30,
  "a write that landed after play had gone on": 3,
  "a write from a tab that had missed one": 5,
  "a conflict for the GM": 0.5,
};

/** With fewer histories, a rare step may well be missing. */
const ENOUGH_FOR_ALL = 5000;

/** A long run must also reach every kind, step and action that the features list, also one that is added later. */
export function shortfalls(reached: Record<string, number>, histories: number, actions: string[]): string[] {
  const steps = [commonSteps, ...RULEBOOK.stages.map((stage) => stage.steps ?? {})].flatMap(Object.keys);
  const once = [
    ...RULEBOOK.kinds.map(({ id }) => `kind ${id}`),
    ...steps.map((type) => `step ${type}`),
    ...EVENTS.map((type) => `event ${type}`),
    ...[...ENGINE_ACTIONS, ...SHARE_ACTIONS, ...actions].map((id) => `action ${id}`),
  ];
  const least = { ...Object.fromEntries(once.map((name) => [name, 0])), ...MILESTONES };
  return Object.entries(least)
    .filter(([, percent]) => histories >= ENOUGH_FOR_ALL || percent >= 1)
    .filter(([name, percent]) => (reached[name] ?? 0) < Math.max(1, (histories * percent) / 100))
    .map(([name]) => `${name}: ${reached[name] ?? 0} of ${histories}`);
}

export function reachedIn({ simulation, chronicle }: Outcome): Set<string> {
  const { turns, claims, facts } = chronicle;
  const episodes = [...new Set(turns.flatMap(({ after }) => after.episodes))];
  const events = turns.flatMap(({ entries }) => entries.flatMap((entry) => entry.events ?? []));
  const rests = claims.filter(({ type }) => type === "rest");
  const rest = (test: (episode: Episode) => unknown) => rests.some(({ episode }) => test(episode));
  const unseenBy = ({ seen, index, tab }: (typeof facts)[number]) =>
    facts.slice(seen, index).filter((fact) => fact.tab !== tab);

  const milestones: Record<keyof typeof MILESTONES, boolean> = {
    "a long rest": rest((episode) => episode.rest?.length === "long"),
    "a short rest": rest((episode) => episode.rest?.length === "short"),
    "a hit die": facts.some(({ hitDie }) => hitDie),
    "a payment": rest((episode) => episode.rest?.paid),
    "a party share": rest(({ request }) => request.leader),
    "a share taken with its leader deleted": rests.some(
      ({ turn, episode: { request } }) => request.leader && !actorIn(turn.fact.after, request.leader),
    ),
    "a wild shape's rest": rests.some(({ turn, episode }) => !episode.recovery?.actor.endsWith(turn.character)),
    "an undo": claims.some(({ type }) => type === "undone"),
    "a lease taken over": events.some((event) => event.type === "lease" && event.replaces),
    "two writes that crossed": turns.some(({ fact, character }) =>
      unseenBy(fact).some((other) => actorIn(other.before, character) !== actorIn(other.after, character)),
    ),
    "a write that landed after play had gone on": facts.some(
      (fact) => fact.operations.some(({ options }) => options.isRest) && unseenBy(fact).some(isPlay),
    ),
    "a write from a tab that had missed one": turns.some(({ fact }) => fact.missed.length > 0),
    "a conflict for the GM": episodes.some(({ conflicts }) => conflicts),
  };
  return new Set([
    ...Object.entries(milestones).flatMap(([name, isReached]) => (isReached ? name : [])),
    ...episodes.flatMap(({ request, steps }) => [`kind ${request.kind}`, ...steps.map(({ type }) => `step ${type}`)]),
    ...events.map(({ type }) => `event ${type}`),
    ...[...simulation.taken].map((id) => `action ${id}`),
  ]);
}
