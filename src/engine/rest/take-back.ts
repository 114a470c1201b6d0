import { putBack, whenMended } from "../../platform/late-writes";
import { bearsMark, isOwnMark, markOn } from "../../platform/marks";
import type { Recovery, SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { restoreDeleted } from "../../platform/dnd5e/rest/restore";
import { currentEpisode } from "../record/commit";
import type { Sleeper } from "./gate";

/** Takes back the parts of a void rest that its own writes did not overwrite. */
export async function takeBack(
  { character, actor }: Sleeper,
  id: string,
  { changes, deleted }: Recovery,
): Promise<void> {
  await restoreDeleted(actor, deleted);
  await whenMended(actor);
  if (currentEpisode(character, id)?.rest) return;

  // Until its entry was taken out again, it looked like a rest that was cut off, which another tab may have finished.
  const isFinishedElsewhere = ({ item = "", withActor }: SheetChange): boolean => {
    const refilled = actor.items.get(item);
    return !withActor && bearsMark(refilled, `${id}/rest`) && !isOwnMark(markOn(refilled) ?? "");
  };
  await putBack(actor, changes.filter(isFinishedElsewhere));
}
