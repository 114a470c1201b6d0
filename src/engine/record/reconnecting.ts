import { playerCharacters } from "../../platform/dnd5e/characters";
import { isWritingRest } from "../../platform/dnd5e/rest/rest-hooks";
import { watchConnection } from "../../platform/foundry/connection";
import { ownFlags } from "../../platform/foundry/flags";
import { MODULE_ID } from "../../platform/foundry/module";
import { differsFromServer } from "../../platform/foundry/reread";

/** After a reconnect, asks for a reload if this tab has missed anything that its rests depend on. */
export function registerReconnectCheck(): void {
  watchConnection(async () => {
    if (isWritingRest()) return true;
    const characters = playerCharacters();
    const owned = characters.filter(({ isOwner }) => isOwner);
    const leaders = characters.filter(
      (other) => !other.isOwner && owned.some(({ id }) => ownFlags(other)?.companions?.[id]),
    );
    const differences = await Promise.all([
      ...owned.map((character) => differsFromServer(character, (actor) => actor.toObject())),
      ...leaders.map((leader) => differsFromServer(leader, ({ flags }) => flags[MODULE_ID]?.journal)),
    ]);
    return differences.includes(true);
  });
}
