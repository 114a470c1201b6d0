import { playerCharacters } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { beastsIn, groupsHolding, shareAGroup } from "../../platform/dnd5e/groups";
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
    const groups = [...new Set(owned.flatMap(groupsHolding))];
    const beasts = groups.flatMap(beastsIn).filter(({ isOwner }) => isOwner);
    // Any member of a group may have led it somewhere during the drop.
    const mayHaveLed = (other: Character): boolean =>
      owned.some((character) => shareAGroup(character, other) || ownFlags(other)?.companions?.[character.id]);
    const leaders = characters.filter((other) => !other.isOwner && mayHaveLed(other));
    const differences = await Promise.all([
      ...[...owned, ...groups, ...beasts].map((actor) => differsFromServer(actor, (each) => each.toObject())),
      ...leaders.map((leader) => differsFromServer(leader, ({ flags }) => flags[MODULE_ID]?.journal)),
    ]);
    return differences.includes(true);
  });
}
