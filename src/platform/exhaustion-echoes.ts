import { EXHAUSTION_EFFECT, exhaustionIn, onEffectMoved, storedExhaustion } from "./dnd5e/exhaustion";
import { onOwnFlagsChanged } from "./foundry/flags";
import { markIn } from "./marks";
import { MODULE_ID } from "./foundry/module";

// dnd5e answers a write of the number of exhaustion with one to its effect, and the other way round. An answer to one of
// our writes is cancelled: it is not needed, and if it landed late, nobody could tell it from a user's own edit.

/** An answer comes at once, or after one write for encumbrance. */
const ANSWERED_WITHIN_MS = 5000;

const expected = new WeakMap<Actor, { to: "effect" | "number"; since: number }>();

export function cancelExhaustionEchoes(): void {
  onOwnFlagsChanged((actor, changes, userId) => {
    const level = userId === game.user.id && markIn(changes) ? exhaustionIn(changes) : undefined;
    if (level === undefined) return;
    if (level !== 0 || hasEffect(actor)) expected.set(actor, { to: "effect", since: Date.now() });
    else expected.delete(actor);
  });
  Hooks.on("updateActor", (actor: Actor, changes: object, _options: object, userId: string) => {
    if (userId === game.user.id && mayBeEcho(actor, changes)) expected.delete(actor);
  });
  onEffectMoved((actor, mark, userId) => {
    const isAtOdds = hasEffect(actor) !== storedExhaustion(actor) > 0;
    if (mark && isAtOdds && userId === game.user.id) expected.set(actor, { to: "number", since: Date.now() });
  });

  const admits = ({ id, parent }: ActiveEffect, options: object): boolean =>
    id !== EXHAUSTION_EFFECT || MODULE_ID in options || !(parent instanceof Actor && isEcho(parent, "effect"));
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => admits(effect, options));
  Hooks.on("preUpdateActiveEffect", (effect, _changes, options) => admits(effect, options));
  Hooks.on("preDeleteActiveEffect", admits);
  Hooks.on(
    "preUpdateActor",
    (actor: Actor, changes: object) => !(mayBeEcho(actor, changes) && isEcho(actor, "number")),
  );
}

/** Whether an update of the number is not one of ours, and comes while an answer is expected. */
function mayBeEcho(actor: Actor, changes: object): boolean {
  return expected.has(actor) && !markIn(changes) && exhaustionIn(changes) !== undefined;
}

function hasEffect(actor: Actor): boolean {
  return actor.effects.has(EXHAUSTION_EFFECT);
}

/** Each write has one answer. */
function isEcho(actor: Actor, to: "effect" | "number"): boolean {
  const answer = expected.get(actor);
  return answer?.to === to && expected.delete(actor) && Date.now() - answer.since < ANSWERED_WITHIN_MS;
}
