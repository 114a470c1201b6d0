import type { Character } from "../../platform/dnd5e/documents";
import type { RestGiven, Step } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { commit } from "../record/commit";
import type { Entry, EventOf, RecordEvent } from "../record/record.rules";
import { recordOf } from "../record/store";
import { openingFor } from "./member-state";
import { abandonedFor, asItStands, backlogOf, shareIn } from "./owed";
import { isInPlay, offersRest, sharedChanges, type LedEpisode } from "./share.rules";

// Puts on a member's own record those of the party's episodes that change nothing on their sheet.

/** The entry that opens a companion's share, with any further events. */
export function shareEntry(led: LedEpisode, opening: EventOf<"open">, ...events: RecordEvent[]): Entry {
  const changes = sharedChanges(rulebook(), led.episode);
  return { episode: led.episode.id, events: [opening, ...events], changes: changes.length > 0 ? changes : undefined };
}

/** The entry that adds a step to a member's part in an episode, and first opens that part if they have none yet. */
export function entryWithStep(member: Character, led: LedEpisode, step: Step, token?: string): Entry {
  const own = shareIn(led.episode, member);
  if (own) return { episode: own.id, events: [{ type: "steps", from: own.steps.length, steps: [step] }] };
  return shareEntry(led, { ...openingFor(member, led, token), steps: [step] });
}

/** Records a rest without running dnd5e's, for one that would change nothing on the sheet. */
export function recordedRest(member: Character, led: LedEpisode, length: RestGiven): Entry {
  const opening = { ...openingFor(member, led), steps: length === "none" ? [{ type: "skip" as const }] : undefined };
  const recovery = { actor: member.uuid, changes: [], deleted: [] };
  return shareEntry(led, opening, { type: "rested", counted: false, length, recovery }, { type: "finished" });
}

/** The entry for an episode that offers the member no rest. */
export function entryWithoutRest(member: Character, led: LedEpisode): Entry {
  const { id, progress, undoneForAll } = led.episode;
  if (led.leader === member.id) return { episode: id, events: [{ type: "dequeue" }] };
  if (shareIn(led.episode, member)) return entryWithStep(member, led, { type: "end", cause: "undone" });
  const isCarried = progress.gives !== undefined && !undoneForAll;
  return isCarried ? recordedRest(member, led, "none") : shareEntry(led, openingFor(member, led));
}

export async function recordBacklog(member: Character): Promise<void> {
  const entries = backlogEntries(member);
  if (entries.length > 0) await commit(member, entries);
}

/** The entries for a member's backlog as far as the first rest. They also end what the party has left the member leading. */
export function backlogEntries(member: Character): Entry[] {
  const leftBehind = recordOf(member).episodes.filter((episode) => asItStands(member, episode) !== episode);
  const backlog = backlogOf(member);
  const stop = backlog.findIndex(({ episode }) => isInPlay(episode) || offersRest(episode, member.id));
  // Left unwritten, an abandoned request would count again once the episode that replaced it is on this record.
  const abandoned = abandonedFor(member).filter(
    ({ episode }) => episode.serial <= (backlog[stop]?.episode.serial ?? Infinity),
  );
  const due = [...abandoned, ...backlog.slice(0, stop < 0 ? undefined : stop)];
  const wentOn = (led: LedEpisode): Entry => entryWithStep(member, led, { type: "end", cause: "wentOn" });
  return [
    ...leftBehind.map((episode) => wentOn({ leader: member.id, episode })),
    ...due
      .sort((a, b) => a.episode.serial - b.episode.serial)
      .map((led) => (abandoned.includes(led) ? wentOn(led) : entryWithoutRest(member, led))),
  ];
}
