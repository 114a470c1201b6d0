import { hitPointsOf } from "../foundry/characters";
import type { Character, RestConfig } from "../foundry/dnd5e";
import { plural } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { refuse } from "../foundry/notices";
import { hitPointsAfter } from "../foundry/recovery";
import { gmRequestBehind } from "../foundry/rest-requests";
import { playersMayRest, rulesetOrDefault } from "../foundry/settings";
import { ledgerOf } from "../foundry/store";
import type { Ledger, LedgerEvent } from "../rules/ledger-schema";
import type { Night, RestKind } from "../rules/night-schema";
import { findNight, isOutdoors, pendingShortRest, unfinishedLongRest } from "../rules/nights";
import { hasAnswered } from "../rules/standing";
import { shortRestsLeft } from "../rules/ways";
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
  outdoors: boolean;
  pastLimit: boolean;
}

/** A player's long rest has to go through Camp, and so does the short one of a poor night, which is also a new day. */
export function needsCamp(resting: Resting): boolean {
  const { character, config } = resting;
  if (config[MODULE_ID] || game.user.isGM || requestAnswered(resting)) return false;
  if (config.type === "long") return true;
  const pending = pendingShortRest(ledgerOf(character));
  return pending !== undefined && !pending.rest && isOutdoors(pending.request);
}

/** Asked again at every hook, since anything may have happened while a dialog was open. Refuses a rest that is not due. */
export function entitlementTo(resting: Resting, purpose: "rest" | "hitDie"): Entitlement {
  const { character, config } = resting;
  const ledger = ledgerOf(character);
  const { isGM } = game.user;
  const ticket = config[MODULE_ID];
  const { name } = character;
  const rules = rulesetOrDefault();
  const holdToLimit = (): void => {
    if (shortRestsLeft(ledger.standing, rules) === 0)
      refuse("Obstacle", { name, reason: plural("Obstacle.shortRestLimit", rules.shortRests) });
  };
  // Hit dice spent now would keep it from giving any back.
  if (config.type === "short" && !isGM && unfinishedLongRest(ledger)) refuse("NightOpen", { name });

  ticket?.check();
  const night = nightOf(ledger, config);
  if (night && (purpose === "rest" || mayRollHitDice(resting))) {
    if (!isGM && !ticket && !night.rest && countsTowardLimit(night)) holdToLimit();
    return under(night);
  }
  if (ticket) refuse("HurtSince");

  const answer = requestAnswered(resting);
  if (!isGM && !answer) {
    if (config.type === "long" || !playersMayRest()) refuse("AskInCamp");
    holdToLimit();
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

/** The night that a rest belongs to, if it has one yet. */
export function nightOf(ledger: Ledger, { type, [MODULE_ID]: ticket }: RestConfig): Night | undefined {
  if (ticket) return findNight(ledger, ticket.night);
  return type === "short" ? pendingShortRest(ledger) : undefined;
}

export function countsTowardLimit({ request }: Night): boolean {
  return !isOutdoors(request) || rulesetOrDefault().poorNightCounts;
}

export function under(night: Night): Entitlement {
  return {
    night: night.id,
    opening: [],
    counted: countsTowardLimit(night),
    outdoors: isOutdoors(night.request),
    pastLimit: false,
  };
}

export function fromTheSheet(ledger: Ledger, gives: RestKind): Entitlement {
  const pastLimit = gives === "short" && shortRestsLeft(ledger.standing, rulesetOrDefault()) === 0;
  // Whoever has not heard of this rest yet gives theirs the same id.
  const night = `${gives}-${ledger.standing.rests}`;
  const open = opening(ledger, { way: "sheet", gives, approval: "needless", override: pastLimit || undefined }, night);
  return { night, opening: [open], counted: true, outdoors: false, pastLimit };
}

function requestAnswered({ character, actor, config }: Resting): LedgerEvent | undefined {
  const request = gmRequestBehind(actor, config);
  return request && !hasAnswered(ledgerOf(character).standing, request) ? { type: "answer", ...request } : undefined;
}
