import { showRoll } from "../foundry/dice";
import type { LedgerEvent } from "../rules/ledger-schema";
import { progressOf, withStep } from "../rules/night";
import type { Claim } from "../rules/night-schema";
import { refreshCardText } from "./card-text";
import { newClaim } from "./claim";
import { automaticMove, search, type Move } from "./moves";
import { currentNight, record } from "./record";
import { once } from "./once";
import { restsByItself, takeRest } from "./rest";
import { restOwnCompanions } from "./share";
import { isPlaying, secrecyIn, type Turn } from "./turn";

/** Runs a night that has just been opened, as far as it goes by itself. */
export async function begin(turn: Turn | undefined): Promise<void> {
  if (turn) await play(turn, () => advance(turn));
}

/** Does one click's work on a night, one at a time in each `lane`, then brings the card's stored text up to date. */
export function play({ character, night }: Turn, work: () => Promise<unknown>, lane = ""): Promise<void> {
  return once(character.id + night.id + lane, () => work().finally(() => void refreshCardText(character, night.id)));
}

/** Makes a move, then runs the night on until someone has to choose. The oracle's dice are stored with the move. */
export async function advance(turn: Turn, first?: Move): Promise<void> {
  const moves: Move[] = [];
  let draft = turn;
  for (let move = first ?? (await automaticMove(draft)); move; move = await automaticMove(draft)) {
    const night = withStep(draft.night, move.step);
    if (!night) return;
    moves.push(move);
    draft = { ...draft, night: { ...night, terms: move.terms ?? night.terms } };
    // A table may be slow to load, and the dice so far must not wait on it to count.
    if (progressOf(night).need === "draw") break;
  }

  // Claiming the rest in the same write saves one.
  const claim = moves.length > 0 && restsByItself(draft) ? newClaim() : undefined;
  if (moves.length > 0 && !(await store(turn, draft, moves, claim))) return;
  const night = currentNight(turn.character, turn.night.id);
  if (night?.steps.length === draft.night.steps.length) await runOn({ ...turn, night }, claim);
}

async function store(
  { character, night }: Turn,
  draft: Turn,
  moves: Move[],
  claim: Claim | undefined,
): Promise<boolean> {
  const { terms } = draft.night;
  const steps = moves.map(({ step }) => step);
  const events: LedgerEvent[] = [
    { type: "steps", night: night.id, from: night.steps.length, steps, ...(terms !== night.terms && { terms }) },
    ...(claim ? [{ type: "claim" as const, night: night.id, claim }] : []),
  ];
  if (!(await record(character, events))) return false;

  for (const { step, rolls = [] } of moves) {
    for (const roll of rolls) showRoll(roll, "secret" in step ? step.secret : secrecyIn(draft));
    if (step.type !== "draw" || night.request.way !== "campsite") continue;
    const { type, ...drawn } = structuredClone(step);
    Hooks.callAll("make-camp.disturbance", character, { night: night.id, ...drawn });
  }
  return true;
}

async function runOn(turn: Turn, claim: Claim | undefined): Promise<void> {
  const { need } = progressOf(turn.night);
  if (need === "draw") await advance(turn);
  else if (need === "search" && isPlaying(turn)) {
    const move = await search(turn);
    if (move) await advance(turn, move);
  } else if (need === "rest") {
    try {
      if (restsByItself(turn)) await takeRest(turn, claim);
    } finally {
      await restOwnCompanions(turn);
    }
  }
}
