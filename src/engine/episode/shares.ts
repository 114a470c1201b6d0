import { playersOf, speaksFor } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { report } from "../../platform/notices";
import { isGM, me } from "../../platform/users";
import { rulebook } from "../installed";
import { commit, currentEpisode } from "../record/commit";
import { findEpisode, openEpisode, REST_LANE, type Entry } from "../record/record.rules";
import { afterEntry } from "../record/reducer.rules";
import { readableRecordOf } from "../record/store";
import { isPastLimit, obstacleToRest } from "../rest/obstacles";
import { takeRest } from "../rest/take";
import type { Seen } from "../seams";
import { isOpen, type EndCause, type Episode, type Step } from "./episode.rules";
import { owedTo } from "./owed";
import { companionsIn, shareIn } from "./seen";
import { holdsRest, isOwedTo, isShareable, shareEntry, standingWith, type Led } from "./share.rules";
import { restLabel } from "./summary";
import type { Offer } from "./view";

export interface Share {
  /** "along": it asks nothing of the companion, and counts for them as it is. */
  state: "waiting" | "ready" | "blocked" | "along" | "over" | "restedSince" | "busy" | "unreadable" | "missed";
  /** What keeps them from the rest, or from all of it. */
  obstacle?: string | undefined;
  /** Their own episode, or the one that they would get. */
  episode?: Episode | undefined;
}

/** Where a companion stands in a party's episode. */
export function shareFor({ character: leader, episode }: Seen, companion: Character): Share {
  const record = readableRecordOf(companion);
  if (!record) return { state: "unreadable" };
  const own = findEpisode(record, episode.id);
  if (own && !isOpen(own)) return { state: "over", episode: own };
  if (!isOpen(episode) && !isShareable(episode)) return { state: "missed" };
  if (!isOwedTo(companion.id, record, episode)) return { state: "restedSince" };
  if (!isShareable(episode)) return { state: "waiting" };

  const book = rulebook();
  const entry = shareEntry(book, { leader: leader.id, episode }, me().id);
  const share = own ?? findEpisode(afterEntry(book, record, entry)?.record ?? record, episode.id);
  if (!share || !holdsRest(book, episode)) return { state: "along", episode: share };
  const resting = openEpisode(book, record, REST_LANE);
  if (resting && !resting.request.leader) return { state: "busy" };

  const earlier = owedTo(companion).filter((led) => led.episode.serial < episode.serial);
  // What stands in the way is known only once the rests before it have been taken.
  if (earlier.some((led) => holdsRest(book, led.episode))) return { state: "ready", episode: share };
  const seen = { character: companion, episode: share };
  const obstacle = obstacleToRest(seen, standingWith(book, record, earlier));
  return { state: obstacle && !isPastLimit(seen) ? "blocked" : "ready", obstacle, episode: share };
}

/** The entry by which a companion leaves a party's episode. */
export function leaving(companion: Character, led: Led, cause?: EndCause): Entry {
  const steps: Step[] = [{ type: "end", cause }];
  const own = shareIn(led.episode, companion);
  if (own) return { episode: own.id, events: [{ type: "steps", from: own.steps.length, steps }] };
  return shareEntry(rulebook(), led, me().id, steps);
}

/** Writes down the legs and quests that a companion is owed, as far as the first rest. They need no click of their own. */
export async function settleOwed(companion: Character): Promise<void> {
  const owed = owedTo(companion).filter(({ episode }) => isShareable(episode));
  const firstRest = owed.findIndex(({ episode }) => holdsRest(rulebook(), episode));
  const entries = owed
    .slice(0, firstRest < 0 ? undefined : firstRest)
    .map((led) => shareEntry(rulebook(), led, me().id));
  if (entries.length > 0) await commit(companion, entries);
}

/** Takes what a party did for a companion, in order, up to and including one episode. Says whether that was all taken. */
export async function catchUp(companion: Character, through = Infinity): Promise<boolean> {
  const due = (): Led[] => owedTo(companion).filter(({ episode }) => isShareable(episode) && episode.serial <= through);
  for (;;) {
    await settleOwed(companion);
    const [led, ...later] = due();
    if (!led) return true;
    await takeShare(companion, led, later.length > 0);
    // A dialog was closed, or another tab is at it.
    if (due()[0]?.episode.id === led.episode.id) return false;
  }
}

async function takeShare(companion: Character, led: Led, moreFollows: boolean): Promise<void> {
  const { id } = led.episode;
  const { state } = shareFor({ character: companion, episode: led.episode }, companion);
  // A bed that cannot be had must not hold up the nights after it.
  if (state === "blocked" && moreFollows) await commit(companion, [leaving(companion, led)]);
  if (state !== "ready") return;
  if (!currentEpisode(companion, id) && !(await commit(companion, [shareEntry(rulebook(), led, me().id)]))) return;
  const episode = currentEpisode(companion, id);
  if (episode) await takeRest({ character: companion, episode });
}

/** What a companion's owner can do on their row of the card. */
export interface ShareAction {
  id: string;
  offered(share: Share, seen: Seen): boolean;
  button(share: Share): Omit<Offer, "action">;
  run(seen: Seen, companion: Character): Promise<unknown>;
}

const SHARE_ACTIONS: ShareAction[] = [
  {
    id: "takeShare",
    offered: ({ state }) => state === "ready",
    button: ({ obstacle, episode }) => ({
      label: obstacle || !episode ? t("Action.carryOn") : restLabel(episode),
      icon: "bed",
      weight: "primary",
    }),
    run: ({ episode }, companion) => catchUp(companion, episode.serial),
  },
  {
    id: "stayOut",
    offered: ({ state, episode }, seen) =>
      ["waiting", "ready", "blocked"].includes(state) &&
      holdsRest(rulebook(), seen.episode) &&
      episode?.rest?.stage !== "applying",
    button: () => ({ label: t("Action.stayOut"), icon: "xmark", weight: "minor" }),
    async run({ character, episode }, companion) {
      await settleOwed(companion);
      await commit(companion, [leaving(companion, { leader: character.id, episode })]);
    },
  },
];

export function shareActionsOffered(
  seen: Seen,
  companion: Character,
  share = shareFor(seen, companion),
): ShareAction[] {
  return companion.isOwner ? SHARE_ACTIONS.filter((action) => action.offered(share, seen)) : [];
}

/** One at a time, as dnd5e's rest has to be, and one that fails stops nobody else. */
export async function restCompanions(seen: Seen, companions: Character[]): Promise<void> {
  for (const companion of companions) {
    if (shareFor(seen, companion).state === "ready") await catchUp(companion, seen.episode.serial).catch(report);
  }
}

/** Those played by whoever plays the leader. The list comes from a player, so a GM's click must not reach any others. */
export async function restOwnCompanions(seen: Seen): Promise<void> {
  const { character: leader, episode } = seen;
  const isOwn = (companion: Character): boolean => {
    if (!isGM()) return companion.isOwner;
    if (playersOf(leader).length === 0) return playersOf(companion).length === 0;
    return episode.progress.gives === "long" && speaksFor(leader, companion);
  };
  await restCompanions(seen, companionsIn(episode).filter(isOwn));
}
