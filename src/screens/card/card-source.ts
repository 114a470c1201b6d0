import { mustAct, press } from "../../engine/episode/actions";
import { timeToGoAhead } from "../../engine/episode/approval";
import { isOpen, type Episode } from "../../engine/episode/episode.rules";
import { companionsIn, isGmsTurn, isPlaying, snapshotOf } from "../../engine/episode/snapshot";
import { loadStories } from "../../engine/episode/story";
import { isRunning } from "../../engine/episode/tasks";
import type { EpisodeRef, Values } from "../../engine/episode/view";
import { kindOf, stagesOf } from "../../engine/installed";
import { atStakeFor } from "../../engine/party/going-on";
import { episodesOf, shareIn } from "../../engine/party/owed";
import { mayUndo } from "../../engine/party/undo";
import { readableRecordOf } from "../../engine/record/store";
import { otherLeaseHolder } from "../../engine/rest/lease";
import type { EpisodeSnapshot } from "../../engine/seams";
import { leadsOn } from "../../features/journey/next";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { isGM, me } from "../../platform/foundry/users";
import { useTool } from "../posting/card-tools";
import { refOf } from "../shared/history-view";
import { cardView, type CardView } from "./card-view";

/** All that a card and a cue know of an episode, as it stands at one moment. */
export interface CardSource {
  ref: EpisodeRef;
  /** The name of the character who leads it. */
  name: string;
  step: number;
  companions: string[];
  /** Once it is over: a key that changes only when the leader's part of the card does, so a long log is not redrawn. */
  settled: string | undefined;
  /** This tab's rest is between dnd5e's writes, and its button would only flash. */
  passing: boolean;
  /** Milliseconds until time alone changes the card. Anything but a positive number means never. */
  changesIn: number;
  /** Whether this user has a part in it beyond approving it. */
  isOwn: boolean;
  mustAct(): boolean;
  /** Fetches what `view` lacks, if it lacks anything. */
  load(): Promise<unknown> | undefined;
  view(values: Values): CardView;
  act(action: string, values: Values): Promise<void>;
  /** Takes what was typed into a counter on a stage's board. */
  count(stage: string, name: string, typed: string): Promise<void> | undefined;
}

/** Resolves to whether the action was one of its own. */
type ActionHandler = (snapshot: EpisodeSnapshot, action: string) => Promise<boolean>;

const actionHandlers: ActionHandler[] = [];

/** Lets a screen answer some of a card's buttons. A screen that shows cards cannot be imported by them. */
export function addActionHandler(handler: ActionHandler): void {
  actionHandlers.push(handler);
}

export function findCard({ character, episode }: EpisodeRef): CardSource | undefined {
  const snapshot = snapshotOf(character, episode);
  return snapshot && sourceOf(snapshot);
}

/** The episodes of a character that wait for this user. */
export function cardsWaiting(characterId: string): CardSource[] {
  const character = findCharacter(characterId);
  if (!character) return [];
  // A share can be taken long after, but only the latest episode is news.
  const episodes = episodesOf(character);
  return episodes
    .filter((episode) => isOpen(episode) || episode === episodes.at(-1))
    .map((episode) => ({ character, episode }))
    .filter(mustAct)
    .map(sourceOf);
}

/** What this user was in the middle of with a character: the latest rest or leg that is open or still to be taken. */
export function cardInProgress(character: Character): EpisodeRef | undefined {
  const led = atStakeFor(character).findLast(
    ({ episode }) => episode.request.kind !== "sheet" && (!isGM() || episode.user === me().id),
  );
  return led && { character: led.leader, episode: led.episode.id };
}

/** A player's latest request that a GM denied, until one of the same sort is approved. */
export function cardDenied(character: Character): EpisodeRef | undefined {
  const record = character.isOwner && !isGM() ? readableRecordOf(character) : undefined;
  const episode = record?.episodes.findLast(({ progress }) => progress.outcome === "denied");
  return episode && record?.standing.denied.includes(kindOf(episode).lane) ? refOf({ character, episode }) : undefined;
}

function sourceOf(snapshot: EpisodeSnapshot): CardSource {
  const { character, episode } = snapshot;
  const { steps, request, progress, rest, reviewer, clock, undo, undoneForAll, conflicts } = episode;
  return {
    ref: refOf(snapshot),
    name: character.name,
    step: steps.length,
    companions: [...(request.members ?? []).map(({ id }) => id), ...(request.beasts ?? [])],
    settled: leadsOn(snapshot)
      ? undefined
      : progress.outcome &&
        JSON.stringify([
          steps.length,
          progress.outcome,
          rest,
          reviewer,
          clock,
          undo,
          undoneForAll,
          conflicts,
          mayUndo(snapshot),
        ]),
    passing: progress.need === "finish" && isRunning(character.id, episode.id),
    changesIn: isGmsTurn(episode) ? timeToGoAhead(snapshot) : timeToNextTakeOver(episode),
    isOwn: isPlaying(snapshot),
    mustAct: () => mustAct(snapshot),
    load() {
      const loads = [loadStories([episode]), ...stagesOf(episode).map(({ board }) => board?.load?.(snapshot))];
      return loads.some(Boolean) ? Promise.all(loads.filter((load) => load !== undefined)) : undefined;
    },
    view: (values) => cardView(snapshot, values),
    async act(action, values) {
      const tool = useTool(snapshot, action, () => cardView(snapshot, values));
      if (tool) return tool;
      for (const handle of actionHandlers) if (await handle(snapshot, action)) return;
      await press(snapshot, action, values);
    },
    count: (stage, name, typed) =>
      stagesOf(episode)
        .find(({ id }) => id === stage)
        ?.board?.count?.(snapshot, name, typed),
  };
}

/** The milliseconds until the leader's rest or a companion's can be taken over, or 0 if none waits for that. */
function timeToNextTakeOver(episode: Episode): number {
  const shares = companionsIn(episode).flatMap((companion) => shareIn(episode, companion) ?? []);
  const waits = [episode, ...shares].flatMap((part) => otherLeaseHolder(part)?.timeToTakeOver ?? []);
  return waits.filter((wait) => wait > 0).toSorted((a, b) => a - b)[0] ?? 0;
}
