import { isCharacter, type RestConfig, type RestResult } from "../documents";
import { interceptHitDice, PATIENCE_MS, type HitDieHandlers } from "./hit-die-hooks";
import { t } from "../../foundry/i18n";
import { isMending } from "../../late-writes";
import { notify, report } from "../../foundry/notices";
import { hasDialogOpen, prepareAfterDialog, watchDialog, type Preparation } from "./rest-dialogs";
import { hasRestRecovery } from "../../modules/rest-recovery";
import { pause } from "../../foundry/time";

// Ties dnd5e's separate hooks into the life of one rest. None of them says that a rest's write has failed.

type AfterWrites = () => Promise<void>;

/** Each returns false to stop the rest. */
export interface RestHandlers extends HitDieHandlers {
  /** Before the dialog, and again after it. */
  admit(actor: Actor, config: RestConfig): boolean;
  /** Work that a long rest must wait for once its dialog is answered, which gives more for its config. */
  preparationFor(actor: Actor, config: RestConfig): Preparation | undefined;
  beforeWrites(actor: Actor, config: RestConfig, result: RestResult): boolean | AfterWrites;
  /** Another module took the writes over, and kept `beforeWrites` from us. */
  afterForeignWrites(actor: Actor, config: RestConfig, result: RestResult): Promise<void>;
  hurt(actor: Actor): void;
}

/** Rests that are past their dialog, and whose first write has not come back. */
const underWay = new Map<Actor, { config: RestConfig; since: number }>();
const afterWrites = new WeakMap<RestConfig, AfterWrites>();
const recordings = new WeakMap<RestConfig, Promise<void>>();

export function interceptRests(handlers: RestHandlers): void {
  const beforeDialog = (actor: Actor, config: RestConfig): boolean => {
    if (config.request === true) delete config.request;
    return !isUnderWay(actor) && handlers.admit(actor, config);
  };
  const afterDialog = (actor: Actor, config: RestConfig): boolean => {
    const admitted = beforeDialog(actor, config);
    if (admitted && isCharacter(actor)) underWay.set(actor, { config, since: Date.now() });
    return admitted;
  };
  Hooks.on("dnd5e.preLongRest", (actor, config) => {
    if (!beforeDialog(actor, config)) return false;
    // Rest Recovery would put its own window, which has a step for food, in the dialog's place.
    const prepare = hasRestRecovery() ? undefined : handlers.preparationFor(actor, config);
    if (prepare) prepareAfterDialog(config, prepare);
    return true;
  });
  Hooks.on("dnd5e.preShortRest", (actor, config) => {
    if (hasDialogOpen(actor) || !beforeDialog(actor, config)) return false;
    if (isCharacter(actor)) watchDialog(actor, config);
    return true;
  });
  Hooks.on("dnd5e.longRest", afterDialog);
  Hooks.on("dnd5e.shortRest", afterDialog);
  interceptHitDice(handlers);

  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    const answer = handlers.beforeWrites(actor, config, result);
    afterWrites.set(config, typeof answer === "function" ? answer : () => Promise.resolve());
    if (answer) whenWritten(actor, () => underWay.delete(actor));
    else underWay.delete(actor);
    return answer !== false;
  });
  Hooks.on("dnd5e.restCompleted", (actor, result, config) => {
    underWay.delete(actor);
    const recorded = afterWrites.get(config)?.() ?? handlers.afterForeignWrites(actor, config, result);
    recordings.set(config, recorded.catch(report));
  });
  Hooks.on("dnd5e.damageActor", (actor, _changes, _update, userId) => {
    if (userId === game.user.id) handlers.hurt(actor);
  });
}

/** Starts a rest, and resolves once it is on record: to whether it was taken. */
export async function followRest(actor: Actor, start: () => Promise<unknown>): Promise<boolean> {
  const earlier = underWay.get(actor);
  let listener = 0;
  const completed = new Promise<RestConfig>((resolve) => {
    listener = Hooks.on("dnd5e.restCompleted", (rested, _result, config) => {
      if (rested === actor) resolve(config);
    });
  });
  try {
    if (!(await start())) return false;
    // Rest Recovery lets the call return first, and makes the writes afterwards.
    const config = await Promise.race([completed, pause(underWay.has(actor) ? PATIENCE_MS : 0)]);
    if (config) await recordings.get(config);
    return config !== undefined;
  } finally {
    Hooks.off("dnd5e.restCompleted", listener);
    if (underWay.get(actor) !== earlier) underWay.delete(actor);
  }
}

/** Gives the label for a flag of ours, which dnd5e lists on its rest card. */
export function labelInRestCards(path: string, label: () => string): void {
  Hooks.on("dnd5e.getUnknownAttributeLabel", (asked, options) => {
    if (asked === path) options.label = label();
  });
}

/** Rests that start at one instant would all be planned from the same sheet, and counted as one. Nor is a wrong sheet one to plan from. */
function isUnderWay(actor: Actor): boolean {
  const busy = Date.now() - (underWay.get(actor)?.since ?? -Infinity) < PATIENCE_MS || isMending(actor);
  if (busy) notify("warn", t("Notice.StillResting", { name: actor.name }));
  return busy;
}

function whenWritten(actor: Actor, then: () => unknown): void {
  const listener = Hooks.on("updateActor", (updated, _changes, options, userId) => {
    if (updated !== actor || userId !== game.user.id || !("isRest" in options)) return;
    Hooks.off("updateActor", listener);
    then();
  });
}
