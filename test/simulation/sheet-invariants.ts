import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { OWNERSHIP_LEVELS } from "../../sandbox/common/permissions.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { lastStep } from "../../src/engine/episode/episode.rules.ts";
import { Accounts } from "./accounts.ts";
import { BEAST, FULL } from "./cast.ts";
import type { Chronicle, Claim } from "./chronicle.ts";
import type { Due } from "./column.ts";
import {
  hasMissedMeal,
  isOrphanedBy,
  levelAsShown,
  plansFinishedBy,
  showsConflict,
  showsNewNote,
  unheardOf,
  unwitnessed,
} from "./excuses.ts";
import { isPlay } from "./play.ts";
import { between, drawnBy, FIELDS, gainOf, only, PARTS, plus, sheetOf, SKIN, wantedOf } from "./sheet.ts";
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
      const character = String(actor.flags?.dnd5e?.originalActor ?? id);
      accounts.restart(levelAsShown(chronicle, character, earlier, actor));
      if (isOrphanedBy(chronicle, recent, actor)) accounts.restart(sheetOf(actor));
      if (accounts.agreeWith(sheetOf(actor))) continue;
      const isBeyondMending =
        calm.mishaps > last.mishaps ||
        plans.some(({ seen, index }) => seen < index && index < last.writes) ||
        recent.some(({ missed }) => missed.length > 0);
      const isShown =
        isBeyondMending &&
        (actor.type === "npc" ? showsNewNote(actor, earlier) : showsConflict(chronicle, character, recent, plans));
      const off = [...new Set(accounts.offBy(sheetOf(actor)).map((each) => JSON.stringify(each)))];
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
  if (!accounts || !stores) return;

  const meal = lastStep(steps, "meal");
  if (type === "rest" && meal?.drawn) for (const part of SUPPLIES) stores.owe({ episode, part, gain: drawnBy(meal) });
  if (type === "rest" && seen) {
    const gain = gainOf(claim.episode, seen);
    accounts.supersede(gain);
    const wanted = wantedOf(sheetOf(seen), gain);
    // What was full when the rest was taken, and was used while its write was held up, can count as used after it.
    const gains = fact.seen < fact.index ? [gain, wanted, { ...gain, hitDice: wanted.hitDice }] : [gain];
    const asSeen = between(sheetOf(seen), plus(sheetOf(seen), gain));
    const isItemUsedMeanwhile = seen.items !== actorIn(fact.before, actor)?.items;
    // A skin holds no more than it can, also if what emptied it is about to be taken back.
    const filled = accounts.possible("pints").map((pints) => ({ pints: plus(sheetOf(seen), gain).pints - pints }));
    const others = { items: fact.seen < fact.index ? [asSeen] : [], skins: meal?.refilled ? filled : [] };
    for (const part of PARTS) {
      const either = [...gains, ...(others[part as keyof typeof others] ?? [])];
      // Its sender refills such an item in a write of its own, which can come before the others.
      const writes = part === "items" && isItemUsedMeanwhile ? [["sr"], ["lr", "day", "hitDice"]] : [FIELDS];
      for (const fields of writes) accounts.owe(...either.map((each) => ({ episode, part, gain: only(each, fields) })));
    }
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
    accounts.settle(isDue);
    // The group's next meal tallies one that its finisher may not write there, or that they never heard of.
    const isOwner = actorIn(fact.after, idOf(PARTY))?.ownership?.[fact.tab.userId] === OWNERSHIP_LEVELS.OWNER;
    if (fact.byGM || isOwner)
      stores.settle((due) => isDue(due) && !hasMissedMeal(fact, due.episode.replace(/^\w+\//, "")));
  }
  if (type !== "undone" || !atOnce) return;
  accounts.settle((due) => due.episode === episode);
  if (!hasMissedMeal(fact, claim.episode.id)) stores.settle((due) => due.episode === episode);
}
