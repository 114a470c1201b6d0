import assert from "node:assert/strict";
import { isOpen } from "../../src/rules/night.ts";
import { CHARACTERS, SEATS, type SeatName, type Setup } from "./cast.ts";
import { Chronicle } from "./chronicle.ts";
import { buttonsOf } from "./deeds.ts";
import { play, type Move } from "./moves.ts";
import * as rests from "./rest-invariants.ts";
import * as rules from "./rule-invariants.ts";
import { Simulation } from "./simulation.ts";

const LONGER_THAN_A_LEASE = 6000;

export interface Outcome {
  simulation: Simulation;
  chronicle: Chronicle;
}

/** Plays a history, brings it to an end and checks every invariant. A failure lists the moves, ready for a test. */
export async function judge(setup: Setup, history: (simulation: Simulation) => Iterable<Move>): Promise<Outcome> {
  const simulation = await Simulation.start(setup);
  let moves = simulation.played;
  try {
    for (const move of history(simulation)) await play(simulation, move);
    moves = [...moves];
    await calmDown(simulation);
    everyoneAgrees(simulation);
    await closeEveryNight(simulation);
    return { simulation, chronicle: check(simulation) };
  } catch (cause) {
    const listed = [setup, ...moves].map((line) => `${JSON.stringify(line)},`).join("\n");
    throw new Error(`${String(cause)}\n${listed}`, { cause });
  }
}

function check({ witness, table, setup, abandoned }: Simulation): Chronicle {
  assert.deepEqual(table.world.refused, [], "permissions: a client tried a write that it may not make");
  const chronicle = new Chronicle(witness.facts);
  rests.oneRestANight(chronicle, witness.completed);
  rests.onePayment(chronicle);
  rests.everyRestIsWhole(chronicle, abandoned);
  rests.nothingRecoveredTwice(chronicle);
  rests.clockMovesOnce(chronicle);
  rules.shortRestLimit(chronicle, table.world.data);
  rules.oneFreeRest(chronicle);
  rules.nothingWithoutApproval(chronicle, setup);
  rules.noDieRolledAgain(chronicle, table.dice.rolled, witness.shown);
  return chronicle;
}

/** Every line comes back, and every dialog is closed. */
async function calmDown(simulation: Simulation): Promise<void> {
  const { seats } = simulation;
  simulation.closing = true;
  for (const seat of SEATS) simulation.release(seat);
  for (let asking: SeatName | undefined = "gm"; asking;) {
    await play(simulation, ["dismiss", asking]);
    await simulation.deliver();
    await simulation.wait(LONGER_THAN_A_LEASE);
    asking = SEATS.find((seat) => seats[seat].online && seats[seat].dialogs.length > 0);
  }
}

/** Tabs that lived through the history agree with one that has just loaded, and the newest cards can be drawn. */
function everyoneAgrees(simulation: Simulation): void {
  simulation.open("gm2");
  const states = SEATS.filter((seat) => simulation.seats[seat].online).map((seat) => {
    const { cardView, ledgerOf } = simulation.module(seat);
    return CHARACTERS.map((who) => {
      const [turn] = simulation.turns(seat, who);
      if (turn && seat === "player1") cardView(turn, {});
      return turn && JSON.stringify([ledgerOf(turn.character), turn.character._source.system]);
    });
  });
  for (const state of states) assert.deepEqual(state, states[0], "one state: two tabs disagree");
}

/** An owner finishes each rest that has begun to be written, and ends whatever else is open. */
async function closeEveryNight(simulation: Simulation): Promise<void> {
  for (const who of CHARACTERS) {
    const player = SEATS.find((seat) => simulation.owned(seat, who) && !simulation.seats[seat].game.user.isGM);
    const seat = player ?? "gm2";
    for (const { night } of simulation.turns(seat, who).filter((turn) => isOpen(turn.night))) {
      const age = simulation.turns(seat, who).findIndex((turn) => turn.night.id === night.id);
      const offered = buttonsOf(simulation, seat, who).filter((button) => button[4] === age);
      const wanted = night.rest?.stage === "applying" ? ["rest"] : ["end", "deny"];
      const button = offered.find(([, , , action]) => wanted.includes(action));
      if (button) await play(simulation, button);
      await simulation.deliver();
      await simulation.wait(LONGER_THAN_A_LEASE);
    }
    const stuck = simulation.turns(seat, who).find(({ night }) => isOpen(night));
    assert(!stuck, `never stuck: ${who} cannot finish or end ${JSON.stringify(stuck?.night)}`);
  }
}

/** Judges a history that is written out, and gives the ranger as it leaves her. */
export async function replay(setup: Partial<Setup>, moves: Move[]) {
  const usual = { foundry: 14, policy: "never", playersMayRest: true, twoTabs: "player1", seed: 1 } as const;
  const { simulation, chronicle } = await judge({ ...usual, ...setup }, () => moves);
  const wren = simulation.owned("gm2", "Wren");
  assert(wren);
  return { simulation, chronicle, wren, ledger: simulation.module("gm2").ledgerOf(wren) };
}
