// A simulation that gets nowhere would pass too, so a run must also show that each of these really happened.
import { RULEBOOK } from "../../src/features/index.ts";
import { lastStep, type Episode } from "../../src/engine/episode/episode.rules.ts";
import { actorIn, eventsIn, reaching, type RecordChange, type Write } from "./log.ts";
import type { Move } from "./moves.ts";
import { OTHER_MODULES } from "./other-modules.ts";
import { sheetOf } from "./sheet.ts";
import type { Simulation } from "./simulation.ts";

/** Each with the least percentage of histories in which it must happen. */
const TARGETS: Record<string, number> = {
  "a long rest": 40,
  "a short rest": 25,
  "a payment": 10,
  "a companion's rest": 30,
  "a companion's late rest": 5,
  "a skipped rest": 5,
  "a member too poor for the inn": 0,
  "a member at 0 hit points": 2,
  "a dead member carried": 0,
  "a member who joins from elsewhere": 2,
  "a rest whose leader was deleted": 0,
  "a wild shape's rest": 0,
  "a meal from the group's items": 2,
  "a request that joined another": 1,
  "a rest finished by another tab": 1,
  "a notice that asks for a reload": 10,
  "doubleClick during a write": 10,
  "competitor during a write": 25,
  "reload during a write": 10,
  "drop during a write": 10,
  "gift during a write": 5,
};

const MOVES = `camp card setOut rename clickAgain answer dismiss macro sheetRest groupRest answerRequest play die transform
  revert joinGroup leaveGroup deleteActor closeQuest resetShortRests grantSettlement editRules clearChat closeTab drop load`;
const ACTIONS =
  "approve deny goAhead rest end restAll review clock undo takeShare skip goOn putBack catchUp nextLeg campHere";
const EVENTS = "hitDie hurt lease release undo undoForAll putBack";

/** Each of these must happen once. They include every kind that a feature lists, also one that is added later. */
const ONCE = [
  ...MOVES.split(/\s+/).map((kind) => `move ${kind}`),
  ...ACTIONS.split(" ").map((action) => `action ${action}`),
  ...EVENTS.split(" ").map((type) => `event ${type}`),
  ...RULEBOOK.kinds.map(({ id }) => `kind ${id}`),
  ...Object.keys(OTHER_MODULES).map((name) => `a rest with ${name}`),
];

/** A smaller run is held only to what is common. */
const FULL_RUN = 5000;
const COMMON_PERCENT = 10;

/** `counts` says in how many histories each thing happened. */
export function missedTargets(counts: Record<string, number>, histories: number): string[] {
  return Object.entries({ ...Object.fromEntries(ONCE.map((name) => [name, 0])), ...TARGETS })
    .filter(([, percent]) => histories >= FULL_RUN || percent >= COMMON_PERCENT)
    .filter(([name, percent]) => (counts[name] ?? 0) < Math.max(1, (histories * percent) / 100))
    .map(([name]) => `${name}: ${counts[name] ?? 0} of ${histories}`);
}

export function noteMove(simulation: Simulation, move: Move): void {
  const { reached } = simulation;
  reached.add(`move ${move[0]}`);
  if (move[0] === "camp") reached.add(`action ${move[3]}`);
  if (move[0] === "card") reached.add(`action ${move[4]}`);
  if (move[0] === "load" && simulation.askedToReload.has(move[1])) {
    reached.add("a notice that asks for a reload");
  }
}

export function noteWrite(simulation: Simulation, write: Write): void {
  for (const change of write.changes) {
    const names = [
      ...eventsIn(change).map(({ type }) => `event ${type}`),
      ...reaching("opened", change).flatMap((episode) => inRequest(write, episode)),
      ...reaching("rested", change).flatMap((episode) => inRest(simulation, write, change, episode)),
      ...trueOnes({
        "a request that joined another": change.after.episodes.some(
          ({ steps }) => lastStep(steps, "end")?.cause === "joined",
        ),
        "a rest finished by another tab": eventsIn(change).some((event) => event.type === "lease" && event.replaces),
      }),
    ];
    for (const name of names) simulation.reached.add(name);
  }
}

function inRequest({ after }: Write, { request: { kind, members = [], joiners = [] } }: Episode): string[] {
  const sheets = members.flatMap(({ id }) => actorIn(after, id) ?? []).map(sheetOf);
  return trueOnes({
    [`kind ${kind}`]: true,
    "a member too poor for the inn": kind === "inn" && sheets.some(({ copper }) => copper < 200),
    "a member at 0 hit points": sheets.some(({ hitPoints }) => hitPoints === 0),
    "a dead member carried": members.some(({ carried }) => carried),
    "a member who joins from elsewhere": joiners.some(({ jumped }) => jumped),
  });
}

function inRest({ setup }: Simulation, { after }: Write, { character }: RecordChange, episode: Episode): string[] {
  const { request, rest, steps, recovery } = episode;
  return trueOnes({
    [`a ${rest?.length} rest`]: rest?.length !== "none",
    "a payment": rest?.paid,
    "a companion's rest": request.leader,
    "a companion's late rest": lastStep(steps, "caughtUp"),
    "a skipped rest": lastStep(steps, "skip"),
    "a rest whose leader was deleted": request.leader && !actorIn(after, request.leader),
    "a wild shape's rest": !recovery?.actor.endsWith(character),
    "a meal from the group's items": lastStep(steps, "meal")?.drawn,
    ...Object.fromEntries(setup.otherModules.map((name) => [`a rest with ${name}`, true])),
  });
}

function trueOnes(facts: Record<string, unknown>): string[] {
  return Object.keys(facts).filter((name) => facts[name]);
}
