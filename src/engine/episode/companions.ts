import { findCharacter } from "../../platform/dnd5e/characters";
import { readableRecordOf } from "../record/store";
import type { Episode } from "./episode.rules";
import { isOwedTo } from "./share.rules";

/** Whether any companion has yet to take a leader's episode. One whose record cannot be read is taken to. */
export function isOwedToAnyone(episode: Episode): boolean {
  return (episode.request.members ?? []).some(({ id }) => {
    const companion = findCharacter(id);
    const record = companion && readableRecordOf(companion);
    return record ? isOwedTo(id, record, episode) : companion !== undefined;
  });
}
