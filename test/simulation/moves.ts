import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { answerRequest } from "../../sandbox/dnd5e/group-rest.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import type { Character } from "../../src/foundry/dnd5e.ts";
import type { Action, ShareAction } from "../../src/play/actions.ts";
import type { Leg } from "../../src/play/travel.ts";
import type { RestKind } from "../../src/rules/night-schema.ts";
import type { Ruleset } from "../../src/rules/ruleset.ts";
import type { RestWay } from "../../src/rules/ways.ts";
import { RULES, TABLE_ID, type SeatName, type Who } from "./cast.ts";
import type { Simulation } from "./simulation.ts";

// All that can happen in a history. A user's move starts work in their tab and delivers nothing.

interface CampOptions {
  party?: boolean;
  terrain?: string;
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

  /** As Foundry or dnd5e does, whose own failures to write are not the module's to catch. */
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
    camp(seat: SeatName, who: Who, way: RestWay, { party, ...choice }: CampOptions = {}) {
      press(seat, who, async (character) => {
        const { begin, requestRest, findGroup } = module(seat);
        const group = party ? findGroup(idOf(PARTY)) : undefined;
        await begin(await requestRest(character, { ...choice, way, group }));
      });
    },
    travel(seat: SeatName, who: Who, leg: Leg) {
      press(seat, who, async (character) => module(seat).begin(await module(seat).requestTravel(character, leg)));
    },
    startQuest: (seat: SeatName, who: Who) => press(seat, who, (character) => module(seat).startQuest(character, "")),
    endQuest: (seat: SeatName, who: Who) => press(seat, who, module(seat).endQuest),
    closeQuest: (seat: SeatName, who: Who) => press(seat, who, module(seat).closeQuest),
    resetCount(seat: SeatName, who: Who) {
      press(seat, who, (character) => module(seat).correct(character, { shortRests: 0 }));
    },

    /** A button on a card. `age` counts back from the character's newest night. */
    click(seat: SeatName, who: Who, action: Action | ShareAction, age = 0, companion?: Who) {
      const turn = seats[seat].online ? simulation.turns(seat, who)[age] : undefined;
      if (!turn) return;
      const { act, attempt } = module(seat);
      if (action === "end" && turn.night.rest?.stage === "applying") simulation.abandoned.add(turn.night.id);
      const input = { companion: companion && idOf(companion), settlement: `Hamlet ${age + turn.night.steps.length}` };
      const click = () => attempt(() => act(turn, action, input));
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

    sheetRest(seat: SeatName, who: Who, type: RestKind, config: { dialog?: boolean; autoHD?: boolean } = {}) {
      onSheet(seat, who, (actor) => actor.initiateRest({ ...config, type }));
    },
    groupRest(seat: SeatName, type: RestKind, autoRest: boolean) {
      outside(seat, () => seats[seat].actor(PARTY).initiateRest({ type, autoRest, dialog: false }));
    },
    answerRequest(seat: SeatName, who: Who) {
      onSheet(seat, who, (actor) => {
        const request = seats[seat].game.messages.contents.findLast(({ type }) => type === "request");
        return request && answerRequest(request, actor);
      });
    },
    /** Takes damage and uses every feature. */
    fight(seat: SeatName, who: Who) {
      onSheet(seat, who, (actor) => {
        const features = actor.items.filter(({ type }) => type === "feat");
        const used = features.map(({ id }) => ({ _id: id, "system.uses.spent": 1 }));
        const hurt = { "system.attributes.hp.value": Math.max(0, actor.system.attributes.hp.value - 4) };
        return Promise.all([actor.update(hurt), actor.updateEmbeddedDocuments("Item", used)]);
      });
    },
    transform: (seat: SeatName, who: Who) => onSheet(seat, who, (actor) => actor.transformInto({ name: "Wolf" })),
    revert: (seat: SeatName, who: Who) => onSheet(seat, who, (actor) => actor.revertOriginalForm()),

    editRules(seat: SeatName, edit: Partial<Ruleset>) {
      outside(seat, () => module(seat).saveRuleset({ ...RULES, ...edit }));
    },
    flushChat: (seat: SeatName) => outside(seat, () => table.flushChat(seats[seat])),
    /** As opening Camp does. */
    repostCard(seat: SeatName, who: Who) {
      press(seat, who, async (character) => {
        const [turn] = simulation.turns(seat, who);
        if (turn && !turn.night.request.leader) await module(seat).showCard(character, turn.night);
      });
    },
    deleteActor: (seat: SeatName, who: Who) => outside(seat, () => simulation.owned(seat, who)?.delete()),
    deleteTable: (seat: SeatName) => outside(seat, () => seats[seat].game.tables.get(TABLE_ID)?.delete()),

    /** Also how a user who left returns. */
    reload: (seat: SeatName) => simulation.open(seat),
    leave(seat: SeatName) {
      simulation.lastClick.delete(seat);
      seats[seat].close();
    },
    hold: (seat: SeatName, line: "up" | "down") => void simulation.held[line].add(seat),
    release: (seat: SeatName) => simulation.release(seat),
    /** The server fails one of a user's writes, after letting some pass. */
    reject(seat: SeatName, after = 0) {
      let left = after;
      table.world.rejectNextWrite(({ userId, operations }) => {
        // dnd5e ticks off its own request cards, and lets a failure there go uncaught.
        const ticksOff = operations.some(({ type, data }) => type === "ChatMessage" && data[0]?.system);
        return !simulation.closing && !ticksOff && userId === seats[seat].userId && left-- <= 0;
      });
    },
    dice: (faces: number, ...results: number[]) => table.dice.fix(faces, results),
    /** Without a number, until nothing is left to deliver. */
    deliver: (rounds?: number) => simulation.deliver(rounds),
    wait: (milliseconds: number) => simulation.wait(milliseconds),
  };
}

type Moves = ReturnType<typeof movesAt>;
export type Move = { [Name in keyof Moves]: [Name, ...Parameters<Moves[Name]>] }[keyof Moves];

export async function play(simulation: Simulation, move: Move): Promise<void> {
  const [name, ...parameters] = move;
  simulation.played.push(move);
  const run = movesAt(simulation)[name] as (...given: unknown[]) => unknown;
  if (name === "deliver" || name === "wait") await run(...parameters);
  else await simulation.step(() => run(...parameters));
}
