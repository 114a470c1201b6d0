import { findCharacter } from "../../platform/dnd5e/characters";
import { isCharacter, isGroup } from "../../platform/dnd5e/documents";
import { beforeMembersChange, charactersIn } from "../../platform/dnd5e/groups";
import { sendWrite } from "../../platform/foundry/connection";
import { beforeActorDeleted } from "../../platform/foundry/deleted-actors";
import { mergeInto, ownFlags } from "../../platform/foundry/flags";
import { attempt } from "../../platform/foundry/notices";
import { readableRecordOf } from "../record/store";
import { owedTo } from "./owed";
import { trustUpdate } from "./trust";

/** Keeps what members are owed when one of them leaves a group, or when the group or a leader is deleted. */
export function registerTrust(): void {
  beforeMembersChange((group, changes) => {
    const members = charactersIn(group).filter((member) => readableRecordOf(member));
    const through = Math.max(0, ...members.flatMap((member) => owedTo(member).at(-1)?.episode.serial ?? []));
    if (through > 0) mergeInto(changes, trustUpdate(members.map(({ id }) => [id, through])));
  });
  beforeActorDeleted((actor) => {
    const led = isCharacter(actor)
      ? Object.keys(ownFlags(actor)?.companions ?? {}).flatMap((id) => findCharacter(id) ?? [])
      : [];
    for (const member of isGroup(actor) ? charactersIn(actor) : led) {
      const owed = member.isOwner && readableRecordOf(member) ? owedTo(member) : [];
      const serials = owed.map(({ leader, episode }): [string, number] => [leader, episode.serial]);
      if (serials.length > 0) attempt(() => sendWrite(() => member.update(trustUpdate(serials))));
    }
  });
}
