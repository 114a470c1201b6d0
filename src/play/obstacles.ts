import { formByUuid, hitPointsOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { plural, t } from "../foundry/i18n";
import { refuse } from "../foundry/notices";
import { rulesetOrDefault } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import { coins, distance } from "../foundry/units";
import { progressOf } from "../rules/night";
import type { Night } from "../rules/night-schema";
import { longRestObstacle, shortRestObstacle, type Camper, type Obstacle } from "../rules/ways";
import { countsTowardLimit } from "./entitlement";

/** A long rest is taken in one's own shape, so a wild shape's hit points and coins do not come into it. */
export function camperOf(character: Character, token?: string): Camper {
  const sleeper = formByUuid(character, token) ?? character;
  return {
    standing: ledgerOf(character).standing,
    hitPoints: hitPointsOf(sleeper),
    purse: sleeper.system.currency ?? {},
  };
}

/** What keeps a character from the rest that a night now offers. */
export function obstacleToRest(character: Character, night: Night): Obstacle | undefined {
  const { request } = night;
  if (request.override || night.rest) return undefined;
  const camper = camperOf(character, request.token);
  if (progressOf(night).gives === "short") {
    return countsTowardLimit(night) ? shortRestObstacle(camper.standing, rulesetOrDefault()) : undefined;
  }
  return longRestObstacle(
    request.way,
    camper,
    rulesetOrDefault(),
    request.way === "inn" ? request.settlement : undefined,
  );
}

export function explain(obstacle: Obstacle): string {
  const name = `Obstacle.${obstacle.cause}`;
  switch (obstacle.cause) {
    case "shortRestLimit":
      return plural(name, obstacle.limit);
    case "innClosed":
      return t(name, { settlement: obstacle.settlement });
    case "tooFar":
      return t(name, {
        settlement: obstacle.settlement,
        distance: distance(obstacle.miles),
        limit: distance(obstacle.limit),
      });
    case "tooPoor":
      return t(name, { coins: coins(obstacle.missing) });
    default:
      return t(name);
  }
}

export function refuseFor(character: Character, obstacle: Obstacle | undefined): void {
  if (obstacle) refuse("Obstacle", { name: character.name, reason: explain(obstacle) });
}
