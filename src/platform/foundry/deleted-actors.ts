import { flagUpdate } from "./flags";
import { MODULE_ID } from "./module";
import { attempt } from "./notices";

// What must outlive an actor is kept on a User, the one document that everybody can write.

type Saved = [actorId: string, kept: unknown];

function savedBy(user: User): Saved[] {
  return Object.entries<unknown>(user.flags[MODULE_ID]?.deleted ?? {});
}

/** What any user has kept of deleted actors. None of it has been checked. */
export function savedFromDeletedActors(): Saved[] {
  return game.users.contents.flatMap(savedBy).filter(([id]) => !game.actors.has(id));
}

/** `undefined` forgets. */
function keep(entries: Saved[]): void {
  const update = flagUpdate(new Map(entries.map(([id, kept]) => [`deleted.${id}`, kept])));
  if (entries.length > 0) attempt(() => game.user.update(update));
}

export interface ActorDataSaver {
  /** What is to be kept of an actor, beyond what has been. */
  unsaved(actor: Actor): object | undefined;
  isWanted(kept: Saved): boolean;
}

export function saveBeforeDeletion(keeper: ActorDataSaver): void {
  const saveUnsaved = (actor: Actor): void => {
    const kept = keeper.unsaved(actor);
    if (kept) keep([[actor.id ?? "", kept]]);
  };
  // This write reaches the server before the deletion. Everyone looks again after it, in case that tab was behind.
  Hooks.on("preDeleteActor", saveUnsaved);
  Hooks.on("deleteActor", saveUnsaved);
  Hooks.on("deleteUser", (user) => {
    if (game.user.isActiveGM) keep(savedBy(user));
  });
  Hooks.once("ready", () => {
    keep(savedBy(game.user).flatMap((kept): Saved[] => (keeper.isWanted(kept) ? [] : [[kept[0], undefined]])));
  });
}
