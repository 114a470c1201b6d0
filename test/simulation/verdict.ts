import assert from "node:assert/strict";
import { idOf } from "../../sandbox/seed/documents.ts";
import { isOpen } from "../../src/engine/episode/episode.rules.ts";
import { SEATS, type SeatName, type Setup, type Who } from "./cast.ts";
import { Chronicle } from "./chronicle.ts";
import { buttonsOf } from "./deeds.ts";
import type { History } from "./histories.ts";
import { make, type Move } from "./moves.ts";
import * as records from "./record-invariants.ts";
import * as rules from "./rule-invariants.ts";
import { everySheetAddsUp } from "./sheet-invariants.ts";
import { sheetOf } from "./sheet.ts";
import { Simulation } from "./simulation.ts";
import { actorIn } from "./witness.ts";

const LONGER_THAN_A_LEASE = 6000;
const MOST_CLICKS_TO_CLOSE = 30;

export interface Outcome {
  simulation: Simulation;
  chronicle: Chronicle;
}

/** A history in which an invariant failed, with its moves ready for a test. */
export class Failure extends Error {
  constructor(
    readonly setup: Setup,
    readonly moves: Move[],
    override readonly cause: Error,
  ) {
    super([cause.message, ...[setup, ...moves].map((line) => `${JSON.stringify(line)},`)].join("\n"));
  }
}

/** Plays a history, brings it to an end and checks every invariant. */
export async function judge({ setup, moves: history }: History): Promise<Outcome> {
  const simulation = await Simulation.start(setup);
  let moves = simulation.played;
  try {
    for (const move of history(simulation)) await make(simulation, move);
    moves = [...moves];
    await calmDown(simulation);
    for (const who of simulation.cast) await closeEpisodesOf(simulation, who);
    for (const who of simulation.cast) await takeWhatIsOwed(simulation, who);
    return { simulation, chronicle: check(simulation) };
  } catch (cause) {
    throw new Failure(setup, moves, cause as Error);
  }
}

function check(simulation: Simulation): Chronicle {
  const { witness, table, setup, cast } = simulation;
  assert.deepEqual(table.world.refused, [], "permissions: a client tried a write that it may not make");
  const chronicle = new Chronicle(witness, cast.map(idOf));
  // A wild shape whose character has been deleted is a character of its own from then on.
  const { Actor: actors } = table.world.data;
  const orphans = actors.filter(
    ({ flags }) => flags?.dnd5e?.originalActor && !actorIn(table.world.data, flags.dnd5e.originalActor),
  );
  everySheetAddsUp(
    orphans.length > 0 ? new Chronicle(witness, [...cast.map(idOf), ...orphans.map(({ _id }) => _id)]) : chronicle,
  );
  records.noEpisodeVanishes(chronicle);
  records.everyDenialStays(chronicle);
  records.noShareIsLost(chronicle);
  records.diceStand(chronicle, table.dice.rolled);
  records.clockOnlyAdvances(chronicle);
  rules.limitsHold(chronicle);
  rules.innsCostTheirPrice(chronicle);
  rules.everyNightHasOneMeal(chronicle, setup);
  rules.storesAreEatenOnce(chronicle);
  rules.nothingWithoutApproval(chronicle, setup);
  everyoneAgrees(simulation, chronicle);
  return chronicle;
}

/** Every line comes back, every dialog is closed, and a tab that has missed something reloads. */
async function calmDown(simulation: Simulation): Promise<void> {
  const { seats } = simulation;
  simulation.closing = true;
  for (const seat of SEATS) simulation.release(seat);
  for (let asking: SeatName | undefined = "gm"; asking;) {
    await carryOut(simulation, ["dismiss", asking]);
    asking = simulation.online.find((seat) => seats[seat].dialogs.length > 0);
  }
  const stale = simulation.online.filter((seat) => seats[seat].connection.missed.length > 0);
  for (const seat of stale) await carryOut(simulation, ["reload", seat]);
}

async function carryOut(simulation: Simulation, move: Move): Promise<void> {
  await make(simulation, move);
  await simulation.deliver();
  await simulation.wait(LONGER_THAN_A_LEASE);
}

/** A player of the character, or else a GM, who comes back for it if need be. */
async function ownerOf(simulation: Simulation, who: Who): Promise<SeatName | undefined> {
  if (!actorIn(simulation.table.world.data, idOf(who))) return undefined;
  const owner = SEATS.find((seat) => simulation.owned(seat, who));
  if (!owner) await carryOut(simulation, ["reload", "gm"]);
  return owner ?? "gm";
}

/** An owner finishes each rest that has begun to be written, and ends whatever else is open. */
async function closeEpisodesOf(simulation: Simulation, who: Who): Promise<void> {
  const seat = await ownerOf(simulation, who);
  for (let clicks = 0; seat; clicks++) {
    const episodes = simulation.episodes(seat, who).map(({ episode }) => episode);
    const age = episodes.findLastIndex(isOpen);
    if (age < 0) return;
    const wanted = episodes[age]?.progress.need === "finish" ? ["rest"] : ["end", "deny"];
    const button = buttonsOf(simulation, seat, who, 0).find(([, , , id, at]) => at === age && wanted.includes(id));
    assert(button && clicks < MOST_CLICKS_TO_CLOSE, `never stuck: ${who} cannot end ${JSON.stringify(episodes[age])}`);
    await carryOut(simulation, button);
  }
}

/** A companion catches up, and stays out of what they cannot have. */
async function takeWhatIsOwed(simulation: Simulation, who: Who): Promise<void> {
  const seat = await ownerOf(simulation, who);
  const character = seat && simulation.owned(seat, who);
  if (!seat || !character) return;
  const { owedTo, look, act } = simulation.module(seat);
  const { dialogs } = simulation.seats[seat];
  for (let clicks = 0; owedTo(character).length > 0; clicks++) {
    assert(clicks < MOST_CLICKS_TO_CLOSE, `never stuck: ${who} cannot catch up`);
    await carryOut(simulation, ["catchUp", seat, who]);
    while (dialogs[0]) await carryOut(simulation, ["answer", seat, dialogs[0].spec.kind === "rest" ? "Rest" : "Yes"]);
    const [led] = owedTo(character);
    const seen = led && look(led.leader, led.episode.id);
    if (seen) await simulation.step(() => void act(seen, "stayOut", { companion: character.id }));
    await simulation.deliver();
  }
}

/** Every tab shows what the server holds, and can draw the newest cards. */
function everyoneAgrees(simulation: Simulation, chronicle: Chronicle): void {
  const end = chronicle.worldAt();
  for (const who of simulation.cast.filter((each) => actorIn(end, idOf(each)))) {
    const stored = JSON.stringify(chronicle.record(end, idOf(who)));
    for (const [index, seat] of simulation.online.entries()) {
      const { cardView, recordOf } = simulation.module(seat);
      const [seen] = simulation.episodes(seat, who);
      if (!seen) continue;
      assert(JSON.stringify(recordOf(seen.character)) === stored, `one state: ${seat} disagrees about ${who}`);
      if (index === 0) cardView(seen, {});
    }
  }
}

const USUAL: Setup = {
  foundry: 14,
  policy: "never",
  playersMayRest: true,
  twoTabs: "player1",
  provisions: false,
  size: 3,
  absent: [],
  seed: 1,
};

/** Judges a history that is written out, and gives the ranger's sheet and record as it leaves them. */
export async function replay(setup: Partial<Setup>, moves: Move[]) {
  const { simulation, chronicle } = await judge({ setup: { ...USUAL, ...setup }, moves: () => moves });
  const end = chronicle.worldAt();
  const ranger = actorIn(end, idOf("Wren"));
  return { simulation, chronicle, wren: ranger && sheetOf(ranger), record: chronicle.record(end, idOf("Wren")) };
}
