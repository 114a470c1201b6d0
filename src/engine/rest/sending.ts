import type { Character } from "../../platform/dnd5e/documents";
import { flagUpdate } from "../../platform/foundry/flags";
import { guardWrite, type Guard, type Landing, type Verdict } from "../../platform/guarded-writes";
import { bearsMark, markOn } from "../../platform/marks";
import { attempt } from "../../platform/foundry/notices";
import { storedValue } from "../../platform/dnd5e/rest/recovery";
import {
  isCrossedDie,
  keyOf,
  QUANTITY,
  type Landed,
  type Precedence,
  type Recovery,
  type SheetField,
} from "../../platform/dnd5e/rest/recovery.rules";
import { retrying } from "../../platform/foundry/retry";
import { isOpen, type Episode } from "../episode/episode.rules";
import { commit, currentEpisode } from "../record/commit";
import { findEpisode, type Entry, type RecordEvent } from "../record/record.rules";
import { readableRecordOf, recordOf, rideAlong, sending } from "../record/store";
import type { Sleeper } from "./gate";
import { noteRefills } from "./refills";

// Sends an entry with the write to the sheet that it tells of, and judges that write as it lands.

export type RestEntry = Entry & { episode: string; events: RecordEvent[] };

export interface SheetWrite extends Pick<Guard, "writes"> {
  work: "die" | "rest" | "undone";
  recovery: Recovery;
  onVoid?: () => void;
}

/** If the write is held up until the episode has been dealt with elsewhere, it is void, and what it overwrote is put back. */
export function send(resting: Sleeper, entry: RestEntry, { work, recovery, onVoid, ...guarded }: SheetWrite): boolean {
  const { character, actor } = resting;
  const precedence: Precedence = work === "rest" ? "prevails" : "adds";
  const judgeActor = actor === character ? inOwnWrite(character, entry, guarded) : inSecondWrite(resting, entry, work);
  if (!judgeActor) return false;
  let isVoid = false;
  let asRestLanded = new Map<string, unknown>();
  guardWrite(actor, {
    ...guarded,
    label: `${entry.episode}/${work}`,
    changes: recovery.changes,
    onLate: work === "rest" ? notingLate(resting, entry.episode) : undefined,
    judge(landing): Verdict {
      if (landing.part === "item") {
        if (isVoid || !isRefillDue(character, entry.episode, landing)) return voided(resting, entry.episode);
        // The rest took place with its first write, so what has been used since stays used.
        const isUsedSince = landing.fields.some((field) => field.found !== asRestLanded.get(keyOf(field)));
        return { precedence: isUsedSince ? "adds" : precedence };
      }
      asRestLanded = new Map(recovery.changes.map((change) => [keyOf(change), storedValue(actor, change)]));
      const isOverruled = work !== "undone" && landing.fields.some(work === "die" ? isCrossedDie : isGoneAlready);
      const { stands, alongside } = judgeActor(landing, isOverruled);
      isVoid = !stands;
      if (isVoid) onVoid?.();
      return stands ? { precedence } : { ...voided(resting, entry.episode), alongside };
    },
  });
  if (work === "rest") noteRefills(resting, entry.episode, guarded.writes);
  return true;
}

type Judge = (landing: Landing, isOverruled: boolean) => Pick<Verdict, "alongside"> & { stands: boolean };

function inOwnWrite(character: Character, entry: RestEntry, { writes }: Pick<Guard, "writes">): Judge | undefined {
  const sent = rideAlong(character, entry, writes.updateData);
  if (!sent) return undefined;
  return (_landing, isOverruled) => {
    const now = currentEpisode(character, entry.episode);
    const isOver = now?.undo !== "done" && now?.progress.ended === true;
    const stands = sent.wereAccepted() && !isOver && !isOverruled;
    return { stands, alongside: stands ? undefined : sent.retraction() };
  };
}

/** A wild shape's record is on another actor, which takes a write of its own. The rest will not wait for it. */
function inSecondWrite({ character, actor }: Sleeper, entry: RestEntry, work: SheetWrite["work"]): Judge {
  let isRecorded = true;
  attempt(async () => (isRecorded = await commitApart(character, entry)));
  return (landing, isOverruled) => {
    const { rest, recovery } = currentEpisode(character, entry.episode) ?? {};
    // Of two tabs' rests, one can be first on the record and the other first on the sheet. That one stands.
    const isAwaited = rest?.stage === "applying" && recovery?.actor === actor.uuid;
    if (work === "rest") return { stands: (isRecorded || isAwaited) && rest?.stage !== "done" && !landing.isSecond };
    return { stands: isRecorded && !isOverruled };
  };
}

function commitApart(character: Character, entry: Entry): Promise<boolean> {
  return retrying(() => commit(character, [entry]));
}

/** Puts on record what a rest's late write really changed, which is what an undo has to take back. */
export function notingLate({ character, actor }: Sleeper, id: string): Guard["onLate"] {
  return (changes) => {
    const entry: Entry = { episode: id, events: [{ type: "late", changes }] };
    if (actor !== character) {
      attempt(() => commitApart(character, entry));
      return undefined;
    }
    const sent = sending(character, [entry]);
    return sent && flagUpdate(sent.write);
  };
}

/** The verdict on a write that is taken back, except from what a rest refills before that has been done. */
export function voided({ character, actor }: Sleeper, id: string): Verdict {
  const { rests } = recordOf(character).standing;
  const marks = new Map(actor.items.map((item) => [item.id, markOn(item)]));
  const isRefilled = ({ item }: SheetField): boolean => {
    const record = readableRecordOf(character);
    const last = record && record.lastRest !== id ? findEpisode(record, record.lastRest) : undefined;
    if (!record || !last) return false;
    const isLongSince = last.rest?.length === "long" && record.standing.rests > rests;
    const refilled = actor.items.get(item ?? "");
    const isMarkedSince = markOn(refilled) !== marks.get(item ?? "");
    return isLongSince || (isMarkedSince && bearsMark(refilled, `${last.id}/rest`));
  };
  return { precedence: "void", isRefilled };
}

/** Whether a write that follows a rest's first is still wanted as it lands. */
export function isRefillDue(character: Character, id: string, { isSecond }: Landing): boolean {
  const episode = currentEpisode(character, id);
  // A long rest that has taken this one's place, and is still being written, refills the same items.
  return !isSecond && (!episode || isOpen(episode) || recordOf(character).episodes.some(isLongRestUnderWay));
}

/** Of two meals that cross, the first stands: there may be nothing left for the second. */
function isGoneAlready({ path, before, after, found, withActor }: Landed): boolean {
  const [planned, left, now] = [before, after, found].map(Number) as [number, number, number];
  if (!withActor) return false;
  return path === QUANTITY ? now < planned - left : left > planned && now > planned;
}

function isLongRestUnderWay({ rest }: Episode): boolean {
  return rest?.length === "long" && rest.stage === "applying";
}
