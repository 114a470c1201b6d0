import { flagUpdate } from "./flags";
import { MODULE_ID } from "./module";
import { attempt } from "./notices";

// What must outlive an actor is kept on a User, the one document that everybody can write.

type Kept = [actorId: string, kept: unknown];

function keptBy(user: User): Kept[] {
  return Object.entries<unknown>(user.flags[MODULE_ID]?.deleted ?? {});
}

/** What any user has kept of deleted actors. None of it has been checked. */
export function keptOfDeleted(): Kept[] {
  return game.users.contents.flatMap(keptBy).filter(([id]) => !game.actors.has(id));
}

/** `undefined` forgets. */
function keep(entries: Kept[]): void {
  const update = flagUpdate(new Map(entries.map(([id, kept]) => [`deleted.${id}`, kept])));
  if (entries.length > 0) attempt(() => game.user.update(update));
}

export interface Keeper {
  /** What is to be kept of an actor, beyond what has been. */
  unkept(actor: Actor): object | undefined;
  isWanted(kept: Kept): boolean;
}

export function keepOfDeleted(keeper: Keeper): void {
  const keepUnkept = (actor: Actor): void => {
    const kept = keeper.unkept(actor);
    if (kept) keep([[actor.id ?? "", kept]]);
  };
  // This write reaches the server before the deletion. Everyone looks again after it, in case that tab was behind.
  Hooks.on("preDeleteActor", keepUnkept);
  Hooks.on("deleteActor", keepUnkept);
  Hooks.on("deleteUser", (user) => {
    if (game.user.isActiveGM) keep(keptBy(user));
  });
  Hooks.once("ready", () => {
    keep(keptBy(game.user).flatMap((kept): Kept[] => (keeper.isWanted(kept) ? [] : [[kept[0], undefined]])));
  });
}
