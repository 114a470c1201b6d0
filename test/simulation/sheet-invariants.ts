import assert from "node:assert/strict";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { awaitsReview } from "../../src/engine/episode/episode.rules.ts";
import { Accounts } from "./accounts.ts";
import type { Chronicle, Claim } from "./chronicle.ts";
import { isPlay } from "./play.ts";
import { between, gainOf, sheetOf, type Part } from "./sheet.ts";
import { actorIn, type Fact } from "./witness.ts";

// Whenever the table is calm, each sheet holds what play did to it and what each rest on record gives, exactly once.

const PARTS: Part[] = ["actor", "items"];

export function everySheetAddsUp(chronicle: Chronicle): void {
  const { witness, facts } = chronicle;
  const books = new Map<string, Accounts>();
  const open = (data: WorldData): void => {
    // A wild shape is an actor of its own, which starts as a copy.
    for (const actor of data.Actor.filter(({ type, _id }) => type === "character" && !books.has(_id))) {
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
      for (const claim of chronicle.claims) if (claim.turn.fact === fact) enterClaim(books, rested, claim);
    }
    const [earlier, now] = [chronicle.worldAt(last.writes), chronicle.worldAt(calm.writes)];
    for (const [id, accounts] of books) {
      const actor = actorIn(now, id);
      if (!actor || accounts.agreeWith(sheetOf(actor))) continue;
      const character = String(actor.flags?.dnd5e?.originalActor ?? id);
      const isShown = calm.mishaps > last.mishaps && showsNewConflict(chronicle, character, earlier, now);
      const off = accounts.sheets.map((sheet) => JSON.stringify(between(sheet, sheetOf(actor))));
      assert(isShown, `sheets add up: ${String(actor.name)} is off by ${off.join(" or ")} after write ${calm.writes - 1}`);
      accounts.restart(sheetOf(actor));
    }
    last = calm;
  }
}

function enterPlay({ turns }: Chronicle, books: Map<string, Accounts>, fact: Fact): void {
  if (fact.hitDie) {
    const withDie = turns.filter((turn) => turn.fact.tab === fact.tab && turn.fact.index <= fact.index);
    const entry = withDie.flatMap(({ entries }) => entries).findLast(({ events }) => events?.at(-1)?.type === "hitDie");
    books.get(fact.hitDie.actor)?.hitDie(entry?.episode ?? "", fact.hitDie.heals);
  }
  if (!isPlay(fact)) return;
  for (const [id, accounts] of books) {
    const [before, after] = [actorIn(fact.before, id), actorIn(fact.after, id)];
    if (before && after && before !== after) accounts.play(between(sheetOf(before), sheetOf(after)));
  }
}

/** `rested` is the actor that took each rest, which a record forgets as it grows old. */
function enterClaim(books: Map<string, Accounts>, rested: Map<string, string>, { type, turn, episode }: Claim): void {
  const { id, rest, recovery, request } = episode;
  const key = `${turn.character}/${id}`;
  if (recovery) rested.set(key, recovery.actor.replace("Actor.", ""));
  const actor = rested.get(key) ?? turn.character;
  const accounts = books.get(actor);
  if (!accounts || !rest) return;

  if (type === "rest") {
    const newDay = rest.length === "long" || (request.kind !== "sheet" && request.kind !== "short");
    const gain = gainOf({ length: rest.length, newDay, paid: rest.paid ?? 0 });
    for (const part of PARTS) accounts.owe({ episode: id, part, gain });
  }
  if (type === "undoing") for (const part of PARTS) accounts.owe({ episode: id, part });
  // The record and a character's own sheet are one document, so they change at the same instant.
  const atOnce = actor === turn.character;
  if (type === "rest" && atOnce) accounts.settle((due) => due.episode === id && due.part === "actor");
  if (type === "finished" || (type === "undone" && atOnce)) accounts.settle((due) => due.episode === id);
}

function showsNewConflict(chronicle: Chronicle, character: string, earlier: WorldData, now: WorldData): boolean {
  const shownIn = (data: WorldData): string[] =>
    (chronicle.record(data, character)?.episodes ?? [])
      .filter(awaitsReview)
      .flatMap(({ id, conflicts = [] }) =>
        conflicts.flatMap((conflict) => (conflict.type === "overwrite" ? JSON.stringify([id, conflict]) : [])),
      );
  const known = shownIn(earlier);
  return shownIn(now).some((conflict) => !known.includes(conflict));
}
