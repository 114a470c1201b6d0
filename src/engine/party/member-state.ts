import { formByUuid } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { gmIds, me } from "../../platform/foundry/users";
import { isOpen, type Episode } from "../episode/episode.rules";
import { episodeFrom } from "../episode/progress.rules";
import { kindOf, rulebook } from "../installed";
import { findEpisode, type EventOf } from "../record/record.rules";
import { started } from "../record/reducer.rules";
import { afterChanges, type Standing } from "../record/standing.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { otherLeaseHolder } from "../rest/lease";
import { isPastLimit, obstacleToRest } from "../rest/obstacles";
import type { EpisodeSnapshot } from "../seams";
import { featuresOn } from "../switches";
import { wasAway } from "./late-rests";
import { isOffAlone } from "./leaders";
import { backlogOf, owedRests, shareIn } from "./owed";
import { hasResult, offersRest, recordWith, shareOpening, type LedEpisode } from "./share.rules";

export interface MemberState {
  /**
   * "waiting": the party has no result yet. "ready" or "blocked": there is a rest, which they can or cannot take.
   * "taking": another user's browser is running it. "skipping": they will skip it. "along": it counts for them with no
   * click. "over": they took or skipped it. "restedSince": it has lapsed. "busy": they have a rest of their own open.
   * "missed": it ended with nothing to share.
   */
  state:
    | "waiting"
    | "ready"
    | "blocked"
    | "taking"
    | "skipping"
    | "along"
    | "over"
    | "restedSince"
    | "busy"
    | "unreadable"
    | "missed";
  /** What keeps them from the rest, or from all of it. */
  obstacle?: string | undefined;
  /** Their own episode, or the one that they would get. */
  episode?: Episode | undefined;
}

/** Where a member stands in a party's episode. `token` is an unlinked token that would rest in their place. */
export function memberState(led: LedEpisode, member: Character, token?: string): MemberState {
  const { episode } = led;
  if (!readableRecordOf(member)) return { state: "unreadable" };
  const own = shareIn(episode, member);
  if (own && !isOpen(own)) return { state: "over", episode: own };
  if (!isOpen(episode) && !hasResult(episode)) return { state: "missed" };
  if (hasResult(episode) && !offersRest(episode, member.id)) return { state: "along" };
  if (own && otherLeaseHolder(own)) return { state: "taking", episode: own };
  // A rest that is half written can only be finished.
  const isCutOff = own?.progress.need === "finish";
  if (!isCutOff && recordOf(member).standing.skips.includes(episode.id)) return { state: "skipping" };
  if (!hasResult(episode)) return { state: "waiting" };
  const place = owedRests(member).findIndex((each) => each.episode.id === episode.id);
  if (place < 0) return { state: "restedSince" };
  if (isOffAlone(member)) return { state: "busy" };

  const share = own ?? episodeFrom(rulebook(), episode.id, openingFor(member, led, token));
  // What stands in the way is known only once the rests before it have been taken.
  if (place > 0) return { state: "ready", episode: share };
  const snapshot = { character: member, episode: share };
  const obstacle = obstacleToRest(snapshot, standingBefore(member, share));
  return { state: obstacle && !isPastLimit(snapshot) ? "blocked" : "ready", obstacle, episode: share };
}

/** A member's standing as a rest begins: with everything before it counted, and at the party's place. */
function standingBefore(member: Character, share: Episode): Standing {
  const earlier = backlogOf(member).filter(({ episode }) => episode.serial < share.serial);
  const record = recordWith(rulebook(), recordOf(member), earlier, member.id);
  if (findEpisode(record, share.id)) return record.standing;
  return afterChanges(rulebook(), record.standing, started(rulebook(), record.standing, share).changes);
}

export function openingFor(member: Character, led: LedEpisode, token?: string, late?: boolean): EventOf<"open"> {
  const { request, user } = led.episode;
  const override = (request.override && gmIds().includes(user)) || undefined;
  return shareOpening(rulebook(), led, me().id, {
    token: formByUuid(member, token)?.uuid,
    late: late || undefined,
    override,
  });
}

export function ledBy({ character, episode }: EpisodeSnapshot): LedEpisode {
  return { leader: character.id, episode };
}

/** What each member pays, in copper. */
export function priceOf(episode: Episode): number {
  return kindOf(episode).price?.(episode) ?? 0;
}

/** Whether a party's episode gives a long rest that costs no coins and uses nothing up. */
export function isFreeLongRest(episode: Episode): boolean {
  return episode.progress.gives === "long" && priceOf(episode) === 0 && !kindOf(episode).isRationed;
}

/** The harm that would come to a member from catching up on these rests. */
export function harmFrom(member: Character, rests: readonly LedEpisode[]): string[] {
  const episodes = rests.map(({ episode }) => episode);
  const isLate = rests.some((led) => wasAway(member, led));
  return featuresOn().restEffects.flatMap((effect) => effect.harm?.(member, episodes, isLate) ?? []);
}
