import type { LedgerEvent } from "../../src/rules/ledger-schema.ts";
import type { Step } from "../../src/rules/night-schema.ts";
import { overlaps, type Chronicle, type Rest } from "./chronicle.ts";
import { repeatedRests } from "./rest-invariants.ts";

// A simulation that never gets anywhere would pass too. These are the places that it has to reach.

type Test = (chronicle: Chronicle) => boolean;

const rest =
  (test: (rest: Rest) => unknown): Test =>
  ({ rests }) =>
    rests.some(test);
const event =
  (test: (event: LedgerEvent) => unknown): Test =>
  ({ facts }) =>
    facts.some(({ events }) => events.some(test));
const step =
  (test: (step: Step) => unknown): Test =>
  ({ stays }) =>
    [...stays.values()].some(({ steps }) => steps.some((stood) => test(stood.step)));

/** Each with the least share of histories, in percent, that must reach it. */
export const MILESTONES: Record<string, [percent: number, reached: Test]> = {
  "a long rest": [60, rest(({ kind }) => kind === "long")],
  "a short rest": [35, rest(({ kind }) => kind === "short")],
  "a hit die": [15, rest(({ kind }) => kind === "hitDie")],
  "a payment": [40, rest(({ stay }) => stay.request.way === "inn")],
  "a free rest": [20, rest(({ stay }) => stay.request.way === "free")],
  "a rest outdoors": [12, rest(({ stay }) => stay.request.way === "campsite")],
  "a party share": [20, rest(({ stay }) => stay.request.leader)],
  "a wild shape's rest": [1, rest(({ actor, character }) => actor !== character)],
  "an answered rest request": [8, event(({ type }) => type === "answer")],
  "a disturbance": [6, step((each) => each.type === "draw" && each.table === "wakes")],
  "an approval": [35, step(({ type }) => type === "approve")],
  "a denial": [3, step(({ type }) => type === "deny")],
  "going ahead without the GM": [2, step(({ type }) => type === "goAhead")],
  "a settlement found": [0.4, step(({ type }) => type === "name")],
  "a request to end a quest": [1, event((each) => each.type === "open" && each.request.way === "quest")],
  "an undo": [8, event((each) => each.type === "undo" && each.stage === "done")],
  "the clock moved": [5, event((each) => each.type === "clock" && each.set)],
  "a claim taken over": [10, event((each) => each.type === "claim" && each.replaces)],
  "a cut-off rest finished": [10, event((each) => each.type === "finished" && !each.recovery)],
  "a snapshot": [
    60,
    ({ facts }) =>
      facts.some(({ character, operations }) => character && JSON.stringify(operations).includes('"snapshots"')),
  ],
  "two writes that crossed": [
    35,
    ({ facts }) =>
      facts.some(
        (fact) =>
          fact.character &&
          facts
            .slice(fact.seen, fact.index)
            .some((other) => other.character === fact.character && other.tab !== fact.tab && overlaps(other, fact)),
      ),
  ],
  "a rest that landed twice": [2, (chronicle) => repeatedRests(chronicle).length > 0],
};
