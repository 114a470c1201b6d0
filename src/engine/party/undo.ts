import { confirm } from "../../platform/foundry/dialogs";
import { listOf, t } from "../../platform/foundry/i18n";
import { notify } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { isFiled, isOpen, isShared, type Episode } from "../episode/episode.rules";
import { companionsIn, kindOf, look } from "../episode/seen";
import { tookTime } from "../episode/time.rules";
import { rulebook } from "../installed";
import { commitTo } from "../record/commit";
import { isRestOrLeg, undoableIn } from "../record/record.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { describeUndo, undoRest } from "../rest/undo";
import type { Action, Seen } from "../seams";
import { fullRecordOf } from "./owed";
import { hasResult } from "./share.rules";

/** Every part of a party's episode that is on a record: the leader's, and the companions' shares. */
function partsOf(seen: Seen): Seen[] {
  const shares = (seen.episode.request.members ?? []).flatMap(({ id }) => look(id, seen.episode.id) ?? []);
  return [seen, ...shares].filter(({ episode }) => episode.undo !== "done" && (episode.counts ?? isOpen(episode)));
}

function isUndoableForAll(seen: Seen): boolean {
  const { character, episode } = seen;
  const { isLeg } = kindOf(episode);
  const isOver = isLeg ? episode.counts !== undefined && hasResult(episode) : episode.progress.gives !== undefined;
  if (
    !isOver ||
    episode.copied ||
    isFiled(episode) ||
    !undoableIn(rulebook(), recordOf(character)).includes(episode.id)
  )
    return false;
  const members = [character, ...companionsIn(episode)].filter(readableRecordOf);
  // Whatever follows a leg starts from where that leg ended.
  const supersedes = (other: Episode): boolean =>
    other.serial > episode.serial &&
    !other.undo &&
    (isLeg
      ? isRestOrLeg(rulebook(), other) && (isOpen(other) || tookTime(other))
      : isShared(other) && other.progress.gives !== undefined);
  const isLast = !members.some((member) => fullRecordOf(member).episodes.some(supersedes));
  return isLast && (!episode.undoneForAll || partsOf(seen).length > 0);
}

/** Whether a card offers Undo. On a party's card and on a leg's it is for everyone, and on a companion's share for them alone. */
export function mayUndo(seen: Seen): boolean {
  const { character, episode } = seen;
  if (!isGM() || episode.progress.need === "finish") return false;
  const isForAll = !episode.request.leader && (episode.request.members !== undefined || kindOf(episode).isLeg === true);
  return isForAll ? isUndoableForAll(seen) : recordOf(character).lastRest === episode.id;
}

/** Takes back what a rest or a leg gave or cost, from each sheet as it is now. */
export const undo: Action = {
  id: "undo",
  footer: true,
  offered: mayUndo,
  button: () => ({ label: t("Action.undo"), icon: "rotate-left", weight: "minor" }),
  async run(seen) {
    const { character, episode } = seen;
    const name = listOf([character, ...companionsIn(episode)].map(({ name }) => name));
    const words = { name, title: kindOf(episode).title(episode) };
    const values = partsOf(seen).flatMap(describeUndo);
    if (!(await confirm(t("Confirm.UndoTitle"), [t("Confirm.Undo", words), ...values]))) return;
    // First, so that no companion takes the rest in the meantime.
    if (episode.request.members) await commitTo(character, episode.id, { type: "undoForAll" });
    for (const part of partsOf(look(character.id, episode.id) ?? seen)) await undoRest(part);
    notify("info", t("Notice.Undone", words));
  },
};
