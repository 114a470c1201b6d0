import { characterOf, hitPointsOf, isDead } from "../../platform/dnd5e/characters";
import { isCharacter, type Character, type RestConfig, type RestResult } from "../../platform/dnd5e/documents";
import { isEndedTransformation } from "../../platform/dnd5e/forms";
import type { RestLength } from "../../platform/dnd5e/rest/recovery.rules";
import { gmRequestBehind } from "../../platform/dnd5e/rest/rest-requests";
import { playersMayRest } from "../../platform/dnd5e/rest/rest-settings";
import { requireConnection } from "../../platform/foundry/connection";
import { plural, t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { Refusal, refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { refuseIfHeld } from "../episode/holds";
import { rulebook } from "../installed";
import { hasAnswered, type RestRequest } from "../record/standing.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Amendment } from "../seams";
import { bookRest, type RestAsked, type RestBooking, type RestRefused } from "./booking.rules";

// Applies the house rules to every dnd5e rest, whichever button or macro started it.

/** What is added to the config of a rest. dnd5e hands it on to every hook. */
export interface RestContext {
  /** The episode that Camp runs it for. */
  episode?: string;
  /** Refuses if the rest is no longer due. */
  check(): void;
  /** Adds the rest effects to what dnd5e will write. */
  amend(result: RestResult): Amendment;
  /** Makes the rest effects' writes to other documents, once the rest is on record. */
  follow(): Promise<void>;
}

declare module "../../platform/dnd5e/documents" {
  interface RestConfig {
    "make-camp"?: RestContext;
  }
}

/** `actor` is the form that the character is in. */
export interface RestingActor {
  character: Character;
  actor: Character;
}

/** One of dnd5e's rests. */
export interface SystemRest extends RestingActor {
  config: RestConfig;
}

/** Only player characters are subject to the rules. */
export function systemRestOf(actor: Actor, config: RestConfig): SystemRest | undefined {
  const character = characterOf(actor);
  return character && isCharacter(actor) ? { character, actor, config } : undefined;
}

/** Whether the rules only record a rest: a GM's, or dnd5e's own long rest where long rests are not limited. */
export function isExempt(config: RestConfig): boolean {
  return isGM() || isUnlimited(config);
}

function isUnlimited(config: RestConfig): boolean {
  return config.type === "long" && !config[MODULE_ID]?.episode && !rulesetOrDefault().limitLongRests;
}

export function limitText(): string {
  return plural("Obstacle.shortRestLimit", rulesetOrDefault().shortRests);
}

/** The GM's request card that a rest answers for the first time. */
export function requestAnswered({ character, actor, config }: SystemRest): RestRequest | undefined {
  const request = gmRequestBehind(actor, config);
  return request && !hasAnswered(recordOf(character).standing, request) ? request : undefined;
}

export function bookingFor(
  rest: SystemRest,
  purpose: RestAsked["purpose"],
  byGM = isExempt(rest.config),
): RestBooking | RestRefused {
  const { character, actor, config } = rest;
  return bookRest(rulebook(), recordOf(character), rulesetOrDefault(), {
    length: config.type,
    purpose,
    episode: config[MODULE_ID]?.episode,
    byGM: byGM || requestAnswered(rest) !== undefined,
    playersMayRest: playersMayRest(),
    hitPoints: hitPointsOf(actor),
  });
}

const lastContexts = new WeakMap<Actor, { length: RestLength; context: RestContext }>();

export function rememberContext(actor: Actor, length: RestLength, context: RestContext): void {
  lastContexts.set(actor, { length, context });
}

/** Another module may cancel a rest from Camp and start it again without our context. It is the same rest while it is still due. */
export function contextToResume({ actor, config }: SystemRest): RestContext | undefined {
  const last = lastContexts.get(actor);
  // A short rest with a dialog is the user's own click on the sheet, after they closed the first dialog.
  if (last?.length !== config.type || (config.type === "short" && config.dialog)) return undefined;
  try {
    last.context.check();
    return last.context;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Refuses a rest that is not allowed. It runs at every hook, since anything may have happened while a dialog was open. */
export function allowedBooking(rest: SystemRest, purpose: RestAsked["purpose"]): RestBooking {
  const { name } = rest.character;
  rest.config[MODULE_ID]?.check();
  if (isEndedTransformation(rest.character, rest.actor)) refuse("FormEnded", { name });
  if (!isExempt(rest.config) || rest.config[MODULE_ID]?.episode) requireConnection();
  if (!isExempt(rest.config) && isDead(rest.character)) refuse("Obstacle", { name, reason: t("Obstacle.dead") });
  if (!requestAnswered(rest) && !isUnlimited(rest.config)) refuseIfHeld(rest.character);
  const booking = bookingFor(rest, purpose);
  if (!("refused" in booking)) return booking;
  switch (booking.refused) {
    case "limit":
      return refuse("Obstacle", { name, reason: limitText() });
    case "needsCamp":
      return refuse("AskInCamp");
    case "hurtSince":
      return refuse("HurtSince");
    case "unfinished":
      return refuse("NightOpen", { name });
  }
}
