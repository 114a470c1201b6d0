import { isCharacter, type HitDie, type RestConfig } from "../documents";
import { restInDialog } from "./rest-dialogs";

// A hit die's hooks do not say which rest it belongs to.

/** Each returns false to stop the hit die. */
export interface HitDieHandlers {
  admitHitDie(actor: Actor, config: RestConfig): boolean;
  beforeHitDie(actor: Actor, config: RestConfig, die: HitDie): boolean;
}

/** How long a rest may go without a sign of life before it is taken to have failed. */
export const PATIENCE_MS = 5000;

/** Call it once the listeners that may stop a rest are in place, so that it hears only of rests that go on. */
export function interceptHitDice(handlers: HitDieHandlers): void {
  /** Rests that are spending hit dice by themselves, and when each last did. */
  const spendingDice = new WeakMap<Actor, { config: RestConfig; since: number }>();
  const noteSpending = (actor: Actor, config: RestConfig): boolean => {
    if (config.autoHD) spendingDice.set(actor, { config, since: Date.now() });
    return true;
  };
  Hooks.on("dnd5e.shortRest", noteSpending);
  Hooks.on("dnd5e.longRest", noteSpending);
  Hooks.on("dnd5e.preRestCompleted", (actor, _result, config) => {
    if (spendingDice.get(actor)?.config === config) spendingDice.delete(actor);
    return true;
  });

  // A die can still be rolling when its dialog is closed.
  const rolling = new WeakMap<Actor, { config: RestConfig | undefined; denomination: string | undefined }>();
  // Spending dice by itself, dnd5e goes on after one that was stopped once rolled, and would never end.
  const stopped = new WeakSet<RestConfig>();
  Hooks.on("dnd5e.preRollHitDie", ({ subject, denomination }) => {
    if (!subject) return true;
    const auto = spendingDice.get(subject);
    const spending = auto && Date.now() - auto.since < PATIENCE_MS ? auto.config : undefined;
    if (spending && stopped.has(spending)) return false;
    const config = restInDialog(subject) ?? spending;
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
