import { characterOf } from "../../platform/dnd5e/characters";
import { isGroup, type RestConfig } from "../../platform/dnd5e/documents";
import { cancelExhaustionEchoes } from "../../platform/exhaustion-echoes";
import { t } from "../../platform/foundry/i18n";
import { followLateWrites } from "../../platform/late-writes";
import { MODULE_ID } from "../../platform/foundry/module";
import { attempt, Refusal, report } from "../../platform/foundry/notices";
import { interceptRests, labelInRestCards } from "../../platform/dnd5e/rest/rest-hooks";
import { followExhaustion } from "../../platform/stranded-exhaustion";
import { isGM } from "../../platform/foundry/users";
import { restsAtStake } from "../episode/owed";
import { rulebook } from "../installed";
import { commitTo } from "../record/commit";
import { watchForGaps } from "../record/gaps";
import { readableRecordOf, recordOf, requireOwner } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import { unfinishedShortRest } from "./booking.rules";
import {
  admitted,
  bookingFor,
  flawInSheet,
  requestAnswered,
  systemRestOf,
  type RestContext,
  type SystemRest,
} from "./gate";
import { registerOverwrites } from "./overwrites";
import { hasUnrecordedRest, recordAfterwards, recordHitDie, recordRest } from "./recording";

// The life of a rest, in the order of dnd5e's hooks: admitted, its hit dice, its writes, and done.

/** Where a rest that cannot go ahead as it is leads instead. These load the rest of the module. */
export interface Detours {
  openCamp(actor: Actor): void;
  /** Finishes a rest that was cut off, or asks about the nights that wait and then rests. */
  resume(rest: SystemRest): void;
}

/** `contextFor` loads what the features add to a long rest from the sheet. */
export function registerRestPipeline(detours: Detours, contextFor: (rest: SystemRest) => Promise<RestContext>): void {
  interceptRests({
    admit: (actor, config) => verdict(actor, config, () => admit(actor, config, detours)),

    preparationFor(actor, config) {
      const rest = systemRestOf(actor, config);
      if (!rest || config[MODULE_ID] || !readableRecordOf(rest.character)) return undefined;
      const hasEffects = rulebook().ruleset.some((part) => part.addsToLongRests?.(rulesetOrDefault()));
      return hasEffects ? async () => ({ [MODULE_ID]: await contextFor(rest) }) : undefined;
    },

    admitHitDie(actor, config) {
      const rest = systemRestOf(actor, config);
      return !rest || verdict(actor, config, () => Boolean(admitted(rest, "hitDie")));
    },

    beforeHitDie(actor, config, die) {
      const rest = systemRestOf(actor, config);
      return !rest || verdict(actor, config, () => recordHitDie(rest, die));
    },

    beforeWrites(actor, config, result) {
      const rest = systemRestOf(actor, config);
      if (!rest) return true;
      let afterWrites: (() => Promise<void>) | undefined;
      return verdict(actor, config, () => Boolean((afterWrites = recordRest(rest, result)))) && (afterWrites ?? true);
    },

    async afterForeignWrites(actor, config, result) {
      const rest = systemRestOf(actor, config);
      if (rest && readableRecordOf(rest.character)) await recordAfterwards(rest, result);
    },

    hurt(actor) {
      const character = characterOf(actor);
      const record = character?.isOwner ? readableRecordOf(character) : undefined;
      const sitting = record && unfinishedShortRest(record);
      if (character && sitting && !sitting.hurt) attempt(() => commitTo(character, sitting.id, { type: "hurt" }));
    },
  });
  registerOverwrites();
  followLateWrites();
  followExhaustion();
  cancelExhaustionEchoes();
  watchForGaps();
  labelInRestCards(`flags.${MODULE_ID}.shortRests`, () => t("Standing.ShortRestsTaken"));
}

/** A hook's answer. A GM's own rest goes ahead even when it cannot be recorded. */
function verdict(actor: Actor, config: RestConfig, check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    report(error);
    const rest = systemRestOf(actor, config);
    if (config[MODULE_ID] ?? (rest && flawInSheet(rest))) return false;
    return isGM() || !(error instanceof Refusal);
  }
}

function admit(actor: Actor, config: RestConfig, detours: Detours): boolean {
  const rest = systemRestOf(actor, config);
  if (!rest) {
    const needsCamp = isGroup(actor) && config.type === "long" && !isGM();
    if (needsCamp) detours.openCamp(actor);
    return !needsCamp;
  }
  requireOwner(rest.character);
  const detour = config[MODULE_ID] ? undefined : detourFor(rest);
  if (detour === "openCamp" || (detour && restsAtStake(rest.character).length > 0)) detours.openCamp(actor);
  if (detour === "resume") detours.resume(rest);
  if (detour) return false;

  if (admitted(rest, "rest").overnight) config.newDay = true;
  // Calendaria turns `advanceTime` on for a rest with a dialog, but only a GM's click may move the clock.
  if (config[MODULE_ID]?.episode) config.advanceTime = false;
  return true;
}

function detourFor(rest: SystemRest): keyof Detours | undefined {
  const { character, config } = rest;
  if (isGM() || requestAnswered(rest)) return undefined;
  if (config.type === "long") return "openCamp";
  if (hasUnrecordedRest(rest)) return "resume";
  const booking = bookingFor(rest, "rest");
  if (!("refused" in booking)) return booking.opens && restsAtStake(character).length > 0 ? "resume" : undefined;
  if (booking.refused === "unfinished") return "resume";
  const isPoorNight = recordOf(character).episodes.some(({ progress }) => progress.need === "rest");
  return booking.refused === "needsCamp" && isPoorNight ? "openCamp" : undefined;
}
