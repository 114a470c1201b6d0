import { isCharacter, type HitDieUpdates, type RestConfig, type Writes } from "../documents";
import { restInDialog } from "./rest-dialogs";

// dnd5e's hooks for a hit die do not say which rest the die belongs to, so this file works that out.

/** Each returns false to stop the hit die. */
export interface HitDieHandlers {
  admitHitDie(actor: Actor, config: RestConfig): boolean;
  /** `writes.updateData` is the update that dnd5e is about to make to the actor. */
  beforeHitDie(actor: Actor, config: RestConfig, writes: Writes): boolean;
}

/** How long a rest may go without progress before it is taken to have failed. No hook reports a failure. */
export const REST_TIMEOUT_MS = 5000;

/** Rests that are spending hit dice automatically, and when each last made progress. */
const automaticRests = new WeakMap<Actor, { config: RestConfig; since: number }>();
/** The rest of the die that is being rolled. Its dialog may be closed before the die has landed. */
const rolling = new WeakMap<Actor, { config: RestConfig | undefined; denomination: string | undefined }>();
/** dnd5e keeps rolling automatic dice after one was stopped once rolled, and would never end. */
const stoppedRests = new WeakSet<RestConfig>();

/** Call this after adding the listeners that may stop a rest, so that it hears only of rests that go on. */
export function interceptHitDice(handlers: HitDieHandlers): void {
  const noteAutomaticRest = (actor: Actor, config: RestConfig): boolean => {
    if (config.autoHD) automaticRests.set(actor, { config, since: Date.now() });
    return true;
  };
  Hooks.on("dnd5e.shortRest", noteAutomaticRest);
  Hooks.on("dnd5e.longRest", noteAutomaticRest);
  Hooks.on("dnd5e.preRestCompleted", (actor, _result, config) => {
    if (automaticRests.get(actor)?.config === config) automaticRests.delete(actor);
    return true;
  });
  Hooks.on("dnd5e.postRollHitDie", (_rolls, { subject }) => {
    noteProgress(subject);
  });

  let rollListener: number | undefined;
  Hooks.on("dnd5e.preRollHitDie", ({ subject, denomination }) => {
    if (!subject) return true;
    const spending = automaticRestOf(subject);
    if (spending && stoppedRests.has(spending)) return false;
    const config = restInDialog(subject) ?? spending;
    rolling.set(subject, { config, denomination });
    // Added again for each die, so that it runs after other modules have changed what the die heals.
    if (rollListener !== undefined) Hooks.off("dnd5e.rollHitDie", rollListener);
    rollListener = Hooks.on("dnd5e.rollHitDie", (_rolls, die) => onRolled(handlers, die.subject, die.updates));
    return !config || handlers.admitHitDie(subject, config);
  });
}

function automaticRestOf(actor: Actor): RestConfig | undefined {
  const automatic = automaticRests.get(actor);
  return automatic && Date.now() - automatic.since < REST_TIMEOUT_MS ? automatic.config : undefined;
}

/** Whether a rest without a dialog has begun to roll an actor's hit dice, and is not over. */
export function isSpendingHitDice(actor: Actor): boolean {
  const config = automaticRestOf(actor);
  return config !== undefined && config === rolling.get(actor)?.config;
}

function noteProgress(actor: Actor): void {
  const automatic = automaticRests.get(actor);
  if (automatic && automatic.config === rolling.get(actor)?.config) automatic.since = Date.now();
}

function onRolled(handlers: HitDieHandlers, actor: Actor, updates: HitDieUpdates): boolean {
  noteProgress(actor);
  const { config, denomination } = rolling.get(actor) ?? {};
  if (!config || !isCharacter(actor)) return true;
  const classes = [...(actor.system.attributes.hd?.classes ?? [])];
  const owner = classes.find(({ system: { hd } }) => hd?.denomination === denomination && hd?.value);
  const updateItems = owner ? [{ _id: owner.id, ...updates.class }] : [];
  const isAllowed = handlers.beforeHitDie(actor, config, {
    updateData: updates.actor,
    updateItems,
    deleteItems: [],
  });
  if (!isAllowed) stoppedRests.add(config);
  return isAllowed;
}
