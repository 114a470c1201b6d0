import { formByUuid, hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import type { Beast, Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { ownRest, type RestGiven } from "../episode/episode.rules";
import { rulebook } from "../installed";
import { everyoneIn, standingIn } from "../party/position";
import type { Standing } from "../record/standing.rules";
import { recordOf } from "../record/store";
import { kindRulesOf } from "../rulebook.rules";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Party, Seen } from "../seams";
import { restEffectsFor } from "../switches";
import { exceedsLimit } from "./booking.rules";
import { limitText } from "./gate";

/** A long rest is taken in one's own shape, so a wild shape's hit points and coins do not come into it. */
export function sleeperOf(character: Character, token?: string): Character {
  return formByUuid(character, token) ?? character;
}

/** What keeps a body from a rest, wherever it is taken. */
export function bodilyObstacle(sleeper: Character | Beast, length: RestGiven): string | undefined {
  if (isDead(sleeper)) return t("Obstacle.dead");
  return length === "long" && hitPointsOf(sleeper) <= 0 ? t("Obstacle.unconscious") : undefined;
}

/** Whether a short rest in this episode would be one too many. */
export function wouldExceedLimit({ character, episode }: Seen): boolean {
  return exceedsLimit(rulebook(), episode, recordOf(character).standing, rulesetOrDefault());
}

/** Whether it is a poor night at the limit, which gives nothing but a new day. */
export function isPastLimit(seen: Seen): boolean {
  const { episode } = seen;
  return ownRest(episode) === "short" && kindRulesOf(rulebook(), episode).overnight === true && wouldExceedLimit(seen);
}

/** What keeps a character from the rest that an episode now offers. */
export function obstacleToRest(seen: Seen, standing: Standing = recordOf(seen.character).standing): string | undefined {
  const { character, episode } = seen;
  const length = ownRest(episode);
  if (!length || length === "none" || episode.request.override || episode.rest) return undefined;
  if (length === "short" && wouldExceedLimit(seen)) return limitText();
  const resting = { ...seen, actor: sleeperOf(character, episode.request.token), length };
  const effects = restEffectsFor(episode.request.kind).map((effect) => effect.obstacle?.(resting, standing));
  return bodilyObstacle(resting.actor, length) ?? effects.find(Boolean);
}

/** A way to a long rest is closed to a party only if nobody could take it. It is then closed for the leader's reason. */
export function closedToAll(
  party: Party,
  obstacleFor: (sleeper: Character, standing: Standing) => string | undefined = () => undefined,
): string | undefined {
  const reasons = everyoneIn(party).map((member) => {
    const sleeper = sleeperOf(member, party.token);
    return bodilyObstacle(sleeper, "long") ?? obstacleFor(sleeper, standingIn(party, member));
  });
  return reasons.every(Boolean) ? reasons[0] : undefined;
}
