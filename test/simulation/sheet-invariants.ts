import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { lastStep } from "../../src/engine/episode/episode.rules.ts";
import { Accounts } from "./accounts.ts";
import type { Chronicle, Claim, Turn } from "./chronicle.ts";
import { isPlay } from "./play.ts";
import { between, drawnBy, gainOf, PARTS, sheetOf, wantedOf, type Sheet } from "./sheet.ts";
import { actorIn, type Fact } from "./witness.ts";

// Whenever the table is calm, each sheet holds what play did to it and what each rest on record gives, exactly once.

/** By actor id. */
type Books = Map<string, Accounts>;

export function everySheetAddsUp(chronicle: Chronicle): void {
  const { witness, facts } = chronicle;
  const books = new Map<string, Accounts>();
  const open = (data: WorldData): void => {
    // A wild shape is an actor of its own, which starts as a copy.
    for (const actor of data.Actor.filter(({ type, _id }) => type !== "npc" && !books.has(_id))) {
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
      for (const claim of chronicle.claims) if (claim.turn.fact === fact) enterClaim(chronicle, books, rested, claim);
    }
    const [earlier, now] = [chronicle.worldAt(last.writes), chronicle.worldAt(calm.writes)];
    for (const [id, accounts] of books) {
      const actor = actorIn(now, id);
      if (!actor || accounts.agreeWith(sheetOf(actor))) continue;
      accounts.restart(unheardOf(chronicle, recent, actor));
      if (accounts.agreeWith(sheetOf(actor))) continue;
      const character = String(actor.flags?.dnd5e?.originalActor ?? id);
      const isBeyondMending = calm.mishaps > last.mishaps || recent.some(({ missed }) => missed.length > 0);
      const isShown = isBeyondMending && showsNewConflict(chronicle, character, earlier, now);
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
  if (!isPlay(fact) && !gathers(turns, fact)) return;
  for (const [id, accounts] of books) {
    const [before, after] = [actorIn(fact.before, id), actorIn(fact.after, id)];
    if (before && after && before !== after) accounts.play(between(sheetOf(before), sheetOf(after)));
  }
}

/** Food that is picked up is a gain like any other in play. */
function gathers(turns: Turn[], fact: Fact): boolean {
  const count = ({ standing }: Turn["after"]) => standing.gathered?.length ?? 0;
  return turns.some((turn) => turn.fact === fact && count(turn.after) > count(turn.before));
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
    for (const part of PARTS) accounts.owe(...gains.map((each) => ({ episode, part, gain: each })));
    if (meal?.drawn) stores.owe({ episode, part: "pack", gain: drawnBy(meal) });
  }
  if (type === "undoing") {
    for (const part of PARTS) accounts.owe({ episode, part });
    if (meal?.drawn) stores.owe({ episode, part: "pack" });
  }
  // The record and a character's own sheet are one document, so they change at the same instant.
  const atOnce = actor === character;
  if (type === "rest" && atOnce)
    accounts.settle((due) => due.episode === episode && ["actor", "pack"].includes(due.part));
  if (type === "finished" || (type === "undone" && atOnce)) {
    for (const book of [accounts, stores]) book.settle((due) => due.episode === episode);
  }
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
    .flatMap(([before, after]) => (before && after ? Object.keys(between(sheetOf(before), sheetOf(after))) : []));
  return Object.fromEntries(Object.entries(sheetOf(actor)).filter(([field]) => fields.includes(field)));
}

function showsNewConflict(chronicle: Chronicle, character: string, earlier: WorldData, now: WorldData): boolean {
  const shownIn = (data: WorldData): string[] =>
    (chronicle.record(data, character)?.episodes ?? [])
      .filter(({ reviewer }) => !reviewer)
      .flatMap(({ id, conflicts = [] }) =>
        conflicts.flatMap((conflict) => (conflict.type === "overwrite" ? JSON.stringify([id, conflict]) : [])),
      );
  const known = shownIn(earlier);
  return shownIn(now).some((conflict) => !known.includes(conflict));
}
