import { flagUpdate } from "./flags";
import { MODULE_ID } from "./module";
import { attempt } from "./notices";

// Data that is needed after an actor is deleted is saved in a User's flags, since every user can write their own User.

type Saved = [actorId: string, saved: unknown];

function savedBy(user: User): Saved[] {
  return Object.entries<unknown>(user.flags[MODULE_ID]?.deleted ?? {});
}

/** The data that any user has saved from deleted actors, not validated. */
export function savedFromDeletedActors(): Saved[] {
  return game.users.contents.flatMap(savedBy).filter(([id]) => !game.actors.has(id));
}

/** A value of `undefined` deletes the entry. */
function save(entries: Saved[]): void {
  const update = flagUpdate(new Map(entries.map(([id, saved]) => [`deleted.${id}`, saved])));
  if (entries.length > 0) attempt(() => game.user.update(update));
}

export interface ActorDataSaver {
  /** The actor's data that must be saved, or `undefined` if there is none or it has been saved already. */
  unsaved(actor: Actor): object | undefined;
  isWanted(saved: Saved): boolean;
}

export function saveBeforeDeletion(saver: ActorDataSaver): void {
  const saveUnsaved = (actor: Actor): void => {
    const saved = saver.unsaved(actor);
    if (saved) save([[actor.id ?? "", saved]]);
  };
  // The deleting client saves first. Every client checks again after the deletion, in case that client's data was
  // stale.
  Hooks.on("preDeleteActor", saveUnsaved);
  Hooks.on("deleteActor", saveUnsaved);
  Hooks.on("deleteUser", (user) => {
    if (game.user.isActiveGM) save(savedBy(user));
  });
  Hooks.once("ready", () => {
    save(savedBy(game.user).flatMap((saved): Saved[] => (saver.isWanted(saved) ? [] : [[saved[0], undefined]])));
  });
}

/** Calls back just before this user deletes one of the world's actors. */
export function beforeActorDeleted(listener: (actor: Actor) => void): void {
  Hooks.on("preDeleteActor", (actor: Actor) => {
    if (!actor.pack) listener(actor);
  });
}
