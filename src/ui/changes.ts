import { MODULE_ID } from "../foundry/module";

/** `actorId` is absent when the change could concern anyone. */
type Listener = (actorId?: string) => void;

const listeners = new Set<Listener>();

/** Returns the function that stops listening. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(actorId?: string): void {
  for (const listener of [...listeners]) listener(actorId);
}

export function announceChange(): void {
  announce();
}

export function watchTable(): void {
  Hooks.on("updateActor", (actor, changes) => {
    // Foundry 13 reports an erased record under the key "-=make-camp".
    if (changes.flags && Object.keys(changes.flags).some((key) => key.endsWith(MODULE_ID)))
      announce(actor.id ?? undefined);
  });
  Hooks.on("deleteActor", announceChange);
  Hooks.on("userConnected", announceChange);
}
