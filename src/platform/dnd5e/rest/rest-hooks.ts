import { t } from "../../foundry/i18n";
import { notify, report } from "../../foundry/notices";
import { pause } from "../../foundry/time";
import { hasRestRecovery } from "../../modules/rest-recovery";
import { isCharacter, type RestConfig, type RestResult } from "../documents";
import { interceptHitDice, isSpendingHitDice, REST_TIMEOUT_MS, type HitDieHandlers } from "./hit-die-hooks";
import { hasDialogOpen, prepareAfterDialog, watchDialog, type Preparation } from "./rest-dialogs";

// Connects dnd5e's separate hooks, so that one rest can be followed from its dialog to its last write.

type AfterWrites = () => Promise<void>;

/** Each returns false to stop the rest. */
export interface RestHandlers extends HitDieHandlers {
  /** Called before the dialog, and again after it. */
  admit(actor: Actor, config: RestConfig): boolean;
  /** Work that a rest must wait for after its dialog. Its result is added to the rest's config. */
  preparationFor(actor: Actor, config: RestConfig): Preparation | undefined;
  beforeWrites(actor: Actor, config: RestConfig, result: RestResult): boolean | AfterWrites;
  /** Another module cancelled dnd5e's writes before `beforeWrites` could run, and made them itself. */
  afterForeignWrites(actor: Actor, config: RestConfig, result: RestResult): Promise<void>;
  hurt(actor: Actor): void;
}

/** The actors whose rest this tab is writing, each with the time of its first write once that has been sent. */
const writing = new Map<Actor, { sentAt?: number }>();
const afterWrites = new WeakMap<RestConfig, AfterWrites>();
const recordings = new WeakMap<RestConfig, Promise<void>>();
/** dnd5e returns a result even for a rest that was stopped before its writes. */
const stoppedResults = new WeakSet<object>();

export function interceptRests(handlers: RestHandlers): void {
  const admit = (actor: Actor, config: RestConfig): boolean => {
    if (config.request === true) delete config.request;
    return handlers.admit(actor, config);
  };
  const addPreparation = (actor: Actor, config: RestConfig): true => {
    // Rest Recovery would show its own window in place of the dialog that the preparation needs.
    const prepare = hasRestRecovery() ? undefined : handlers.preparationFor(actor, config);
    if (prepare) prepareAfterDialog(config, prepare);
    return true;
  };
  Hooks.on("dnd5e.preLongRest", (actor, config) => admit(actor, config) && addPreparation(actor, config));
  Hooks.on("dnd5e.preShortRest", (actor, config) => {
    // A second click would roll the same hit dice again.
    const isUnderWay = hasDialogOpen(actor) || (isCharacter(actor) && isSpendingHitDice(actor));
    if (isUnderWay || !admit(actor, config)) return false;
    if (isCharacter(actor)) watchDialog(actor, config);
    return addPreparation(actor, config);
  });
  interceptHitDice(handlers);

  const beforeWrites = (actor: Actor, result: RestResult, config: RestConfig): boolean => {
    const answer = !isSecondRest(actor) && handlers.beforeWrites(actor, config, result);
    afterWrites.set(config, typeof answer === "function" ? answer : () => Promise.resolve());
    if (!answer) stoppedResults.add(result);
    else if (isCharacter(actor)) noteWriting(actor);
    return answer !== false;
  };
  let listener = Hooks.on("dnd5e.preRestCompleted", beforeWrites);
  const afterDialog = (actor: Actor, config: RestConfig): boolean => {
    // Listens last, so that the record holds the rest as other modules have changed it. Rest Recovery is the exception:
    // its listener makes the writes, and they have to carry the record.
    if (!hasRestRecovery()) {
      Hooks.off("dnd5e.preRestCompleted", listener);
      listener = Hooks.on("dnd5e.preRestCompleted", beforeWrites);
    }
    return admit(actor, config);
  };
  Hooks.on("dnd5e.longRest", afterDialog);
  Hooks.on("dnd5e.shortRest", afterDialog);
  Hooks.on("preUpdateActor", (actor: Actor, _changes: object, options: object) => {
    const write = writing.get(actor);
    if (write && "isRest" in options) write.sentAt ??= Date.now();
  });
  Hooks.on("dnd5e.restCompleted", (actor, result, config) => {
    writing.delete(actor);
    const recorded = afterWrites.get(config)?.() ?? handlers.afterForeignWrites(actor, config, result);
    recordings.set(config, recorded.catch(report));
  });
  Hooks.on("dnd5e.damageActor", (actor, _changes, _update, userId) => {
    if (userId === game.user.id) handlers.hurt(actor);
  });
}

function noteWriting(actor: Actor): void {
  const write: { sentAt?: number } = {};
  writing.set(actor, write);
  // If no write has been sent by then, a later listener has cancelled the rest.
  setTimeout(() => {
    if (write.sentAt === undefined && writing.get(actor) === write) writing.delete(actor);
  });
}

/** A player's rest that starts while another is being written would be planned from the same sheet, and not be counted. */
function isSecondRest(actor: Actor): boolean {
  const write = writing.get(actor);
  const isSecond =
    write !== undefined && !game.user.isGM && Date.now() - (write.sentAt ?? Date.now()) < REST_TIMEOUT_MS;
  if (isSecond) notify("warn", t("Notice.StillResting", { name: actor.name }));
  return isSecond;
}

/** Whether dnd5e has begun a rest's writes in this tab and has not finished them. */
export function isWritingRest(): boolean {
  return writing.size > 0;
}

/** Starts a rest, waits until it is recorded, and says whether it was taken. */
export async function followRest(actor: Actor, start: () => Promise<object | undefined>): Promise<boolean> {
  let listener = 0;
  const completed = new Promise<RestConfig>((resolve) => {
    listener = Hooks.on("dnd5e.restCompleted", (rested, _result, config) => {
      if (rested === actor) resolve(config);
    });
  });
  try {
    const result = await start();
    if (!result || stoppedResults.has(result)) return false;
    // Rest Recovery lets the call return first, and makes the writes afterwards.
    const config = await Promise.race([completed, pause(REST_TIMEOUT_MS)]);
    if (config) await recordings.get(config);
    return config !== undefined;
  } catch (error) {
    writing.delete(actor);
    throw error;
  } finally {
    Hooks.off("dnd5e.restCompleted", listener);
  }
}

/** Gives the label for a flag of ours, which dnd5e lists on its rest card. */
export function labelInRestCards(path: string, label: () => string): void {
  Hooks.on("dnd5e.getUnknownAttributeLabel", (asked, options) => {
    if (asked === path) options.label = label();
  });
}
