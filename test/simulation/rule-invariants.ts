import assert from "node:assert/strict";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { Step } from "../../src/rules/night-schema.ts";
import { HOME, type Setup } from "./cast.ts";
import { CHARACTER_IDS, overlaps, rulesSeenBy, type Chronicle, type Rest, type Stay } from "./chronicle.ts";
import { actorIn, numberAt, type Fact } from "./witness.ts";

// The limits, approval and the dice. Each write is held to what its sender had been told, as no client can know more.

const HIT_POINTS = "system.attributes.hp.value";

/** A GM may set the limits aside: by resting a character, by an override, or by asking for the rest. */
function isExempt({ fact, stay, claim }: Rest): boolean {
  if (fact.byGM && !claim) return true;
  const { request, opened } = stay;
  const asked = opened.events.some(({ type }) => type === "answer");
  return request.way === "sheet" ? opened.byGM || asked : request.override === true && opened.byGM;
}

function undoneIn(facts: Fact[]): Set<string> {
  const undone = facts.flatMap(({ character, events }) =>
    events.flatMap((event) => (event.type === "undo" && event.stage === "done" ? `${character}/${event.night}` : [])),
  );
  return new Set(undone);
}

/**
 * Counts short rests from dnd5e's writes alone. One lasts from its first hit die until it is completed or the character
 * is hurt, and rests that overlap are one, since each overwrites the other.
 * @returns The count, and whether a rest is under way.
 */
function shortRestsIn(chronicle: Chronicle, facts: Fact[], character: string): { taken: number; healedTo?: Rest } {
  const undone = undoneIn(facts);
  let taken = 0;
  let sitting: Rest | undefined;
  let previous: Rest | undefined;
  for (const fact of facts) {
    if (fact.character === character && fact.events.some(({ type }) => type === "correct")) taken = 0;
    const rest = chronicle.restsOf(character).find(({ recorded }) => recorded === fact);
    // A GM's long rest on a wild shape is recorded apart from the shape's write, and is finished later if that fails.
    const isGMsLongRest = fact.byGM && fact.events.some((event) => event.type === "rested" && event.kind === "long");
    if (!rest && fact.character === character && isGMsLongRest) taken = 0;
    if (!rest) continue;
    const overlapping = previous && overlaps(previous.recorded, fact);
    const isUndone = undone.has(`${character}/${rest.stay.night}`);
    if (rest.kind === "long") taken = 0;
    else if (isUndone) taken = Math.max(0, taken - Number(rest.kind === "short"));
    else if (!overlapping && !continues(rest, sitting)) taken++;
    sitting = rest.kind === "hitDie" ? rest : undefined;
    previous = rest;
  }
  return { taken, healedTo: sitting };
}

function continues(rest: Rest, sitting: Rest | undefined): boolean {
  if (!sitting) return false;
  const healedTo = numberAt(actorIn(sitting.fact.after, sitting.actor), HIT_POINTS);
  const now = numberAt(actorIn(rest.fact.view, rest.actor), HIT_POINTS);
  return rest.kind === "short" || now >= healedTo;
}

export function shortRestLimit(chronicle: Chronicle, end: WorldData): void {
  for (const rest of chronicle.rests.filter((each) => each.kind !== "long" && !isExempt(each))) {
    const { character, recorded, stay } = rest;
    const seen = chronicle.seenBy(recorded);
    const begun = seen.some((fact) =>
      fact.events.some((event) => event.type === "hitDie" && event.night === stay.night),
    );
    const { taken, healedTo } = shortRestsIn(chronicle, seen, character);
    const allowed = begun && (rest.kind === "short" || !healedTo || continues(rest, healedTo));
    assert(allowed || taken < rulesSeenBy(recorded).shortRests, `short rests: ${character} began one after ${taken}`);
  }
  for (const character of CHARACTER_IDS) {
    const counted = chronicle.ledger(end, character)?.standing.shortRests ?? Infinity;
    const { taken } = shortRestsIn(chronicle, chronicle.facts, character);
    assert(counted >= taken, `short rests: ${character} took ${taken}, and the ledger says ${counted}`);
  }
}

function questsAround(chronicle: Chronicle, fact: Fact): (string | null | undefined)[] {
  return [fact.before, fact.after].map((data) => chronicle.ledger(data, fact.character ?? "")?.standing.quest);
}

function endsQuest(chronicle: Chronicle, fact: Fact): boolean {
  const [before, after] = questsAround(chronicle, fact);
  return Boolean(before) && after === null;
}

export function oneFreeRest(chronicle: Chronicle): void {
  const free = chronicle.rests.filter(({ stay }) => stay.request.way === "free");
  for (const rest of free.filter((each) => !isExempt(each))) {
    const { character, fact } = rest;
    const seen = chronicle.seenBy(fact).filter((each) => each.character === character);
    const sinceQuest = seen.slice(seen.findLastIndex((each) => endsQuest(chronicle, each)) + 1);
    const undone = undoneIn(seen);
    const used = free.some(
      (other) => sinceQuest.includes(other.recorded) && !undone.has(`${character}/${other.stay.night}`),
    );
    assert(!used, `free rest: ${character} took a second`);
    assert.equal(
      chronicle.ledger(fact.view, character)?.standing.quest,
      null,
      `free rest: ${character} was on a quest`,
    );
  }
}

/** Whether a GM let a request pass before a write, or the approval setting let it pass without one. */
function isCleared(chronicle: Chronicle, setup: Setup, stay: Stay, by: Fact): boolean {
  const policy = setup.playersMayRest ? setup.policy : "always";
  const steps = stay.steps.filter(({ fact }) => fact.index <= by.index);
  const named = steps.findIndex(({ step }) => step.type === "name");
  const asked = steps[named]?.fact ?? stay.opened;
  const mayGoUnreviewed = (fact: Fact, impatient: boolean): boolean =>
    policy === "whenOnline" && (!fact.sawGM || impatient) && !wasDenied(chronicle, stay.character, fact);
  if (asked.byGM || policy === "never" || mayGoUnreviewed(asked, false)) return true;

  const verdict = steps[named + 1];
  if (verdict?.step.type === "approve") return verdict.fact.byGM;
  if (verdict?.step.type !== "goAhead") return false;
  const { fact } = verdict;
  return mayGoUnreviewed(fact, fact.at - asked.at >= rulesSeenBy(fact).patienceMinutes * 60_000);
}

function wasDenied({ stays }: Chronicle, character: string, { seen }: Fact): boolean {
  const verdicts = [...stays.values()]
    .flatMap((stay) => (stay.character === character ? stay.steps : []))
    .filter(({ step, fact }) => fact.index < seen && (step.type === "approve" || step.type === "deny"))
    .sort((a, b) => a.fact.index - b.fact.index);
  return verdicts.at(-1)?.step.type === "deny";
}

export function nothingWithoutApproval(chronicle: Chronicle, setup: Setup): void {
  const answered = new Map<string, Fact>();
  for (const { kind, stay, fact, character } of chronicle.rests) {
    const { request, opened, night } = stay;
    if (request.way !== "sheet") {
      const led = chronicle.stays.get(`${request.leader ?? character}/${night}`);
      assert(led && isCleared(chronicle, setup, led, fact), `approval: ${night} gave a rest without it`);
      continue;
    }
    const answer = opened.events.find((event) => event.type === "answer");
    const needless = kind !== "long" && setup.playersMayRest;
    assert(needless || opened.byGM || answer, `approval: a player rested ${character} from the sheet`);
    if (!answer || opened.byGM || opened !== fact) continue;
    const first = answered.get(character + answer.id) ?? fact;
    assert(overlaps(first, fact), `approval: ${character} answered a GM's request twice`);
    answered.set(character + answer.id, first);
  }

  for (const fact of chronicle.facts) {
    const { character = "", events } = fact;
    const stay = chronicle.stays.get(`${character}/${events.find((event) => "night" in event)?.night}`);
    if (!stay) continue;
    const [from, to] = [fact.before, fact.after].map(
      (data) => chronicle.ledger(data, character)?.standing.settlement ?? HOME,
    );
    const arrives = stay.request.way === "travel" && from !== to;
    const rolls =
      stay.request.way === "campsite" && stay.steps.some((stood) => stood.fact === fact && hasDie(stood.step));
    if (!arrives && !rolls && !endsQuest(chronicle, fact)) continue;
    assert(isCleared(chronicle, setup, stay, fact), `approval: ${stay.night} went ahead without it`);
  }
}

function hasDie(step: Step): boolean {
  return "die" in step || "d20" in step;
}

/** That a stored step is never replaced is checked as the chronicle is read. */
export function noDieRolledAgain(
  chronicle: Chronicle,
  rolled: { faces: number; result: number }[],
  shown: number,
): void {
  const unused = [...rolled];
  let stored = 0;
  for (const { night, steps } of chronicle.stays.values()) {
    for (const { step } of steps) {
      stored += Number(hasDie(step)) + Number(step.type === "travelOn" || step.type === "draw");
      if (!("die" in step || "d20" in step)) continue;
      const [faces, result] = "die" in step ? [100, step.die] : [20, step.d20];
      const index = unused.findIndex((die) => die.faces === faces && die.result === result);
      assert(index >= 0, `dice stand: ${night} holds a d${faces} that nobody rolled`);
      unused.splice(index, 1);
    }
  }
  assert(shown <= stored, `dice stand: ${shown} rolls were shown, and only ${stored} stored`);

  for (const fact of chronicle.facts) {
    for (const event of fact.events.filter((each) => each.type === "steps")) {
      const known = chronicle.stays.get(`${fact.character}/${event.night}`)?.steps[event.from];
      assert(
        !known || overlaps(known.fact, fact),
        `dice stand: write ${fact.index} answers a step that it knew was taken`,
      );
    }
  }
}
