import { formByUuid, hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import type { Beast, Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { ownRest, type RestGiven } from "../episode/episode.rules";
import { kindOf, rulebook } from "../installed";
import { owedRests } from "../party/owed";
import { standingIn } from "../party/position";
import type { Standing } from "../record/standing.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { EpisodeSnapshot, Party } from "../seams";
import { restEffectsFor } from "../switches";
import { exceedsLimit } from "./booking.rules";
import { limitText } from "./gate";

/** The actor that takes a long rest. That is the character's own form, so a wild shape's hit points and coins are ignored. */
export function restingActorOf(character: Character, token?: string): Character {
  return formByUuid(character, token) ?? character;
}

/** Why the actor's condition prevents a rest, such as being dead. It does not depend on the place. */
export function bodilyObstacle(sleeper: Character | Beast, length: RestGiven): string | undefined {
  if (isDead(sleeper)) return t("Obstacle.dead");
  return length === "long" && hitPointsOf(sleeper) <= 0 ? t("Obstacle.unconscious") : undefined;
}

/** Whether a short rest in this episode would be one too many. */
export function wouldExceedLimit({ character, episode }: EpisodeSnapshot): boolean {
  return exceedsLimit(rulebook(), episode, recordOf(character).standing, rulesetOrDefault());
}

/** Whether this is a poor night for a character with no short rest left. It then gives only a new day. */
export function isPastLimit(snapshot: EpisodeSnapshot): boolean {
  const { episode } = snapshot;
  return ownRest(episode) === "short" && kindOf(episode).overnight === true && wouldExceedLimit(snapshot);
}

/** What keeps a character from the rest that an episode now offers. */
export function obstacleToRest(
  snapshot: EpisodeSnapshot,
  standing: Standing = recordOf(snapshot.character).standing,
): string | undefined {
  const { character, episode } = snapshot;
  const length = ownRest(episode);
  if (!length || length === "none" || episode.request.override || episode.rest) return undefined;
  if (length === "short" && wouldExceedLimit(snapshot)) return limitText();
  const resting = { ...snapshot, actor: restingActorOf(character, episode.request.token), length };
  const effects = restEffectsFor(episode.request.kind).map((effect) => effect.obstacle?.(resting, standing));
  return bodilyObstacle(resting.actor, length) ?? effects.find(Boolean);
}

/** The members for whose sake a way is offered. What a companion has left is not known while they are owed a rest. */
export function upToDateIn({ leader, companions }: Party): Character[] {
  return [leader, ...companions.filter((companion) => owedRests(companion).length === 0)];
}

/** A way to a long rest is unavailable to a party only if no member could take it. The leader's reason is then shown. */
export function closedToAll(
  party: Party,
  obstacleFor: (sleeper: Character, standing: Standing) => string | undefined = () => undefined,
): string | undefined {
  const reasons = upToDateIn(party).map((member) => {
    const sleeper = restingActorOf(member, party.token);
    return bodilyObstacle(sleeper, "long") ?? obstacleFor(sleeper, standingIn(party, member));
  });
  return reasons.every(Boolean) ? reasons[0] : undefined;
}
