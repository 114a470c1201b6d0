import { listIn } from "../../sandbox/common/apply.ts";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import { OWNERSHIP_LEVELS } from "../../sandbox/common/permissions.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { overwrittenIn } from "../../src/engine/episode/episode.rules.ts";
import { EXHAUSTION } from "../../src/platform/dnd5e/rest/recovery.rules.ts";
import type { Chronicle, Claim } from "./chronicle.ts";
import { between, sheetOf, type Sheet } from "./sheet.ts";
import { actorIn, type Fact } from "./witness.ts";

// When a sheet may differ from the reckoning: no client could know better, or the GM is shown the values.

/** The first writes of the rests that these finish or undo. */
export function plansFinishedBy({ claims }: Chronicle, recent: Fact[]): Fact[] {
  const finished = claims.filter(
    ({ type, turn }) => ["finished", "undone"].includes(type) && recent.includes(turn.fact),
  );
  const isFinished = ({ episode, turn }: Claim) =>
    finished.some((claim) => claim.episode.id === episode.id && claim.turn.character === turn.character);
  return claims.filter((claim) => claim.type === "rest" && isFinished(claim)).map(({ turn }) => turn.fact);
}

/**
 * Foundry never told these writers that these fields had changed. Whatever they write then starts from the old values,
 * with or without the module, and neither they nor the server can tell.
 */
export function unheardOf({ facts }: Chronicle, recent: Fact[], actor: Source): Partial<Sheet> {
  const changes = (fact: Fact) => actorIn(fact.before, actor._id) !== actorIn(fact.after, actor._id);
  const missed = recent.filter(changes).flatMap((fact) => fact.missed.map(({ operations }) => operations));
  const fields = facts
    .filter(({ operations }) => missed.includes(operations))
    .map((fact) => [actorIn(fact.before, actor._id), actorIn(fact.after, actor._id)])
    .flatMap(([before, after]) => (before && after ? fieldsChanged(before, after) : []));
  return Object.fromEntries(Object.entries(sheetOf(actor)).filter(([field]) => fields.includes(field)));
}

/** A write to the number of exhaustion counts as one to the level, which is about to follow. */
function fieldsChanged(before: Source, after: Source): string[] {
  const [was, is] = [before, after].map((actor) => getProperty(actor, EXHAUSTION));
  return [...Object.keys(between(sheetOf(before), sheetOf(after))), ...(was === is ? [] : ["exhaustion"])];
}

/** Whether these writes have brought a conflict before the GM, or go on with a rest that is before them as one. */
export function showsConflict(chronicle: Chronicle, character: string, recent: Fact[], plans: Fact[]): boolean {
  const shownIn = (data: WorldData) =>
    (chronicle.record(data, character)?.episodes ?? [])
      .filter(({ reviewer }) => !reviewer)
      .flatMap(({ id, conflicts = [] }) =>
        conflicts.flatMap((conflict) =>
          conflict.type === "overwrite" ? { id, text: JSON.stringify([id, conflict]) } : [],
        ),
      );
  const known = shownIn(recent[0].before).map(({ text }) => text);
  const continued = JSON.stringify(
    [...recent.filter(({ missed }) => missed.length > 0), ...plans].map(({ operations }) => operations),
  );
  return shownIn(chronicle.worldAt(recent[0].index + recent.length)).some(
    ({ id, text }) => !known.includes(text) || continued.includes(`"rest":"${id}/`),
  );
}

/** The GM was shown earlier that a late write set the number of exhaustion, and only now has the level followed it. */
export function levelAsShown(
  chronicle: Chronicle,
  character: string,
  earlier: WorldData,
  actor: Source,
): Partial<Sheet> {
  const { exhaustion } = sheetOf(actor);
  const was = actorIn(earlier, actor._id);
  const hasFollowed = was && getProperty(was, EXHAUSTION) === exhaustion && sheetOf(was).exhaustion !== exhaustion;
  const record = actor.type === "character" ? chronicle.record(earlier, character) : undefined;
  const shown = record?.episodes.flatMap(overwrittenIn) ?? [];
  return hasFollowed && shown.some(({ path, after }) => path === EXHAUSTION && after === exhaustion)
    ? { exhaustion }
    : {};
}

/** A wild shape's rest was on its way as its character was deleted, and with them the record that tells of it. */
export function isOrphanedBy({ facts }: Chronicle, recent: Fact[], actor: Source): boolean {
  const original = actor.flags?.dnd5e?.originalActor;
  const deletion = facts.find(({ before, after }) => actorIn(before, original) && !actorIn(after, original));
  const isUnheardOf = ({ missed }: Fact) => missed.some(({ operations }) => operations === deletion?.operations);
  return recent.some((fact) => fact === deletion || isUnheardOf(fact));
}

/** Its sender never heard of a rest's write, or of its claim on the group's items. */
export function hasMissedMeal({ missed }: Fact, episode: string): boolean {
  return missed.some(({ operations }) => {
    const isClaim = operations[0]?.parents[0]?.id === idOf(PARTY);
    return JSON.stringify(operations).includes(isClaim ? `"episode":"${episode}"` : `"rest":"${episode}/`);
  });
}

/** A character was deleted before their meal was taken from the group's items, which therefore still hold it. */
export function isDeletedUntallied(chronicle: Chronicle, character: string, episode: string): boolean {
  const talliesIn = ({ after }: Fact) =>
    listIn(actorIn(after, idOf(PARTY)) ?? {}, "items").map((item) => getProperty(item, "flags.make-camp.tally"));
  const isTallied = (fact: Fact) =>
    JSON.stringify(talliesIn(fact)).includes(`"character":"${character}","episode":"${episode}"`);
  return !actorIn(chronicle.worldAt(), character) && !chronicle.facts.some(isTallied);
}

/** A beast has no record, so its conflicts are in its flags, and its row on the card shows them. */
export function showsNewNote(beast: Source, earlier: WorldData): boolean {
  const notesOn = (actor: Source | undefined) => actor?.flags?.["make-camp"]?.overwrites ?? {};
  const known = notesOn(actorIn(earlier, beast._id));
  return Object.entries(notesOn(beast)).some(([key, { lost, mended }]) => lost && !mended && !(key in known));
}

/** A late write's sender is gone, and so is every other owner who heard of both it and what it overwrote. */
export function unwitnessed(
  { witness, facts }: Chronicle,
  recent: Fact[],
  calm: number,
  actor: Source,
): Partial<Sheet> {
  const owners = witness.tabs.filter(
    ({ tab, isGM, closed }) => closed > calm && (isGM || actor.ownership?.[tab.userId] === OWNERSHIP_LEVELS.OWNER),
  );
  const fields = recent.flatMap(({ seen, index, tab: sender, before, after }) => {
    const crossed = facts.slice(seen, index + 1).map(({ operations }) => operations);
    const isWitnessed = owners.some(
      ({ tab, opened }) =>
        tab === sender || (opened <= seen && !tab.missed.some(({ operations }) => crossed.includes(operations))),
    );
    const [was, is] = [actorIn(before, actor._id), actorIn(after, actor._id)];
    return seen < index && !isWitnessed && was && is ? fieldsChanged(was, is) : [];
  });
  return Object.fromEntries(Object.entries(sheetOf(actor)).filter(([field]) => fields.includes(field)));
}
