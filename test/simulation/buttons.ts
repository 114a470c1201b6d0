// Finds the buttons that the module's own views offer a user, by their actions and never by their labels.
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import type { EpisodeRef, Field, Offer, Values } from "../../src/engine/episode/view.ts";
import type { UserMove } from "./moves.ts";
import type { Name, SeatName } from "./setup.ts";
import type { Simulation } from "./simulation.ts";

/** These only open another window, or copy text. */
const IGNORED = ["ledger", "recap", "travel", "planLeg"];
/** The parts of a view whose buttons have handlers of their own. */
const IGNORED_PARTS = ["tools", "panels"];

export interface Button {
  action: string;
  fields: Field[];
  /** The click, with what the user has entered. */
  move(entered?: Values): UserMove;
}

function offersIn(view: unknown): Offer[] {
  if (typeof view !== "object" || view === null) return [];
  if (!("action" in view)) {
    return Object.entries(view).flatMap(([part, value]) => (IGNORED_PARTS.includes(part) ? [] : offersIn(value)));
  }
  const offer = view as Offer;
  return offer.closed || offer.locked || IGNORED.includes(offer.action) ? [] : [offer];
}

function buttonsIn(view: unknown, moveFor: (action: string, values: Values) => UserMove): Button[] {
  return offersIn(view).map(({ action, fields = [], companion }) => ({
    action,
    fields,
    move: (entered) => moveFor(action, { ...entered, ...(companion && { companion }) }),
  }));
}

export function cardButtons(simulation: Simulation, seat: SeatName, ref: EpisodeRef): Button[] {
  const { findCard, recordOf, attempt } = simulation.module(seat);
  const name = simulation.names.find((each) => idOf(each) === ref.character);
  const character = name && simulation.character(seat, name);
  const card = findCard(ref);
  if (!character || !card) return [];
  // Some buttons appear only once the card has loaded its foes.
  attempt(() => card.load());
  const age = recordOf(character)
    .episodes.toReversed()
    .findIndex(({ id }) => id === ref.episode);
  return buttonsIn(card.view({}), (action, values) => ["card", seat, name, age, action, values]);
}

/** `values` are the window's own fields, such as who comes along. */
export function campButtons(
  simulation: Simulation,
  seat: SeatName,
  name: Name | typeof PARTY,
  values: Values,
): Button[] {
  const { campSubject, campView, orProblem } = simulation.module(seat);
  const actor = name === PARTY ? simulation.seats[seat].actor(PARTY) : simulation.owned(seat, name);
  const view = actor?.isOwner && orProblem(() => campView(campSubject(actor as never), values));
  return buttonsIn(view, (action, entered) => ["camp", seat, name, action, { ...values, ...entered }]);
}

export function setOutButton(simulation: Simulation, seat: SeatName, name: Name, values: Values): Button | undefined {
  const { currentParty, orProblem, travelView } = simulation.module(seat);
  const character = simulation.owned(seat, name);
  const view = character && orProblem(() => travelView(currentParty(character, values), values));
  const buttons = buttonsIn(view, (_action, entered) => ["setOut", seat, name, { ...values, ...entered }]);
  return buttons.find(({ action }) => action === "setOut");
}

/** The cards that a character's Camp shows: what they have open, and what they are owed. */
export function cardsInCamp(simulation: Simulation, seat: SeatName, name: Name): EpisodeRef[] {
  const character = simulation.owned(seat, name);
  const shown = character ? simulation.module(seat).inProgress(character) : [];
  return shown.map((seen) => ({ character: seen.character.id, episode: seen.episode.id }));
}

/** The newest cards in a tab's chat, newest first. */
export function cardsInChat(simulation: Simulation, seat: SeatName, count: number): EpisodeRef[] {
  const refs = simulation.seats[seat].game.messages.contents.flatMap(({ id, flags }) => {
    const character = flags["make-camp"]?.character as string | undefined;
    return character ? [{ character, episode: id }] : [];
  });
  return refs.slice(-count).reverse();
}
