import { confirm } from "../../platform/foundry/dialogs";
import { t } from "../../platform/foundry/i18n";
import { formByUuid, findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { refuse } from "../../platform/foundry/notices";
import { A_DAY_MS } from "../../platform/foundry/time";
import { isGM, me } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { commit, currentEpisode } from "../record/commit";
import { findEpisode, openEpisode, REST_LANE, type Entry } from "../record/record.rules";
import { afterEntry } from "../record/reducer.rules";
import { readableRecordOf } from "../record/store";
import { isPastLimit, obstacleToRest } from "../rest/obstacles";
import { takeRest } from "../rest/take";
import type { Seen } from "../seams";
import { restBeasts } from "./beasts";
import { isOpen, type EndCause, type Episode, type Step } from "./episode.rules";
import { owedTo } from "./owed";
import { shareIn } from "./seen";
import { holdsRest, isOwedTo, isShareable, shareEntry, standingWith, type Led } from "./share.rules";

export interface Share {
  /**
   * "waiting": the party has no result yet. "ready" or "blocked": there is a rest, which they can or cannot take.
   * "along": it counts for them with no click. "over": they took it or stayed out. "restedSince": it has lapsed.
   * "busy": they have a rest of their own open. "missed": it ended with nothing to share.
   */
  state: "waiting" | "ready" | "blocked" | "along" | "over" | "restedSince" | "busy" | "unreadable" | "missed";
  /** What keeps them from the rest, or from all of it. */
  obstacle?: string | undefined;
  /** Their own episode, or the one that they would get. */
  episode?: Episode | undefined;
}

/** Where a companion stands in a party's episode. `token` is an unlinked token that would rest in their place. */
export function shareFor({ character: leader, episode }: Seen, companion: Character, token?: string): Share {
  const record = readableRecordOf(companion);
  if (!record) return { state: "unreadable" };
  const own = findEpisode(record, episode.id);
  if (own && !isOpen(own)) return { state: "over", episode: own };
  if (!isOpen(episode) && !isShareable(episode)) return { state: "missed" };
  if (!isOwedTo(companion.id, record, episode)) return { state: "restedSince" };
  if (!isShareable(episode)) return { state: "waiting" };

  const book = rulebook();
  const entry = entryFor(companion, { leader: leader.id, episode }, token);
  const share = own ?? findEpisode(afterEntry(book, record, entry)?.record ?? record, episode.id);
  if (!share || !holdsRest(book, episode)) return { state: "along", episode: share };
  const resting = openEpisode(book, record, REST_LANE);
  if (resting && !resting.request.leader) return { state: "busy" };

  const earlier = owedTo(companion).filter((led) => led.episode.serial < episode.serial);
  // What stands in the way is known only once the rests before it have been taken.
  if (restsBefore(companion, episode).length > 0) return { state: "ready", episode: share };
  const seen = { character: companion, episode: share };
  const obstacle = obstacleToRest(seen, standingWith(book, record, earlier));
  return { state: obstacle && !isPastLimit(seen) ? "blocked" : "ready", obstacle, episode: share };
}

/** The party's rests that are there for a companion to take, oldest first. */
export function owedRests(companion: Character): Led[] {
  return owedTo(companion).filter(({ episode }) => isShareable(episode) && holdsRest(rulebook(), episode));
}

export function restsBefore(companion: Character, { serial }: Episode): Led[] {
  return owedRests(companion).filter(({ episode }) => episode.serial < serial);
}

function entryFor(companion: Character, led: Led, token: string | undefined): Entry {
  const late = (led.episode.progress.gives && Date.now() - led.episode.at > A_DAY_MS) || undefined;
  return shareEntry(rulebook(), led, me().id, undefined, { token: formByUuid(companion, token)?.uuid, late });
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

export interface CatchingUp extends Pick<Seen, "skipDialog"> {
  /** The serial of the last episode to take. By default, all of them. */
  through?: number | undefined;
  /** The unlinked token that rests in the companion's place. */
  token?: string | undefined;
}

/** Takes what a party did for a companion, in order. Says whether that was all taken. */
export async function catchUp(companion: Character, how: CatchingUp = {}): Promise<boolean> {
  const { through = Infinity } = how;
  const due = (): Led[] => owedTo(companion).filter(({ episode }) => isShareable(episode) && episode.serial <= through);
  for (;;) {
    await settleOwed(companion);
    const [led, ...later] = due();
    if (!led) return true;
    const { state } = shareFor({ character: companion, episode: led.episode }, companion, how.token);
    // A bed that cannot be had must not hold up the nights after it.
    if (state === "blocked" && later.length > 0) await commit(companion, [leaving(companion, led)]);
    if (state === "ready") await takeShare(companion, led, how);
    // It is still owed: a dialog was closed, or another tab is taking it.
    if (due()[0]?.episode.id === led.episode.id) return false;
  }
}

/** Catches up, and says why if the last of it cannot be had. */
export async function catchUpOrRefuse(companion: Character, how: CatchingUp): Promise<boolean> {
  if (await catchUp(companion, how)) return true;
  const left = owedTo(companion).find(({ episode }) => isShareable(episode));
  const share = left && shareFor({ character: companion, episode: left.episode }, companion, how.token);
  if (left && share?.state === "blocked") {
    const words = { name: companion.name, reason: share.obstacle ?? "" };
    if (findCharacter(left.leader)) refuse("Obstacle", words);
    // A deleted leader has left no card to stay out on.
    const staysOut = await confirm(t("Action.stayOut"), t("Confirm.StayOut", words), { safest: "no" });
    return staysOut && commit(companion, [leaving(companion, left)]);
  }
  if (share?.state === "busy") refuse("NightOpen", { name: companion.name });
  return false;
}

async function takeShare(companion: Character, led: Led, { token, skipDialog }: CatchingUp): Promise<void> {
  const { id } = led.episode;
  if (!currentEpisode(companion, id) && !(await commit(companion, [entryFor(companion, led, token)]))) return;
  const episode = currentEpisode(companion, id);
  const rested = episode && (await takeRest({ character: companion, episode, skipDialog }));
  // A player's beasts rest when the player does.
  if (rested) await restBeasts(led, () => !isGM());
}
