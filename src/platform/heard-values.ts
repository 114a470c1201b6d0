import { COIN_PATHS, HIT_POINTS } from "./recovery.rules";

/** The values that this tab last heard an actor's hit points and coins set to, by path. */
export type Heard = ReadonlyMap<string, unknown>;

const heard = new WeakMap<Actor, Heard>();

/** Tells of each write of hit points or coins to an actor that this user owns, with what had been set before it. */
export function onValuesWritten(then: (actor: Actor, changes: object, before: Heard) => void): void {
  Hooks.on("updateActor", (actor: Actor, changes: object) => {
    if (!actor.isOwner) return;
    const values = [HIT_POINTS, ...COIN_PATHS]
      .map((path) => [path, foundry.utils.getProperty(changes, path)] as const)
      .filter(([, value]) => value !== undefined);
    if (values.length === 0) return;
    const before = heard.get(actor);
    heard.set(actor, new Map([...(before ?? []), ...values]));
    if (before) then(actor, changes, before);
  });
}
