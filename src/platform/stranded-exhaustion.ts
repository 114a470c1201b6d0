import { exhaustionIn, exhaustionOf, onEffectMoved, storedExhaustion } from "./dnd5e/exhaustion";
import { onOwnFlagsChanged } from "./foundry/flags";
import { markIn } from "./marks";
import { EXHAUSTION, type SheetChange } from "./dnd5e/rest/recovery.rules";

// Between our write to the number of exhaustion and that to its effect, the number is the true level.

const numberCameLast = new WeakSet<Actor>();

export function followExhaustion(): void {
  onOwnFlagsChanged((actor, changes) => {
    const isOurs = markIn(changes) !== undefined && exhaustionIn(changes) !== undefined;
    if (isOurs && storedExhaustion(actor) !== exhaustionOf(actor)) numberCameLast.add(actor);
  });
  onEffectMoved((actor) => numberCameLast.delete(actor));
}

/** Whether this tab has heard one of our writes move an actor's number, and has not heard the effect follow. */
export function isNumberAhead(actor: Actor): boolean {
  return numberCameLast.has(actor);
}

/** The same for a tab that has loaded since, from the change that is on record. */
export function isStranded(actor: Actor, { path, before, after }: SheetChange): boolean {
  const level = exhaustionOf(actor);
  const hasMoved = (level - Number(before)) * (Number(after) - Number(before)) > 0;
  return path === EXHAUSTION && !hasMoved && level !== storedExhaustion(actor);
}
