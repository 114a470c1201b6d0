import { characterOf } from "../foundry/characters";
import { isCharacter, isGroup, type RestConfig } from "../foundry/dnd5e";
import { MODULE_ID } from "../foundry/module";
import { Refusal, report } from "../foundry/notices";
import { hasDialogOpen, restInDialog, watchDialog } from "../foundry/rest-dialog";
import { requireOwner } from "../foundry/store";
import { entitlementTo, mayRollHitDice, needsCamp, type Resting } from "./entitlement";

// Holds every one of dnd5e's rests to the rules, whichever button or macro started it.

/** Only player characters are subject to the rules. */
export function restingOf(actor: Actor, config: RestConfig): Resting | undefined {
  const character = characterOf(actor);
  return character && isCharacter(actor) ? { character, actor, config } : undefined;
}

/** Short rests that are past their dialog, and spending hit dice by themselves. */
export const autoSpending = new Map<Actor, RestConfig>();

/** The rest that an actor's latest hit die belongs to. Its dialog may be closed while the die is still rolling. */
export const restBehindHitDie = new WeakMap<Actor, Resting | undefined>();

/** A hook's verdict. A GM's own rest goes ahead even when it cannot be recorded. */
export function verdict(config: RestConfig, check: () => boolean): boolean {
  try {
    return check();
  } catch (error) {
    report(error);
    return !config[MODULE_ID] && (game.user.isGM || !(error instanceof Refusal));
  }
}

export function registerRestGate(openCamp: (actor: Actor) => void): void {
  const admit = (actor: Actor, config: RestConfig): boolean =>
    verdict(config, () => {
      if (config.request === true) delete config.request;
      const resting = restingOf(actor, config);
      if (resting ? needsCamp(resting) : isGroup(actor) && config.type === "long" && !game.user.isGM) {
        openCamp(actor);
        return false;
      }
      if (!resting) return true;
      requireOwner(resting.character);
      if (entitlementTo(resting, "rest").outdoors) config.newDay = true;
      if (!mayRollHitDice(resting)) config.autoHD = false;
      // Calendaria switches it on for a rest with a dialog.
      if (config[MODULE_ID]) config.advanceTime = false;
      return true;
    });

  Hooks.on("dnd5e.preLongRest", admit);
  Hooks.on("dnd5e.preShortRest", (actor, config) => {
    if (hasDialogOpen(actor) || !admit(actor, config)) return false;
    if (characterOf(actor)) watchDialog(actor, config);
    return true;
  });
  // Again after the dialog, and in case a module that opens its own kept the first hook from us.
  Hooks.on("dnd5e.longRest", admit);
  Hooks.on("dnd5e.shortRest", (actor, config) => {
    if (!admit(actor, config)) return false;
    if (config.autoHD) autoSpending.set(actor, config);
    return true;
  });

  Hooks.on("dnd5e.preRollHitDie", ({ subject }) => {
    if (!subject) return true;
    const config = restInDialog(subject) ?? autoSpending.get(subject);
    const resting = config && restingOf(subject, config);
    restBehindHitDie.set(subject, resting);
    return !resting || verdict(resting.config, () => Boolean(entitlementTo(resting, "hitDie")));
  });
}
