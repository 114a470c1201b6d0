import { MODULE_ID } from "./module";

// What must outlive an actor is kept on the User who deletes it, the one document that they can always write.

/** What any user has kept of deleted actors, by actor id. None of it has been checked. */
export function keptOfDeleted(): [string, unknown][] {
  return game.users.contents
    .flatMap((user) => Object.entries<unknown>(user.flags[MODULE_ID]?.deleted ?? {}))
    .filter(([id]) => !game.actors.has(id));
}

/** Keeps what `keep` gives for an actor that this user deletes. That write reaches the server before the deletion. */
export function keepOnDeleting(keep: (actor: Actor) => object | undefined, failed: (error: unknown) => void): void {
  Hooks.on("preDeleteActor", (actor) => {
    const kept = keep(actor);
    if (kept) game.user.update({ flags: { [MODULE_ID]: { deleted: { [actor.id ?? ""]: kept } } } }).catch(failed);
  });
}
