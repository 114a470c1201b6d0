import { maySee } from "../foundry/dice";
import type { Character } from "../foundry/dnd5e";
import { plural, t } from "../foundry/i18n";
import { rulesetOrDefault, storedRuleset } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import { actionsOffered, shareActionsOffered, type Input } from "../play/actions";
import { timeToGoAhead } from "../play/approval";
import { countsTowardLimit } from "../play/entitlement";
import { explain, obstacleToRest } from "../play/obstacles";
import { companionsIn, shareIn } from "../play/party";
import { fixedPlace, placeAfter } from "../play/place";
import { shareFor } from "../play/share";
import { storyOf } from "../play/story";
import { summaryOf } from "../play/summary";
import type { Turn } from "../play/turn";
import { progressOf } from "../rules/night";
import type { Place } from "../rules/night-schema";
import { findTerrain } from "../rules/ruleset";
import { innClosedBy } from "../rules/travel";
import { shortRestObstacle } from "../rules/ways";
import { oddsOfChoices } from "./odds";
import { placeOptions } from "./options";

type Offered = Record<string, true | undefined>;

function offered(actions: string[]): Offered {
  return Object.fromEntries(actions.map((action) => [action, true]));
}

/** Everything that `card.hbs` shows this user. */
export function cardView(turn: Turn, values: Input): object {
  const { character, night } = turn;
  const progress = progressOf(night);
  const { need, place } = progress;
  // Without readable house rules, a night can only be ended.
  const can = offered(actionsOffered(turn).filter((action) => action === "end" || "ruleset" in storedRuleset()));
  const obstacle = can.rest && obstacleToRest(character, night);
  return {
    ...summaryOf(turn),
    progress,
    can,
    values: { ...place, ...values },
    lines: storyOf(night, maySee),
    ownTurn: need === "approval" ? can.approve : can.end && (!game.user.isGM || night.user === game.user.id),
    patience: need === "approval" && can.end && patienceText(turn),
    obstacle: obstacle && explain(obstacle),
    party: companionsIn(night).map((companion) => rowFor(turn, companion)),
    ...((can.approve ?? can.search ?? can.travelOn) && place && choicesAt(turn, place, values.terrain)),
  };
}

/** What a waiting player can expect. */
function patienceText({ character, night }: Turn): string | false {
  if (timeToGoAhead(character, night) < Infinity) return plural("Card.Patience", rulesetOrDefault().patienceMinutes);
  return ledgerOf(character).standing.denied && t("Card.AfterDenial");
}

function choicesAt(turn: Turn, place: Place, terrain = ""): object {
  const { character, night } = turn;
  const { need, sky, weather } = progressOf(night);
  const rules = rulesetOrDefault();
  const { standing } = ledgerOf(character);
  const { request, terms = rules } = night;
  const next = need === "search" ? place : placeAfter(character, place, findTerrain(rules, terrain)?.id);
  return {
    ...placeOptions(),
    seen: weather ?? sky,
    next,
    mayCloseInn: "tether" in request && innClosedBy(standing, terms.travelOnDie, request.tether),
    fixed: fixedPlace(character),
    odds: oddsOfChoices(turn, next),
    atLimit: countsTowardLimit(night) && !request.override && shortRestObstacle(standing, rules),
  };
}

function rowFor(turn: Turn, character: Character): object {
  const share = shareFor(turn, character);
  const night = shareIn(turn.night, character);
  return {
    character,
    night,
    state: share.state,
    can: offered(shareActionsOffered(turn, character)),
    ...(share.obstacle && { ending: "none", status: explain(share.obstacle) }),
    ...(share.state === "over" && night && summaryOf({ character, night })),
  };
}
