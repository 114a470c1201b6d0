import type { Recovery } from "../../platform/dnd5e/rest/recovery.rules";
import type { Tagged } from "../../platform/schema.rules";
import {
  isOpen,
  isShared,
  type Conflict,
  type Episode,
  type FrozenRules,
  type KindId,
  type RestGiven,
  type RestLease,
  type Step,
} from "../episode/episode.rules";
import { tookTime } from "../episode/time.rules";
import { kindRulesOf, type Rulebook } from "../rulebook.rules";
import type { Change, Standing } from "./standing.rules";

/** All that the module knows of a character. */
export interface CampRecord {
  standing: Standing;
  /** Oldest first. */
  episodes: Episode[];
  /** The episode whose rest can still be undone. */
  lastRest?: string | undefined;
  /** The highest serial of any share that has left the history. Nothing up to it is owed. */
  forgotten: number;
  /** How many episodes were dropped only because the history reached its maximum length. */
  lost: number;
}

interface Resting {
  /** How many rests the writer knew the character to have taken. */
  rests?: number | undefined;
  counted: boolean;
  /** The limit of short rests that applied when the entry was written. */
  limit?: number | undefined;
  recovery: Recovery;
}

export type RecordEvent = Tagged<
  "type",
  {
    open: Pick<Episode, "at" | "user" | "serial" | "request" | "queued" | "hitPoints"> & { steps?: Step[] | undefined };
    /** `from` is how many steps the writer saw. */
    steps: { from: number; steps: Step[]; rules?: FrozenRules | undefined };
    hitPoints: { hitPoints: Record<string, number> };
    /** Gives an episode that has waited a new serial, after whatever its members did in the meantime. */
    requeue: { serial: number };
    /** Applies the changes of a queued episode. */
    dequeue: unknown;
    lease: { lease: RestLease; replaces?: string | undefined };
    /** The tab that holds the lease with this id has stopped without resting. */
    release: { lease: string };
    hitDie: Resting;
    hurt: unknown;
    /** `steps` record what happened with the rest, such as a meal. A rest from the sheet takes its lease in this event. */
    rested: Resting & {
      length: RestGiven;
      paid?: number | undefined;
      steps?: Step[] | undefined;
      lease?: RestLease | undefined;
    };
    /** Only records upgraded from format 2 have this. */
    conflict: { conflict: Conflict };
    finished: { recovery?: Recovery | undefined };
    review: { gm: string };
    clock: { target: number; set: boolean };
    undo: { stage: "begun" | "done" };
    /** `unheard` is the first serial that the GM had not heard of. Only a leg's has it. */
    undoForAll: { unheard?: number | undefined };
    copied: unknown;
    /** A GM takes back a member's skipping of a rest. */
    putBack: unknown;
  }
>;
export type EventOf<Type extends RecordEvent["type"]> = Extract<RecordEvent, { type: Type }>;

/** One write's addition to the journal. Its events and changes take effect together or not at all. */
export interface Entry {
  episode?: string | undefined;
  events?: RecordEvent[] | undefined;
  changes?: Change[] | undefined;
}

/** A lane is a set of kinds of which a character can have one episode open. This one has every rest from Camp. */
export const REST_LANE = "rest";
/** Rests from the sheet have a lane of their own, since dnd5e runs them whatever else is open. */
export const SHEET_LANE = "sheet";

export function findEpisode({ episodes }: CampRecord, id: string | undefined): Episode | undefined {
  return episodes.findLast((episode) => episode.id === id);
}

export function openEpisode(book: Rulebook, { episodes }: CampRecord, lane: string): Episode | undefined {
  return episodes.findLast((episode) => isOpen(episode) && kindRulesOf(book, episode).lane === lane);
}

/** Whether it is a rest from Camp or a leg. A party does one of these at a time. */
export function isRestOrLeg(book: Rulebook, episode: { request: { kind: KindId } }): boolean {
  const { lane, isLeg } = kindRulesOf(book, episode);
  return lane === REST_LANE || isLeg === true;
}

/** The ids of what a GM can still undo: the last rest, the party's last rest, and a leg that nothing has followed. */
export function undoableIn(book: Rulebook, { episodes, lastRest }: CampRecord): (string | false | undefined)[] {
  const last = episodes.findLast((episode) => isRestOrLeg(book, episode) && tookTime(episode));
  // A long rest of one's own leaves nothing of an earlier party's rest to take back.
  const shared = episodes.findLast((episode) =>
    isShared(episode) ? episode.progress.gives : episode.rest?.length === "long",
  );
  return [lastRest, shared && isShared(shared) && shared.id, last && kindRulesOf(book, last).isLeg && last.id];
}

export function nextSerial({ episodes, forgotten }: CampRecord): number {
  return Math.max(forgotten, episodes.at(-1)?.serial ?? 0) + 1;
}

export function withEpisode(record: CampRecord, episode: Episode): CampRecord {
  const index = record.episodes.findLastIndex(({ id }) => id === episode.id);
  const episodes = index >= 0 ? record.episodes.with(index, episode) : [...record.episodes, episode];
  return { ...record, episodes: record.episodes[index]?.serial === episode.serial ? episodes : inOrder(episodes) };
}

export function inOrder(episodes: Episode[]): Episode[] {
  return episodes.sort((a, b) => a.serial - b.serial);
}
