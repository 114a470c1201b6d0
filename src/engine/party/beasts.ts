import { findBeast, lastRestWith, restBeast } from "../../platform/dnd5e/beasts";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Beast } from "../../platform/dnd5e/documents";
import { report } from "../../platform/foundry/notices";
import { rulebook } from "../installed";
import { readableRecordOf } from "../record/store";
import { bodilyObstacle } from "../rest/obstacles";
import type { Episode } from "../episode/episode.rules";
import type { LedEpisode } from "./share.rules";
import { unlessRunning } from "../episode/tasks";
import { daysOf } from "../episode/time.rules";

// A party's beasts and sidekicks rest with it, with no counts and no room to pay for.

export interface BeastShare {
  /** "along": the episode offers the beast no rest, or none yet. */
  state: "along" | "ready" | "blocked" | "over";
  obstacle?: string | undefined;
  /** What it recovered, until it rests again. */
  hitPoints?: number | undefined;
}

export function beastsAlong({ request }: Episode): Beast[] {
  return (request.beasts ?? []).flatMap((id) => findBeast(id) ?? []);
}

export function beastShare(episode: Episode, beast: Beast): BeastShare {
  const { request, progress, serial, copied, undoneForAll } = episode;
  const { gives } = progress;
  // With no other character along, the rest goes with the leader's, if that is withdrawn or undone.
  const isOff = copied ?? undoneForAll ?? (!request.members && (episode.undo ?? (progress.ended && !episode.rest)));
  if (!gives || gives === "none" || !request.group || isOff) return { state: "along" };
  const last = lastRestWith(beast, request.group);
  if (last && last.serial >= serial) return { state: "over", hitPoints: last.serial === serial ? last.hitPoints : 0 };
  const obstacle = bodilyObstacle(beast, gives);
  return { state: obstacle ? "blocked" : "ready", obstacle };
}

/** Rests those of an episode's beasts that `may` allows. One that fails stops no other. */
export async function restBeasts(led: LedEpisode, may: (beast: Beast) => boolean): Promise<void> {
  for (const beast of beastsAlong(led.episode).filter((each) => each.isOwner && may(each))) {
    if (beastShare(led.episode, beast).state !== "ready") continue;
    await unlessRunning(beast.id, "rest", () => catchUpBeast(led, beast)).catch(report);
  }
}

/** Takes a beast's missed rests oldest first: it notes only the latest, so one that was skipped would be lost. */
async function catchUpBeast({ leader, episode: last }: LedEpisode, beast: Beast): Promise<void> {
  const { group = "", members = [] } = last.request;
  const earlier = [leader, ...members.map(({ id }) => id)]
    .flatMap((id) => findCharacter(id) ?? [])
    .flatMap((character) => readableRecordOf(character)?.episodes ?? [])
    .filter(
      ({ request, serial }) => request.group === group && request.beasts?.includes(beast.id) && serial < last.serial,
    )
    .sort((a, b) => a.serial - b.serial);
  const all = [...earlier, last];
  // A long rest leaves nothing for an earlier one to give.
  const lastLong = all.findLastIndex(({ progress }) => progress.gives === "long");
  for (const episode of all.slice(Math.max(0, lastLong))) {
    if (beastShare(episode, beast).state !== "ready") continue;
    const length = episode.progress.gives === "long" ? "long" : "short";
    const newDay = daysOf(rulebook(), episode) > 0;
    if (!(await restBeast(beast, { group, serial: episode.serial, length, newDay }))) return;
  }
}
