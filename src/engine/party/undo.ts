import { beastChangesToUndo, undoBeastRest } from "../../platform/dnd5e/beasts";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, t } from "../../platform/foundry/i18n";
import { notify, refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { isFiled, isOpen, isShared, type Episode } from "../episode/episode.rules";
import { companionsIn, snapshotOf } from "../episode/snapshot";
import { tookTime } from "../episode/time.rules";
import { kindOf, rulebook } from "../installed";
import { commitTo } from "../record/commit";
import { isRestOrLeg, nextSerial, undoableIn, type RecordEvent } from "../record/record.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { describeChanges, describeUndo, undoRest } from "../rest/undo";
import type { Action, EpisodeSnapshot } from "../seams";
import { beastsAlong } from "./beasts";
import { fullRecordOf } from "./owed";
import { hasResult } from "./share.rules";

/** Every part of a party's episode that is on a record: the leader's, and the companions' shares. */
function partsOf(snapshot: EpisodeSnapshot): EpisodeSnapshot[] {
  const shares = (snapshot.episode.request.members ?? []).flatMap(
    ({ id }) => snapshotOf(id, snapshot.episode.id) ?? [],
  );
  return [snapshot, ...shares].filter(({ episode }) =>
    episode.undo ? episode.undo === "begun" : (episode.counts ?? isOpen(episode)),
  );
}

function isUndoableForAll(snapshot: EpisodeSnapshot): boolean {
  const { character, episode } = snapshot;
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
  // Whatever follows a leg starts from where that leg ended. A party's quest stores that place too.
  const startsFromLeg = (other: Episode): boolean =>
    isRestOrLeg(rulebook(), other)
      ? isOpen(other) || tookTime(other)
      : isShared(other) && other.request.start !== undefined && (isOpen(other) || hasResult(other));
  const supersedes = (other: Episode): boolean =>
    other.serial > episode.serial &&
    !other.undo &&
    (isLeg ? startsFromLeg(other) : isShared(other) && other.progress.gives !== undefined);
  const isLast = !members.some((member) => fullRecordOf(member).episodes.some(supersedes));
  return isLast && ((episode.request.members !== undefined && !episode.undoneForAll) || partsOf(snapshot).length > 0);
}

/** Whether a card offers Undo. On a party's card and on a leg's it is for everyone, and on a companion's share for them alone. */
export function mayUndo(snapshot: EpisodeSnapshot): boolean {
  const { character, episode } = snapshot;
  // A rest that is half written has to be finished first.
  if (!isGM() || partsOf(snapshot).some((part) => part.episode.progress.need === "finish")) return false;
  const isForAll = !episode.request.leader && (episode.request.members !== undefined || kindOf(episode).isLeg === true);
  return isForAll ? isUndoableForAll(snapshot) : recordOf(character).lastRest === episode.id;
}

/** The party's write also starts the leader's own undo, so that a reload cannot part the leader from the others. */
function undoForAll({ character, episode }: EpisodeSnapshot): RecordEvent[] {
  const { isLeg } = kindOf(episode);
  const forAll = { type: "undoForAll", unheard: isLeg ? nextSerial(recordOf(character)) : undefined } as const;
  if (episode.undo !== undefined || (!isLeg && !isOpen(episode))) return [forAll];
  // A leg changed no sheet, so its undo is done at once.
  return [forAll, { type: "undo", stage: isLeg ? "done" : "begun" }];
}

/** Takes back what a rest or a leg gave or cost, from each sheet as it is now. */
export const undo: Action = {
  id: "undo",
  footer: true,
  offered: mayUndo,
  button: () => ({ label: t("Action.undo"), icon: "rotate-left", weight: "minor" }),
  async run(snapshot) {
    const { character, episode } = snapshot;
    const name = listOf([character, ...companionsIn(episode)].map(({ name }) => name));
    const words = { name, title: kindOf(episode).title(episode) };
    const { id, serial, request } = episode;
    const { group = "" } = request;
    const beasts = beastsAlong(episode);
    const values = [
      // A leg takes everyone back to the same place.
      ...(kindOf(episode).isLeg
        ? describeUndo(snapshot, name)
        : partsOf(snapshot).flatMap((part) => describeUndo(part))),
      ...beasts.flatMap((beast) => describeChanges(beast, beastChangesToUndo(beast, group, serial))),
    ];
    if (!(await confirm(t("Confirm.UndoTitle"), [t("Confirm.Undo", words), ...values]))) return;
    // The game goes on while the question is open.
    const now = snapshotOf(character.id, episode.id);
    if (!now || !mayUndo(now)) refuse("UndoTooLate");
    // First, so that no companion takes the rest in the meantime.
    if (request.members && !now.episode.undoneForAll) {
      if (!(await commitTo(character, id, ...undoForAll(now)))) refuse("UndoTooLate");
    }
    for (const beast of beasts) await undoBeastRest(beast, group, serial);
    for (const part of partsOf(snapshotOf(character.id, episode.id) ?? now)) await undoRest(part);
    notify("info", t("Notice.Undone", words));
  },
};
