import { hitPointsOf } from "../foundry/characters";
import type { Character, RestConfig } from "../foundry/dnd5e";
import { MODULE_ID } from "../foundry/module";
import { refuse } from "../foundry/notices";
import { hitPointsAfter } from "../foundry/recovery";
import { gmRequestBehind } from "../foundry/rest-requests";
import { playersMayRest, rulesetOrDefault } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import type { Ledger, LedgerEvent } from "../rules/ledger-schema";
import { progressOf } from "../rules/night";
import type { Night, RestKind } from "../rules/night-schema";
import { findNight, pendingShortRest, unfinishedLongRest } from "../rules/nights";
import { hasAnswered } from "../rules/standing";
import { innPrice, shortRestObstacle } from "../rules/ways";
import { countsTowardLimit, obstacleToRest, refuseFor } from "./obstacles";
import { opening } from "./record";

/** One of dnd5e's rests, at any of its hooks. `actor` is the form that the character is in. */
export interface Resting {
  character: Character;
  actor: Character;
  config: RestConfig;
}

/** The night that a rest is recorded under. */
export interface Entitlement {
  night: string;
  /** Events that must come first, for a rest that has no night yet. */
  opening: LedgerEvent[];
  counted: boolean;
  price: number;
  outdoors: boolean;
  pastLimit: boolean;
}

/** A player's long rest has to go through Camp. */
export function needsCamp(resting: Resting): boolean {
  const { config } = resting;
  return config.type === "long" && !config[MODULE_ID]?.night && !game.user.isGM && !requestAnswered(resting);
}

/** Asked again at every hook, since anything may have happened while a dialog was open. Refuses a rest that is not due. */
export function entitlementTo(resting: Resting, purpose: "rest" | "hitDie"): Entitlement {
  const { character, config } = resting;
  const ledger = ledgerOf(character);
  const ticket = config[MODULE_ID];
  // Hit dice spent now would keep it from giving any back.
  if (config.type === "short" && !game.user.isGM && unfinishedLongRest(ledger))
    refuse("NightOpen", { name: character.name });
  if (ticket?.night) {
    const night = findNight(ledger, ticket.night);
    const { need, gives } = night ? progressOf(night) : {};
    if (!night || night.claim?.id !== ticket.claim || need !== "rest" || gives !== config.type) refuse("RestTaken");
    if (purpose === "hitDie" && !mayRollHitDice(resting)) refuse("HurtSince");
    refuseFor(character, obstacleToRest(character, night));
    return under(night);
  }

  const pending = config.type === "short" ? pendingShortRest(ledger) : undefined;
  if (pending && (purpose === "rest" || mayRollHitDice(resting))) {
    if (!game.user.isGM) refuseFor(character, obstacleToRest(character, pending));
    return under(pending);
  }

  const answer = requestAnswered(resting);
  if (!game.user.isGM && !answer) {
    if (config.type === "long" || !playersMayRest()) refuse("AskInCamp");
    refuseFor(character, shortRestObstacle(ledger.standing, rulesetOrDefault()));
  }
  const entitlement = fromTheSheet(ledger, config.type);
  return answer ? { ...entitlement, opening: [...entitlement.opening, answer] } : entitlement;
}

/** A short rest whose dialog was closed carries on, unless the character has been hurt since: that takes a new one. */
export function mayRollHitDice({ character, actor }: Resting): boolean {
  const ledger = ledgerOf(character);
  const { lastRest } = ledger;
  if (!lastRest || lastRest.night !== pendingShortRest(ledger)?.id) return true;
  return hitPointsOf(actor) >= hitPointsAfter(lastRest.recovery);
}

export function under(night: Night): Entitlement {
  const { way } = night.request;
  const price = way === "inn" ? innPrice(rulesetOrDefault()) : 0;
  const outdoors = way === "campsite" || way === "companion";
  return { night: night.id, opening: [], counted: countsTowardLimit(night), price, outdoors, pastLimit: false };
}

export function fromTheSheet(ledger: Ledger, gives: RestKind): Entitlement {
  const pastLimit = gives === "short" && shortRestObstacle(ledger.standing, rulesetOrDefault()) !== undefined;
  // Whoever has not heard of this rest yet gives theirs the same id.
  const night = `${gives}-${ledger.standing.rests}`;
  const open = opening(ledger, { way: "sheet", gives, approval: "needless", override: pastLimit || undefined }, night);
  return { night, opening: [open], counted: true, price: 0, outdoors: false, pastLimit };
}

function requestAnswered({ character, actor, config }: Resting): LedgerEvent | undefined {
  const request = gmRequestBehind(actor, config);
  return request && !hasAnswered(ledgerOf(character).standing, request) ? { type: "answer", ...request } : undefined;
}
