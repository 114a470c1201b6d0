import { MODULE_ID } from "../foundry/module";

/** `actorId` is absent when the change could concern anyone. */
type Listener = (actorId?: string) => void;

const listeners = new Set<Listener>();
const watched = new Set<string>();

/** Returns the function that stops listening. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Asks to hear of the next change to more than an actor's record: hit points, coins, gear, owners, its token. */
export function watch(actorId: string): void {
  watched.add(actorId);
}

export function announce(actorId?: string): void {
  watched.delete(actorId ?? "");
  for (const listener of [...listeners]) listener(actorId);
}

function announceIfWatched(actorId: string | null | undefined): void {
  if (actorId && watched.has(actorId)) announce(actorId);
}

Hooks.on("updateActor", ({ id }, { flags }) => {
  // Foundry 13 reports an erased record under the key "-=make-camp".
  if (id && flags && Object.keys(flags).some((key) => key.endsWith(MODULE_ID))) watch(id);
  announceIfWatched(id);
});
Hooks.on("updateToken", ({ actorId }) => {
  announceIfWatched(actorId);
});
for (const hook of [
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const) {
  Hooks.on(hook, ({ parent }: Item | ActiveEffect) => {
    announceIfWatched(parent?.id);
  });
}
for (const hook of ["deleteActor", "userConnected", "updateScene", "canvasReady"] as const) {
  Hooks.on(hook, () => {
    announce();
  });
}
