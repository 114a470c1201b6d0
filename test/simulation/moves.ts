import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { answerRequest } from "../../sandbox/dnd5e/group-rest.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import type { KindId } from "../../src/engine/episode/episode.rules.ts";
import type { Values } from "../../src/engine/episode/view.ts";
import type { Ruleset } from "../../src/engine/ruleset/ruleset.rules.ts";
import type { Party } from "../../src/engine/seams.ts";
import type { Leg } from "../../src/features/travel/leg.ts";
import type { Character } from "../../src/platform/dnd5e/documents.ts";
import type { RestLength } from "../../src/platform/dnd5e/rest/recovery.rules.ts";
import { api } from "../support/steps/api.ts";
import { rulesFor, TABLE_ID, type SeatName, type Who } from "./cast.ts";
import { playOn, woundBeast, type Play } from "./play.ts";
import type { Line, Simulation } from "./simulation.ts";

// All that can happen in a history. A user's move starts work in their tab and delivers nothing.

interface Company {
  /** Everyone who can comes along. */
  party?: boolean;
  override?: boolean;
}

function movesAt(simulation: Simulation) {
  const { table, seats } = simulation;
  const module = (seat: SeatName) => simulation.module(seat);

  /** As a button of the module does. */
  const press = (seat: SeatName, who: Who, work: (character: Character) => Promise<unknown>): void => {
    const character = simulation.owned(seat, who);
    if (character) module(seat).attempt(() => work(character));
  };

  const lead = (seat: SeatName, who: Who, { party, override }: Company, work: (party: Party) => Promise<unknown>) => {
    press(seat, who, (leader) => {
      const { findGroup, partyOf } = module(seat);
      return work({ ...partyOf(leader, party ? findGroup(idOf(PARTY)) : undefined), override });
    });
  };

  /** As Foundry, dnd5e or a macro does, whose own failures to write are not the module's to catch. */
  const outside = (seat: SeatName, work: () => unknown): void => {
    if (!seats[seat].online) return;
    (async () => work())().catch((error: Error) => {
      if (!/could not save|does not exist/.test(error.message)) table.errors.push(error);
    });
  };

  const onSheet = (seat: SeatName, who: Who, work: (actor: Actor5e) => unknown): void => {
    const character = simulation.owned(seat, who);
    if (character) outside(seat, () => work(module(seat).formOf(character) as unknown as Actor5e));
  };

  return {
    camp(seat: SeatName, who: Who, way: KindId, company: Company = {}, input: Values = {}) {
      const { begin, requestRest } = module(seat);
      lead(seat, who, company, async (party) => begin((await requestRest(party, way, input)).seen));
    },
    travel(seat: SeatName, who: Who, leg: Leg, company: Company = {}) {
      const { begin, requestTravel } = module(seat);
      lead(seat, who, company, async (party) => begin(await requestTravel(party, leg)));
    },
    /** One of the buttons with which a finished leg or night offers the next. */
    goOn(seat: SeatName, who: Who, index: number) {
      const [seen] = simulation.episodes(seat, who);
      press(seat, who, async () => {
        const { askNext, begin, nextOffers } = module(seat);
        const offers = seen ? nextOffers(seen).filter(({ action }) => action !== "planLeg") : [];
        const offer = offers[index % offers.length];
        if (seen && offer) await begin(await askNext(seen, offer.action));
      });
    },
    rename(seat: SeatName, who: Who, name: string, company: Company = {}) {
      lead(seat, who, company, (party) => {
        const { renameSettlement, standingOf } = module(seat);
        return renameSettlement(party, standingOf(party.leader).settlements.at(-1) ?? "", name);
      });
    },
    startQuest(seat: SeatName, who: Who, company: Company = {}) {
      lead(seat, who, company, (party) => module(seat).startQuest(party, ""));
    },
    endQuest: (seat: SeatName, who: Who, company: Company = {}) => lead(seat, who, company, module(seat).endQuest),
    catchUp: (seat: SeatName, who: Who) => press(seat, who, (character) => module(seat).catchUpOrRefuse(character, {})),
    /** `api.rest`, with a macro that makes the first choice, until it tires of a camp that it cannot pitch. */
    macro(seat: SeatName, who: Who, way: string, { party }: Company = {}) {
      press(seat, who, () => {
        let patience = 30;
        const choose = (choices: string[]) => (patience-- < 0 && choices.includes("end") ? "end" : choices[0]);
        const options = { way, dialog: false, choose };
        return api(seats[seat]).rest(seats[seat].actor(party ? PARTY : who), options);
      });
    },

    closeQuest: (seat: SeatName, who: Who) => press(seat, who, module(seat).closeQuest),
    review(seat: SeatName, who: Who) {
      press(seat, who, (actor) => module(seat).markReviewed(actor, module(seat).recordOf(actor).episodes));
    },
    resetCount: (seat: SeatName, who: Who) => press(seat, who, (actor) => module(seat).correctShortRests(actor, 0)),
    grant: (seat: SeatName, who: Who) => press(seat, who, (actor) => module(seat).grantSettlement(actor, "Highcliff")),

    /** A button on a card. `age` counts back from the character's newest episode. */
    click(seat: SeatName, who: Who, action: string, age = 0, input: Values = {}) {
      const seen = simulation.episodes(seat, who)[age];
      if (!seen) return;
      const { actionsOffered, attempt, press: pressButton } = module(seat);
      if (input.companion ?? actionsOffered(seen).some(({ id }) => id === action)) simulation.taken.add(action);
      const click = () => attempt(() => pressButton(seen, action, input));
      simulation.lastClick.set(seat, click);
      click();
    },
    clickAgain: (seat: SeatName) => simulation.lastClick.get(seat)?.(),
    /** Answers a tab's oldest dialog that has this button. */
    answer(seat: SeatName, button: string) {
      outside(seat, () =>
        seats[seat].dialogs.find(({ spec }) => spec.buttons.some(({ label }) => label === button))?.press(button),
      );
    },
    dismiss: (seat: SeatName) => outside(seat, () => seats[seat].dialogs[0]?.close()),
    /** Fetches what a card shows, as drawing it does. A foe's slate has buttons only from then on. */
    lookAt(seat: SeatName, who: Who, age = 0) {
      const seen = simulation.episodes(seat, who)[age];
      if (seen)
        press(seat, who, async () =>
          module(seat)
            .findCard({ character: idOf(who), episode: seen.episode.id })
            ?.load(),
        );
    },
    endCombat: (seat: SeatName) => outside(seat, () => seats[seat].game.combats.contents[0]?.delete()),
    /** As opening Camp does. */
    repostCard(seat: SeatName, who: Who) {
      const [seen] = simulation.episodes(seat, who);
      const { leader, kind } = seen?.episode.request ?? {};
      if (seen && !leader && kind !== "sheet") press(seat, who, () => module(seat).showCard(seen));
    },

    sheetRest(seat: SeatName, who: Who, type: RestLength, config: { dialog?: boolean; autoHD?: boolean } = {}) {
      onSheet(seat, who, (actor) => actor.initiateRest({ ...config, type }));
    },
    groupRest(seat: SeatName, type: RestLength, autoRest: boolean) {
      outside(seat, () => seats[seat].actor(PARTY).initiateRest({ type, autoRest, dialog: false }));
    },
    answerRequest(seat: SeatName, who: Who) {
      onSheet(seat, who, (actor) => {
        const request = seats[seat].game.messages.contents.findLast(({ type }) => type === "request");
        return request && answerRequest(request, actor);
      });
    },
    play: (seat: SeatName, who: Who, play: Play) => playOn(simulation, seat, who, play),
    woundBeast: (seat: SeatName, damage: number) => woundBeast(simulation, seat, damage),
    transform: (seat: SeatName, who: Who) => onSheet(seat, who, (actor) => actor.transformInto({ name: "Wolf" })),
    revert: (seat: SeatName, who: Who) => onSheet(seat, who, (actor) => actor.revertOriginalForm()),

    editRules(seat: SeatName, edit: Partial<Ruleset>, without?: string) {
      const rules = rulesFor(simulation.setup);
      const terrains = rules.terrains.filter(({ id }) => id !== without);
      outside(seat, () => module(seat).saveRuleset({ ...rules, terrains, ...edit }));
    },
    flushChat: (seat: SeatName) => outside(seat, () => table.flushChat(seats[seat])),
    deleteActor: (seat: SeatName, who: Who) => outside(seat, () => simulation.owned(seat, who)?.delete()),
    deleteTable: (seat: SeatName) => outside(seat, () => seats[seat].game.tables.get(TABLE_ID)?.delete()),

    /** Also how a user who was away arrives. */
    reload: (seat: SeatName) => simulation.open(seat),
    leave: (seat: SeatName) => simulation.close(seat),
    hold: (seat: SeatName, line: Line) => void simulation.held[line].add(seat),
    /** At a tab's next write to a sheet: "up" holds that back, and "down" lets it land unbeknown to the tab. */
    stall: (seat: SeatName, line: Line, after = 0) => void simulation.traps.set(seat, { line, after }),
    release: (seat: SeatName) => simulation.release(seat),
    /** The server fails one of a user's writes, after letting some pass. */
    reject(seat: SeatName, after = 0) {
      let left = after;
      table.world.rejectNextWrite(({ userId, operations }) => {
        // dnd5e ticks off its request cards, and lets a failure there go uncaught.
        const isUncaught = operations.some(({ type, data: [first] }) => type === "ChatMessage" && first?.system);
        return !simulation.closing && !isUncaught && userId === seats[seat].userId && left-- <= 0;
      });
    },
    /** A tab never hears of one write of another's, after hearing of some. */
    miss(seat: SeatName, after = 0) {
      let left = after;
      if (seats[seat].online) seats[seat].connection.missNextWrite(() => !simulation.closing && left-- <= 0);
    },
    skew: (seat: SeatName, milliseconds: number) => table.skew(seats[seat], milliseconds),
    dice: (faces: number, ...results: number[]) => table.dice.fix(faces, results),
    /** Without a number, until nothing is left to deliver. */
    deliver: (rounds?: number) => simulation.deliver(rounds),
    wait: (milliseconds: number) => simulation.wait(milliseconds),
  };
}

type Moves = ReturnType<typeof movesAt>;
export type Move = { [Name in keyof Moves]: [Name, ...Parameters<Moves[Name]>] }[keyof Moves];

/** These wait for the table themselves. */
const TAKE_TIME = ["deliver", "wait", "play", "woundBeast"];
/** These are made in a tab's own instance of the module, so only while it is open. */
const IN_THE_MODULE = ["camp", "travel", "endQuest", "catchUp", "closeQuest", "review"];
const moves = new WeakMap<Simulation, Moves>();

export async function make(simulation: Simulation, move: Move): Promise<void> {
  const [name, ...parameters] = move;
  simulation.played.push(move);
  if (IN_THE_MODULE.includes(name) && !simulation.seats[move[1] as SeatName].online) return;
  if (!moves.has(simulation)) moves.set(simulation, movesAt(simulation));
  const run = moves.get(simulation)?.[name] as (...given: unknown[]) => unknown;
  if (TAKE_TIME.includes(name)) await run(...parameters);
  else await simulation.step(() => run(...parameters));
}
