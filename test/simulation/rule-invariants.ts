import assert from "node:assert/strict";
import type { Source } from "../../sandbox/common/data.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import { awaitsReview, lastStep } from "../../src/engine/episode/episode.rules.ts";
import type { Entry } from "../../src/engine/record/record.rules.ts";
import type { Setup } from "./cast.ts";
import { episodeIn, type Chronicle, type Claim } from "./chronicle.ts";
import { isDeletedUntallied } from "./excuses.ts";
import { drawnBy, plus, sheetOf } from "./sheet.ts";
import { actorIn, type Fact } from "./witness.ts";

// The limits, the price and approval. A write is held to the house rules that its sender had been told of.

/** A GM may set the limits aside: by resting a character, by an override, or by asking for the rest. */
function isByGM({ turn: { fact, entries }, episode: { request } }: Claim): boolean {
  const answers = entries.some(({ changes }) => changes?.some(({ type }) => type === "answer"));
  return request.override === true || fact.byGM || answers;
}

function rulesFor(chronicle: Chronicle, fact: Fact) {
  return chronicle.rulesKnownTo(fact).slice(0, fact.missed.length + 1);
}

/** Counts each character's rests from the claims alone, and holds both the limits and the record to that. */
export function limitsHold(chronicle: Chronicle): void {
  for (const character of chronicle.characters) {
    let taken = { short: 0, free: false };
    const takenBefore = new Map<string, typeof taken>();
    for (const turn of chronicle.turns.filter((each) => each.character === character)) {
      const { fact, before, after } = turn;
      const added = after.episodes.filter(({ id }) => !episodeIn(before, id));
      if (added.some(({ request }) => request.kind === "correction" && request.what[0]?.field === "shortRests")) {
        taken = { ...taken, short: 0 };
      }
      if (before.standing.quest !== null && after.standing.quest === null) taken = { ...taken, free: false };
      else if (after.standing.quests > before.standing.quests + Number(after.standing.quest !== null)) {
        taken = { ...taken, free: false };
      }

      for (const claim of chronicle.claims.filter((each) => each.turn === turn)) {
        const { id, rest, request } = claim.episode;
        if (claim.type === "undone") taken = takenBefore.get(id) ?? taken;
        // A tab that never heard of the next rest has undone this one, and the GM is shown that as a conflict.
        const isOutOfTurn = claim.type === "undone" && fact.missed.length > 0 && id !== [...takenBefore.keys()].at(-1);
        if (isOutOfTurn && after.episodes.some(awaitsReview)) taken = { ...taken, short: after.standing.shortRests };
        if (claim.type !== "sitting") continue;
        takenBefore.set(id, taken);
        const most = Math.max(...rulesFor(chronicle, fact).map(({ shortRests }) => shortRests));
        const tooMany = (rest?.length === "short" && taken.short >= most) || (request.kind === "free" && taken.free);
        assert(!tooMany || isByGM(claim), `limits: write ${fact.index} gives ${character} a rest too many`);
        taken = {
          short: rest?.length === "long" ? 0 : taken.short + Number(rest?.length === "short"),
          free: taken.free || request.kind === "free",
        };
      }
    }
    const counted = chronicle.record(chronicle.worldAt(), character)?.standing.shortRests ?? taken.short;
    assert.equal(counted, taken.short, `limits: ${character} took ${taken.short} short rests, and ${counted} count`);
  }
}

/** That the purse then holds the rest is checked with the sheet. */
export function innsCostTheirPrice(chronicle: Chronicle): void {
  for (const { type, turn, episode } of chronicle.claims) {
    if (type !== "rest") continue;
    const { kind, override } = episode.request;
    const prices = kind === "inn" ? rulesFor(chronicle, turn.fact).map(({ innPrice }) => 100 * innPrice) : [0];
    const paid = episode.rest?.paid ?? 0;
    assert(prices.includes(paid) || (override && paid === 0), `the price: write ${turn.fact.index} takes ${paid} cp`);
  }
}

/** Where food and water are kept, each night has one meal, of one day of each. What it takes is checked with the sheet. */
export function everyNightHasOneMeal({ claims }: Chronicle, { provisions }: Setup): void {
  for (const { turn, episode } of claims.filter(({ type }) => type === "rest")) {
    const meals = episode.steps.filter((step) => step.type === "meal");
    const days = meals
      .flatMap(({ food, water }) => [food, water])
      .map((each) => each && each.free + each.packed + each.missed);
    const isNight =
      provisions && (episode.rest?.length === "long" || !["sheet", "short"].includes(episode.request.kind));
    assert(
      days.join() === (isNight ? "1,1" : ""),
      `meals: write ${turn.fact.index} serves ${days.join() || "nothing"}`,
    );
  }
}

export function nothingWithoutApproval(chronicle: Chronicle, setup: Setup): void {
  const policy = setup.playersMayRest ? setup.policy : "always";
  for (const claim of chronicle.claims.filter(({ type }) => type === "sitting")) {
    const { id, request, rest } = claim.episode;
    const failure = `approval: write ${claim.turn.fact.index} gives a rest without it`;
    if (request.kind === "sheet" || request.kind === "short") {
      if (rest?.length === "short" && setup.playersMayRest) continue;
      if (request.kind === "sheet") {
        assert(isByGM(claim), failure);
        continue;
      }
    }
    const withStep = (type: "approve" | "goAhead") =>
      chronicle.turns.find(({ entries }) =>
        entries.some((entry) => entry.episode === id && stepsIn(entry).includes(type)),
      )?.fact;
    const asked = chronicle.turns.find(({ entries }) => entries.some(({ episode }) => episode === id))?.fact as Fact;
    const wentAhead = withStep("goAhead");
    const waited =
      wentAhead && wentAhead.at - asked.at >= 60_000 * (chronicle.rulesKnownTo(asked)[0]?.patienceMinutes ?? 0);
    const unreviewed = policy === "whenOnline" && (!asked.sawGM || waited || wentAhead?.sawGM === false);
    // A denial that its player had not heard of stays on record, as a conflict.
    const denied = chronicle.turns.some(({ after }) =>
      episodeIn(after, id)?.conflicts?.some(({ type }) => type === "denial"),
    );
    assert(policy === "never" || asked.byGM || withStep("approve")?.byGM || unreviewed || denied, failure);
  }
}

/** Also where a tab has missed a write, the meals on record never take more from the group than it had. */
export function storesAreEatenOnce(chronicle: Chronicle): void {
  const { claims, witness } = chronicle;
  const group = actorIn(witness.start, idOf(PARTY));
  let left = sheetOf(group as Source);
  for (const { type, turn, episode } of claims.filter((claim) => ["rest", "undoing"].includes(claim.type))) {
    if (isDeletedUntallied(chronicle, turn.character, episode.id)) continue;
    left = plus(left, drawnBy(lastStep(episode.steps, "meal")), type === "rest" ? 1 : -1);
    assert(left.rations >= 0 && left.pints >= 0, `stores: write ${turn.fact.index} eats what is not there`);
  }
}

function stepsIn({ events = [] }: Entry): string[] {
  return events.flatMap((event) => (event.type === "steps" ? event.steps.map(({ type }) => type) : []));
}
