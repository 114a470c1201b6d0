import * as v from "valibot";
import { isCharacter, type HitDie, type RestConfig, type RestResult } from "./dnd5e";
import { t } from "./i18n";
import { isMending } from "./late-writes";
import { notify, report } from "./notices";
import { hasRestRecovery } from "./rest-recovery";
import { pause } from "./time";

// Ties dnd5e's separate hooks into the life of one rest. A hit die's hooks do not say which rest it belongs to, and
// none says that a rest's dialog has closed or that its write has failed.

type AfterWrites = () => Promise<void>;
type Preparation = () => Promise<Partial<RestConfig>>;

/** Each returns false to stop the rest, or the hit die. */
export interface RestHandlers {
  /** Before the dialog, and again after it. */
  admit(actor: Actor, config: RestConfig): boolean;
  /** Work that a long rest must wait for once its dialog is answered, which gives more for its config. */
  preparationFor(actor: Actor, config: RestConfig): Preparation | undefined;
  admitHitDie(actor: Actor, config: RestConfig): boolean;
  beforeHitDie(actor: Actor, config: RestConfig, die: HitDie): boolean;
  beforeWrites(actor: Actor, config: RestConfig, result: RestResult): boolean | AfterWrites;
  /** Another module took the writes over, and kept `beforeWrites` from us. */
  afterForeignWrites(actor: Actor, config: RestConfig, result: RestResult): Promise<void>;
  hurt(actor: Actor): void;
}

/** How long a rest may go without a sign of life before it is taken to have failed. */
const PATIENCE_MS = 5000;

const inDialog = new Map<Actor, RestConfig>();
/** Rests that are past their dialog, and whose first write has not come back. */
const underWay = new Map<Actor, { config: RestConfig; since: number }>();
/** Rests that are spending hit dice by themselves, and when each last did. */
const spendingDice = new WeakMap<Actor, { config: RestConfig; since: number }>();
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
    if (admitted && config.autoHD) spendingDice.set(actor, { config, since: Date.now() });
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
    if (inDialog.has(actor) || !beforeDialog(actor, config)) return false;
    if (isCharacter(actor)) watchDialog(actor, config);
    return true;
  });
  Hooks.on("dnd5e.longRest", afterDialog);
  Hooks.on("dnd5e.shortRest", afterDialog);
  interceptHitDice(handlers);

  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    if (spendingDice.get(actor)?.config === config) spendingDice.delete(actor);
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

function watchDialog(actor: Actor, config: RestConfig): void {
  const { dialogClass } = config;
  if (!dialogClass) return;
  config.dialogClass = {
    async configure(...parameters): Promise<RestConfig> {
      inDialog.set(actor, config);
      try {
        return await dialogClass.configure(...parameters);
      } finally {
        inDialog.delete(actor);
      }
    },
  };
}

/** The dialog is all that dnd5e awaits before it plans a rest, so a rest without one gets one that shows nothing. */
function prepareAfterDialog(config: RestConfig, prepare: Preparation): void {
  const { dialog, dialogClass } = config;
  config.dialog = true;
  config.dialogClass = {
    async configure(...parameters): Promise<RestConfig> {
      const chosen = dialog && dialogClass ? await dialogClass.configure(...parameters) : config;
      try {
        return { ...chosen, ...(await prepare()), dialog };
      } catch (error) {
        // dnd5e takes any error here for a closed dialog, and says nothing.
        report(error);
        throw error;
      }
    },
  };
}

function interceptHitDice(handlers: RestHandlers): void {
  // A die can still be rolling when its dialog is closed.
  const rolling = new WeakMap<Actor, { config: RestConfig | undefined; denomination: string | undefined }>();
  // Spending dice by itself, dnd5e goes on after one that was stopped once rolled, and would never end.
  const stopped = new WeakSet<RestConfig>();
  Hooks.on("dnd5e.preRollHitDie", ({ subject, denomination }) => {
    if (!subject) return true;
    const auto = spendingDice.get(subject);
    const spending = auto && Date.now() - auto.since < PATIENCE_MS ? auto.config : undefined;
    if (spending && stopped.has(spending)) return false;
    const config = inDialog.get(subject) ?? restRecoveryConfig(subject) ?? spending;
    rolling.set(subject, { config, denomination });
    return !config || handlers.admitHitDie(subject, config);
  });
  const noteProgress = (subject: Actor): void => {
    const auto = spendingDice.get(subject);
    if (auto && auto.config === rolling.get(subject)?.config) auto.since = Date.now();
  };
  Hooks.on("dnd5e.postRollHitDie", (_rolls, { subject }) => {
    noteProgress(subject);
  });
  Hooks.on("dnd5e.rollHitDie", (_rolls, { subject, updates }) => {
    noteProgress(subject);
    const { config, denomination } = rolling.get(subject) ?? {};
    if (!config || !isCharacter(subject)) return true;
    const classes = [...(subject.system.attributes.hd?.classes ?? [])];
    const owner = classes.find(({ system: { hd } }) => hd?.denomination === denomination && hd?.value);
    // The last die of this size has been spent elsewhere while this one rolled.
    if (!owner && Object.keys(updates.class).length > 0) return false;
    const spent = owner && Object.keys(updates.class).length > 0 ? { _id: owner.id, ...updates.class } : undefined;
    // dnd5e heals and then spends the die. With both in its first write, a reload cannot come between them.
    // Foundry updates the items of an unlinked token only whole.
    if (owner && spent)
      updates.actor.items = [subject.isToken ? foundry.utils.mergeObject(owner.toObject(), spent) : spent];
    const admitted = handlers.beforeHitDie(subject, config, { update: updates.actor, spent });
    if (!admitted) stopped.add(config);
    return admitted;
  });
}

/** Rest Recovery replaces dnd5e's dialog with a window that has the rest's config among its options. */
const restRecoveryWindow = v.object({
  actor: v.unknown(),
  workflow: v.object({}),
  options: v.object({ type: v.literal("short") }),
});

function restRecoveryConfig(actor: Actor): RestConfig | undefined {
  for (const window of foundry.applications.instances.values()) {
    if (v.is(restRecoveryWindow, window) && window.actor === actor) return window.options;
  }
  return undefined;
}
