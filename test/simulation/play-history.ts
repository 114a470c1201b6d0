import { PARTY_CHECKS } from "./checks/party.ts";
import { RECORD_CHECKS } from "./checks/record.ts";
import { RULE_CHECKS } from "./checks/rules.ts";
import { SHEET_CHECKS } from "./checks/sheets.ts";
import { noteMove, noteWrite } from "./coverage.ts";
import { closeEverything, startAnotherNight } from "./ending.ts";
import type { History } from "./histories.ts";
import type { Write } from "./log.ts";
import { makeMove, type Move } from "./moves.ts";
import type { Setup } from "./setup.ts";
import { Simulation } from "./simulation.ts";

/** Follows one history, and throws an error that starts with its name and a colon. */
export type Check = (simulation: Simulation) => {
  onWrite?(write: Write): void;
  /** Called whenever no message is on its way. */
  onIdle?(): void;
  /** Called once nothing is open or owed. */
  onEnd?(): void;
};

const CHECKS: Check[] = [...RECORD_CHECKS, ...RULE_CHECKS, ...PARTY_CHECKS, ...SHEET_CHECKS];

/** A history in which a check failed. Its message has the setup and the moves. */
export class Failure extends Error {
  constructor(
    readonly setup: Setup,
    readonly moves: Move[],
    override readonly cause: Error,
  ) {
    super([cause.message, ...[setup, ...moves].map((line) => JSON.stringify(line))].join("\n"));
  }
}

/** Plays a history and its ending under every check. */
export async function playHistory({ setup, moves }: History): Promise<Simulation> {
  const simulation = await Simulation.start(setup);
  const { writes } = simulation.log;
  const checks = CHECKS.map((check) => check(simulation));
  const played: Move[] = [];
  let [checked, checkedWhenIdle] = [0, 0];

  async function play(move: Move): Promise<void> {
    await makeMove(simulation, move);
    for (; checked < writes.length; checked++) {
      noteWrite(simulation, writes[checked]);
      for (const check of checks) check.onWrite?.(writes[checked]);
    }
    if (checkedWhenIdle === checked || !simulation.isIdle) return;
    checkedWhenIdle = checked;
    for (const check of checks) check.onIdle?.();
  }

  try {
    for (const move of moves(simulation)) {
      played.push(move);
      noteMove(simulation, move);
      await play(move);
    }
    for (const move of closeEverything(simulation)) await play(move);
    for (const check of checks) check.onEnd?.();
    for (const move of startAnotherNight(simulation)) await play(move);
    return simulation;
  } catch (cause) {
    throw new Failure(setup, played, cause as Error);
  }
}
