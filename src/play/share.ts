import { playersOf, speaksFor } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { report } from "../foundry/notices";
import { ledgerOf, readableLedgerOf } from "../foundry/store";
import type { LedgerEvent } from "../rules/ledger-schema";
import { isOpen, progressOf } from "../rules/night";
import { openNight } from "../rules/nights";
import { hasRestedSince, memberOf, shareOf } from "../rules/party";
import type { Obstacle } from "../rules/ways";
import { obstacleToRest } from "./obstacles";
import { campersOf, companionsIn, shareIn, tetherOf } from "./party";
import { currentNight, opening, record } from "./record";
import { takeRest } from "./rest";
import type { Turn } from "./turn";

// A companion's share of a party night is a night of their own, with the same id, on their own actor.

export interface Share {
  state: "waiting" | "ready" | "blocked" | "over" | "restedSince" | "busy" | "unreadable" | "missed";
  obstacle?: Obstacle | undefined;
}

export function shareFor({ character: leader, night }: Turn, companion: Character): Share {
  const ledger = readableLedgerOf(companion);
  const member = memberOf(night, companion.id);
  if (!ledger || !member) return { state: "unreadable" };
  const own = shareIn(night, companion);
  if (own && !isOpen(own)) return { state: "over" };
  if (!own && hasRestedSince(member, ledger.standing)) return { state: "restedSince" };
  if (!own && openNight(ledger, "rest")) return { state: "busy" };

  const request = shareOf(night, leader.id, { settlement: null, limit: 0 });
  if (!request) return { state: isOpen(night) ? "waiting" : "missed" };
  const obstacle = obstacleToRest(
    companion,
    own ?? { id: night.id, at: night.at, user: night.user, request, steps: [] },
  );
  // At the short-rest limit a poor night is still a new day.
  return { state: obstacle && obstacle.cause !== "shortRestLimit" ? "blocked" : "ready", obstacle };
}

export async function takeShare(turn: Turn, companion: Character): Promise<void> {
  const { character: leader, night } = turn;
  if (shareFor(turn, companion).state !== "ready") return;
  const request = shareOf(night, leader.id, tetherOf(companion, campersOf(leader, night)));
  if (
    request &&
    !shareIn(night, companion) &&
    !(await record(companion, [opening(ledgerOf(companion), request, night.id)]))
  )
    return;
  const own = currentNight(companion, night.id);
  if (own) await takeRest({ character: companion, night: own });
}

export async function stayOut({ character: leader, night }: Turn, companion: Character): Promise<void> {
  const own = shareIn(night, companion);
  const nothing = { way: "companion", gives: "long", miles: 0, tether: { settlement: null, limit: 0 } } as const;
  const open = opening(ledgerOf(companion), { ...nothing, approval: "needless", leader: leader.id }, night.id);
  const end: LedgerEvent = { type: "steps", night: night.id, from: own?.steps.length ?? 0, steps: [{ type: "end" }] };
  await record(companion, own ? [end] : [open, end]);
}

/** One at a time, as dnd5e's rest has to be, and one that fails stops nobody else. */
export async function restCompanions(turn: Turn, companions: Character[]): Promise<void> {
  for (const companion of companions) await takeShare(turn, companion).catch(report);
}

/** Those played by whoever plays the leader. The list comes from a player, so a GM's click must not reach any others. */
export async function restOwnCompanions(turn: Turn): Promise<void> {
  const { character: leader, night } = turn;
  const long = progressOf(night).gives === "long";
  const isOwn = (companion: Character): boolean => {
    if (!game.user.isGM) return companion.isOwner;
    if (playersOf(leader).length === 0) return playersOf(companion).length === 0;
    return long && speaksFor(leader, companion);
  };
  await restCompanions(turn, companionsIn(night).filter(isOwn));
}
