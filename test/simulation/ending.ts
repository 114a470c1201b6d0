// The end of every history, which shows that nobody is left with no way to go on.
import assert from "node:assert/strict";
import { idOf } from "../../sandbox/seed/documents.ts";
import { campButtons, cardButtons, cardsInCamp } from "./buttons.ts";
import { actorIn, episodeIn } from "./log.ts";
import type { Move } from "./moves.ts";
import type { Name, SeatName } from "./setup.ts";
import type { Simulation } from "./simulation.ts";

/** The actions that close something, in the order in which they are tried. */
const CLOSING = ["takeOver", "takeShare", "catchUp", "rest", "end", "skip", "deny", "carryOn", "goAhead", "goOn"];
const MOST_CLICKS = 40;
/** Longer than any lease, and than the wait for a GM. */
const PATIENCE = 11 * 60_000;

/** Each character's owner takes what they are owed and closes what is open, with the buttons that they are offered. */
export function* closeEverything(simulation: Simulation): Generator<Move> {
  for (const seat of simulation.online) yield ["reconnect", seat];
  yield ["wait", PATIENCE];
  for (const seat of simulation.online) {
    // Any other tab has to work as it is.
    if (simulation.askedToReload.has(seat)) yield* [["load", seat], ["deliver"]] as Move[];
    while (simulation.seats[seat].dialogs.length > 0) yield* [["dismiss", seat], ["deliver"]] as Move[];
  }
  for (const name of existing(simulation)) {
    if (!ownerOf(simulation, name)) yield* [["load", "gm"], ["deliver"]] as Move[];
  }
  for (let clicks = 0; ; clicks++) {
    const waiting = existing(simulation).filter((name) => isWaiting(simulation, name));
    if (waiting.length === 0) return;
    assert(clicks < MOST_CLICKS, `no way to go on: for ${waiting.join(", ")}`);
    for (const name of waiting) yield* closeSomething(simulation, name, clicks);
  }
}

/** With nothing open or owed, a character who is on their feet can start another night. */
export function* startAnotherNight(simulation: Simulation): Generator<Move> {
  const name = existing(simulation).find((each) => {
    const { system, statuses } = simulation.owned(ownerOf(simulation, each) as SeatName, each)!;
    return system.attributes.hp.value > 0 && !statuses.has("dead");
  });
  if (!name) return;
  const seat = ownerOf(simulation, name) as SeatName;
  const newest = () => simulation.log.record(idOf(name))?.episodes.at(-1);
  const before = newest()?.id;
  yield* [["camp", seat, name, "campsite"], ["deliver"]] as Move[];
  const told = simulation.seats[seat].tab.client.notifications.shown.at(-1)?.html;
  assert(newest()?.id !== before && newest()?.request.kind === "campsite", `no new night: ${name} is told "${told}"`);
}

function existing(simulation: Simulation): Name[] {
  return simulation.names.filter((name) => actorIn(simulation.log.world(), idOf(name)));
}

/** A player if one is online, since a GM may be away for days. */
function ownerOf(simulation: Simulation, name: Name): SeatName | undefined {
  return simulation.online.find((seat) => simulation.owned(seat, name));
}

function isWaiting(simulation: Simulation, name: Name): boolean {
  const seat = ownerOf(simulation, name) as SeatName;
  const owed = simulation.module(seat).owedRests(simulation.owned(seat, name)!);
  return owed.length + cardsInCamp(simulation, seat, name).length > 0;
}

function* closeSomething(simulation: Simulation, name: Name, attempt: number): Generator<Move> {
  const owner = ownerOf(simulation, name) as SeatName;
  const cards = cardsInCamp(simulation, owner, name);
  // A fight that a GM has started is the GM's to end.
  const isFight = cards.some(({ character, episode }) =>
    episodeIn(simulation.log.record(character), episode)?.steps.some(({ type }) => type === "fight"),
  );
  const seat = isFight ? "gm" : owner;
  if (!simulation.seats[seat].online) yield* [["load", seat], ["deliver"]] as Move[];
  const onCards = cards.flatMap((card) => cardButtons(simulation, seat, card));
  const offered =
    onCards.length > 0 && attempt < 2 ? onCards : [...onCards, ...campButtons(simulation, seat, name, {})];
  const buttons = CLOSING.flatMap((action) => offered.filter((button) => button.action === action));
  if (buttons.length > 0) yield buttons[attempt % buttons.length].move();
  yield ["wait", PATIENCE];
  const { dialogs } = simulation.seats[seat];
  for (let answers = 0; dialogs.length > 0; answers++) {
    assert(answers < MOST_CLICKS, `no way to go on: ${name} is asked for ever`);
    const accepting = dialogs[0].spec.buttons.find(({ label }) => ["Yes", "Rest"].includes(label));
    yield* [accepting ? ["answer", seat, accepting.label] : ["dismiss", seat], ["wait", PATIENCE]] as Move[];
  }
}
