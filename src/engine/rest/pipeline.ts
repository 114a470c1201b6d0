import { characterOf } from "../../platform/dnd5e/characters";
import { isGroup, type RestConfig } from "../../platform/dnd5e/documents";
import { isEndedTransformation } from "../../platform/dnd5e/forms";
import { watchCrossedEdits } from "../../platform/dnd5e/rest/crossed-edits";
import { interceptRests, labelInRestCards } from "../../platform/dnd5e/rest/rest-hooks";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { attempt, Refusal, report } from "../../platform/foundry/notices";
import { POOR_NIGHT } from "../episode/time.rules";
import { catchUp } from "../party/catch-up";
import { atStakeFor, hasAgreedToGiveUp, hasOnlyRestsAtStake } from "../party/going-on";
import { restJustTaken } from "../party/same-request";
import { commitTo } from "../record/commit";
import { registerReconnectCheck } from "../record/reconnecting";
import { readableRecordOf, recordOf, requireOwner } from "../record/store";
import { restEffectsFor } from "../switches";
import { unfinishedShortRest } from "./booking.rules";
import { contextForSheet } from "./effects";
import {
  allowedBooking,
  bookingFor,
  contextToResume,
  isExempt,
  requestAnswered,
  systemRestOf,
  type SystemRest,
} from "./gate";
import { allowedHitDie, recordAfterwards, recordHitDie, recordRest } from "./recording";
import { resumeRest } from "./resume";

// Handles a rest in the order of dnd5e's hooks: permission, hit dice, writes, completion.

type OpenCamp = (actor: Actor) => void;

/** `openCamp` is called in place of a rest that a player has to ask for in Camp. */
export function registerRestPipeline(openCamp: OpenCamp): void {
  interceptRests({
    admit: (actor, config) => hookAnswer(actor, config, () => admit(actor, config, openCamp)),

    preparationFor(actor, config) {
      const rest = systemRestOf(actor, config);
      if (!rest || config[MODULE_ID] || !readableRecordOf(rest.character)) return undefined;
      const isNight = config.type === "long" || restSeconds("short") >= POOR_NIGHT;
      const hasEffects = isNight && restEffectsFor("sheet").length > 0;
      const skipDialog = !config.dialog;
      return hasEffects ? async () => ({ [MODULE_ID]: await contextForSheet(rest, skipDialog) }) : undefined;
    },

    admitHitDie(actor, config) {
      const rest = systemRestOf(actor, config);
      return !rest || hookAnswer(actor, config, () => Boolean(allowedHitDie(rest)));
    },

    beforeHitDie(actor, config, writes) {
      const rest = systemRestOf(actor, config);
      return !rest || hookAnswer(actor, config, () => recordHitDie(rest, writes));
    },

    beforeWrites(actor, config, result) {
      const rest = systemRestOf(actor, config);
      if (!rest) return true;
      let afterWrites: (() => Promise<void>) | undefined;
      return (
        hookAnswer(actor, config, () => Boolean((afterWrites = recordRest(rest, result)))) && (afterWrites ?? true)
      );
    },

    async afterForeignWrites(actor, config, result) {
      const rest = systemRestOf(actor, config);
      if (rest && readableRecordOf(rest.character)) await recordAfterwards(rest, result);
    },

    hurt(actor) {
      const character = characterOf(actor);
      const record = character?.isOwner ? readableRecordOf(character) : undefined;
      const unfinished = record && unfinishedShortRest(record);
      if (character && unfinished && !unfinished.hurt)
        attempt(() => commitTo(character, unfinished.id, { type: "hurt" }));
    },
  });
  watchCrossedEdits();
  registerReconnectCheck();
  labelInRestCards(`flags.${MODULE_ID}.shortRests`, () => t("Standing.ShortRestsTaken"));
}

/** The value that a hook returns. A GM's own rest goes ahead even when it cannot be recorded. */
function hookAnswer(actor: Actor, config: RestConfig, check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    report(error);
    const rest = systemRestOf(actor, config);
    if (config[MODULE_ID]?.episode ?? (rest && isEndedTransformation(rest.character, rest.actor))) return false;
    return isExempt(config) || !(error instanceof Refusal);
  }
}

function admit(actor: Actor, config: RestConfig, openCamp: OpenCamp): boolean {
  const rest = systemRestOf(actor, config);
  if (!rest) {
    const needsCamp = isGroup(actor) && config.type === "long" && !isExempt(config);
    if (needsCamp) openCamp(actor);
    return !needsCamp;
  }
  requireOwner(rest.character);
  const resumed = config[MODULE_ID] ? undefined : contextToResume(rest);
  if (resumed) config[MODULE_ID] = resumed;
  const detour = config[MODULE_ID] ? undefined : detourFor(rest);
  if (detour === "openCamp" || (detour === "resume" && atStakeFor(rest.character).length > 0)) openCamp(actor);
  if (detour === "join") attempt(() => catchUp(rest.character, { token: actor.isToken ? actor.uuid : undefined }));
  if (detour === "resume") attempt(() => resumeRest(rest));
  if (detour) return false;

  if (allowedBooking(rest, "rest").overnight) config.newDay = true;
  // Calendaria turns `advanceTime` on for a rest with a dialog, but only a GM's click may move the clock.
  if (config[MODULE_ID]?.episode) config.advanceTime = false;
  return true;
}

function detourFor(rest: SystemRest): "openCamp" | "join" | "resume" | undefined {
  const { character, config } = rest;
  if (isExempt(config) || requestAnswered(rest)) return undefined;
  if (config.type === "long") return "openCamp";
  const booking = bookingFor(rest, "rest");
  if (config.dialog && "opens" in booking && booking.opens && restJustTaken(character, "short")) return "join";
  const isClear = config.dialog ? atStakeFor(character).length === 0 : hasOnlyRestsAtStake(character);
  if (!("refused" in booking)) return booking.opens && !isClear && !hasAgreedToGiveUp(character) ? "resume" : undefined;
  if (booking.refused === "unfinished") return "resume";
  const isPoorNight = recordOf(character).episodes.some(({ progress }) => progress.need === "rest");
  return booking.refused === "needsCamp" && isPoorNight ? "openCamp" : undefined;
}
