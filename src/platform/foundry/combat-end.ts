import { MODULE_ID } from "./module";

/** Ending a combat deletes it. Only the user who ends one of ours is told. */
export function onOwnCombatEnded(ended: (combat: Combat) => void): void {
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id && combat.flags[MODULE_ID]) ended(combat);
  });
}
