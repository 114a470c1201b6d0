import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import { getProperty } from "../../sandbox/common/objects.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { lastStep } from "../../src/engine/episode/episode.rules.ts";
import { Accounts, type Due } from "./accounts.ts";
import { BEAST, FULL } from "./cast.ts";
import type { Chronicle, Claim } from "./chronicle.ts";
import { isPlay } from "./play.ts";
import { between, drawnBy, FIELDS, gainOf, only, PARTS, plus, sheetOf, SKIN, wantedOf, type Sheet } from "./sheet.ts";
import { actorIn, type Fact } from "./witness.ts";

// Whenever the table is calm, each sheet holds what play did to it and what each rest on record gives, exactly once.

const SUPPLIES = ["pack", "skins"] as const;

/** By actor id. */
type Books = Map<string, Accounts>;

export function everySheetAddsUp(chronicle: Chronicle): void {
  const { witness, facts } = chronicle;
  const books = new Map<string, Accounts>();
  const open = (data: WorldData): void => {
    // A wild shape is an actor of its own, which starts as a copy.
    for (const actor of data.Actor.filter(
      ({ _id, name, type }) => (type !== "npc" || name === BEAST) && !books.has(_id),
    )) {
      books.set(actor._id, new Accounts(sheetOf(actor)));
    }
  };
  open(witness.start);

  const rested = new Map<string, string>();
  let last = { writes: 0, mishaps: 0 };
  for (const calm of witness.calms) {
    if (calm.writes === last.writes) continue;
    const recent = facts.slice(last.writes, calm.writes);
    for (const fact of recent) {
      if (fact.after.Actor.length > fact.before.Actor.length) open(fact.after);
      enterPlay(chronicle, books, fact);
      enterFinds(chronicle, books, fact);
      enterBeastRest(chronicle, books, fact);
      for (const claim of chronicle.claims) if (claim.turn.fact === fact) enterClaim(chronicle, books, rested, claim);
    }
    const [earlier, now] = [chronicle.worldAt(last.writes), chronicle.worldAt(calm.writes)];
    for (const [id, accounts] of books) {
      const actor = actorIn(now, id);
      if (!actor || accounts.agreeWith(sheetOf(actor))) continue;
      const plans = plansFinishedBy(chronicle, recent);
      accounts.restart(unheardOf(chronicle, [...recent, ...plans], actor));
      accounts.restart(unwitnessed(chronicle, recent, witness.calms.indexOf(calm), actor));
      if (accounts.agreeWith(sheetOf(actor))) continue;
      const character = String(actor.flags?.dnd5e?.originalActor ?? id);
      const isBeyondMending =
        calm.mishaps > last.mishaps ||
        plans.some(({ seen, index }) => seen < index && index < last.writes) ||
        recent.some(({ missed }) => missed.length > 0);
      const isShown =
        isBeyondMending &&
        (actor.type === "npc" ? showsNewNote(actor, earlier) : showsConflict(chronicle, character, recent, plans));
      const off = accounts.sheets.map((sheet) => JSON.stringify(between(sheet, sheetOf(actor))));
      assert(
        isShown,
        `sheets add up: ${String(actor.name)} is off by ${off.join(" or ")} after write ${calm.writes - 1}`,
      );
      accounts.restart(sheetOf(actor));
    }
    last = calm;
  }
}

function enterPlay({ turns }: Chronicle, books: Books, fact: Fact): void {
  if (fact.hitDie) {
    const withDie = turns.filter((turn) => turn.fact.tab === fact.tab && turn.fact.index <= fact.index);
    const sittings = withDie.flatMap(({ character, entries }) =>
      entries.flatMap(({ episode, events }) => (events?.at(-1)?.type === "hitDie" ? `${character}/${episode}` : [])),
    );
    books.get(fact.hitDie.actor)?.hitDie(sittings.at(-1) ?? "", fact.hitDie.heals);
  }
  if (!isPlay(fact)) return;
  for (const [id, accounts] of books) {
    const [before, after] = [actorIn(fact.before, id), actorIn(fact.after, id)];
    if (before && after && before !== after) accounts.play(between(sheetOf(before), sheetOf(after)));
  }
}

/** Each result gives its food and water once, however often it is picked up. */
function enterFinds({ turns }: Chronicle, books: Books, fact: Fact): void {
  for (const { character, before, after } of turns.filter((turn) => turn.fact === fact)) {
    const picksUpUnawares = fact.missed.length > 0 && JSON.stringify(fact.operations).includes('"type":"gather"');
    if (picksUpUnawares) {
      // A tab that missed the draw has made its own, and its user takes what that gave.
      const [held, holds] = [fact.before, fact.after].map((data) => sheetOf(actorIn(data, character) as Source));
      books.get(character)?.play(between(held, holds));
      continue;
    }
    const known = JSON.stringify(before.standing.gathered ?? []);
    const taken = (after.standing.gathered ?? []).filter((find) => !known.includes(JSON.stringify(find)));
    for (const { serial, step } of taken) {
      const drawn = after.episodes.filter((episode) => episode.serial === serial).map(({ steps }) => steps[step]);
      const { food = 0, water = 0 } = drawn.find((each) => each?.type === "draw")?.gives ?? {};
      books.get(character)?.play({ rations: food, pints: SKIN * water });
    }
  }
}

/** A beast takes each of the party's rests once. A rest that dnd5e gives it without the module is taken as it comes. */
function enterBeastRest({ facts }: Chronicle, books: Books, fact: Fact): void {
  const id = idOf(BEAST);
  const written = fact.operations.find(({ data, options }) => options.isRest && data[0]?._id === id)?.data[0];
  const [before, after] = [fact.before, fact.after].map((data) => actorIn(data, id) as Source);
  if (!written) return;
  if (!written.flags?.["make-camp"]?.rest) return books.get(id)?.play(between(sheetOf(before), sheetOf(after)));
  const serialIn = (data: WorldData) =>
    Number(actorIn(data, id)?.flags?.["make-camp"]?.rested?.[idOf(PARTY)]?.serial ?? 0);
  const isNew = facts.slice(0, fact.index).every((earlier) => serialIn(earlier.after) < serialIn(fact.after));
  if (!isNew || fact.beastRest !== "long") return;
  const gain = { hitPoints: FULL.hitPoints, hitDice: FULL.hitDice };
  const wanted = wantedOf(sheetOf(actorIn(facts[fact.seen - 1]?.after ?? facts[0].before, id) as Source), gain);
  for (const part of PARTS) books.get(id)?.owe(...[gain, wanted].map((each) => ({ episode: id, part, gain: each })));
  books.get(id)?.settle(() => true);
}

/** `rested` is the actor that took each rest, which a record forgets as it grows old. */
function enterClaim(chronicle: Chronicle, books: Books, rested: Map<string, string>, claim: Claim): void {
  const { type, turn } = claim;
  const { fact, character } = turn;
  const episode = `${character}/${claim.episode.id}`;
  const { recovery, steps } = claim.episode;
  if (recovery) rested.set(episode, recovery.actor.replace("Actor.", ""));
  const actor = rested.get(episode) ?? character;
  const [accounts, stores] = [books.get(actor), books.get(idOf(PARTY))];
  const seen = actorIn(chronicle.worldAt(fact.seen), actor);
  if (!accounts || !stores || !seen) return;

  const meal = lastStep(steps, "meal");
  if (type === "rest") {
    const gain = gainOf(claim.episode, seen);
    const wanted = wantedOf(sheetOf(seen), gain);
    // What was full when the rest was taken, and was used while its write was held up, can count as used after it.
    const gains = fact.seen < fact.index ? [gain, wanted, { ...gain, hitDice: wanted.hitDice }] : [gain];
    const asSeen = between(sheetOf(seen), plus(sheetOf(seen), gain));
    const isItemUsedMeanwhile = seen.items !== actorIn(fact.before, actor)?.items;
    for (const part of PARTS) {
      const either = part === "items" && fact.seen < fact.index ? [...gains, asSeen] : gains;
      // Its sender refills such an item in a write of its own, which can come before the others.
      const writes = part === "items" && isItemUsedMeanwhile ? [["sr"], ["lr", "day", "hitDice"]] : [FIELDS];
      for (const fields of writes) accounts.owe(...either.map((each) => ({ episode, part, gain: only(each, fields) })));
    }
    for (const part of meal?.drawn ? SUPPLIES : []) stores.owe({ episode, part, gain: drawnBy(meal) });
  }
  if (type === "undoing") {
    for (const part of PARTS) accounts.owe({ episode, part });
    for (const part of meal?.drawn ? SUPPLIES : []) stores.owe({ episode, part });
  }
  // The record and a character's own sheet are one document, so they change at the same instant.
  const atOnce = actor === character;
  if (type === "rest" && atOnce)
    accounts.settle((due) => due.episode === episode && ["actor", ...SUPPLIES].includes(due.part));
  // A long rest closes one that was cut off. What that has yet to give is due when the long rest is finished.
  if (type === "finished" && turn.entries.some((entry) => entry.episode === claim.episode.id)) {
    const closed = turn.after.episodes
      .filter(({ rest }) => rest?.stage === "done")
      .map(({ id }) => `${character}/${id}`);
    const isDue = (due: Due) =>
      (claim.episode.rest?.length === "long" ? closed : [episode]).includes(due.episode) && Boolean(due.gain);
    for (const book of [accounts, stores]) book.settle(isDue);
  }
  if (type === "undone" && atOnce) for (const book of [accounts, stores]) book.settle((due) => due.episode === episode);
}

/** The first writes of the rests that these finish or undo. */
function plansFinishedBy({ claims }: Chronicle, recent: Fact[]): Fact[] {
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
function unheardOf({ facts }: Chronicle, recent: Fact[], actor: Source): Partial<Sheet> {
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
  const [was, is] = [before, after].map((actor) => getProperty(actor, "system.attributes.exhaustion"));
  return [...Object.keys(between(sheetOf(before), sheetOf(after))), ...(was === is ? [] : ["exhaustion"])];
}

/** Whether these writes have brought a conflict before the GM, or go on with a rest that is before them as one. */
function showsConflict(chronicle: Chronicle, character: string, recent: Fact[], plans: Fact[]): boolean {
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

/** A beast has no record, so its conflicts are in its flags, and its row on the card shows them. */
function showsNewNote(beast: Source, earlier: WorldData): boolean {
  const notesOn = (actor: Source | undefined) => actor?.flags?.["make-camp"]?.overwrites ?? {};
  const known = notesOn(actorIn(earlier, beast._id));
  return Object.entries(notesOn(beast)).some(([key, { lost, mended }]) => lost && !mended && !(key in known));
}

/** A late write's sender is gone, and so is every other owner who heard of both it and what it overwrote. */
function unwitnessed({ witness, facts }: Chronicle, recent: Fact[], calm: number, actor: Source): Partial<Sheet> {
  const owners = witness.tabs.filter(
    ({ tab, isGM, closed }) => closed > calm && (isGM || actor.ownership?.[tab.userId] === 3),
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
