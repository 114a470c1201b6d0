// Everything that can happen in a history. A move is plain data, so a failing history can be printed and replayed.
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { answerRequest } from "../../sandbox/dnd5e/group-rest.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { PARTY } from "../../sandbox/seed/world.ts";
import type { Values } from "../../src/engine/episode/view.ts";
import type { Ruleset } from "../../src/engine/ruleset/ruleset.rules.ts";
import type { Character } from "../../src/platform/dnd5e/documents.ts";
import type { RestLength } from "../../src/platform/dnd5e/rest/recovery.rules.ts";
import { api } from "../support/steps/api.ts";
import { BEAST, FULL, rulesFor, type Name, type SeatName } from "./setup.ts";
import type { Simulation } from "./simulation.ts";

/** What happens to a character between rests. Hit points and gold are gained or lost. */
export interface Play {
  hitPoints?: number;
  gold?: number;
  /** Spends a spell slot and one use of each feature. */
  spends?: boolean;
}

/** The option that marks a write as play. */
export const PLAY = "simulatedPlay";

/** A user's moves. Each starts work in their tab and delivers nothing. */
function movesOf(simulation: Simulation, seatName: SeatName) {
  const seat = simulation.seats[seatName];
  const module = simulation.module(seatName);

  const click = (work: () => unknown): void => {
    const press = () => module.attempt(work);
    simulation.lastClicks.set(seatName, press);
    press();
  };
  const clickFor = (name: Name, work: (character: Character) => unknown): void => {
    const character = simulation.owned(seatName, name);
    if (character) click(() => work(character));
  };
  const onSheet = (name: Name, work: (actor: Actor5e) => unknown): void => {
    const character = simulation.owned(seatName, name);
    if (!character) return;
    const press = () => void work(module.formOf(character) as unknown as Actor5e);
    simulation.lastClicks.set(seatName, press);
    press();
  };
  const setMembers = (change: (ids: string[]) => string[]): void => {
    const { members } = seat.actor(PARTY).toObject().system as { members: { actor: string }[] };
    const ids = change(members.map(({ actor }) => actor));
    void seat.actor(PARTY).update({ "system.members": ids.map((actor) => ({ actor })) });
  };

  return {
    /** A button in the Camp window of a character or of the group. */
    camp(name: Name | typeof PARTY, action: string, values: Values = {}) {
      const actor = name === PARTY ? seat.actor(PARTY) : simulation.owned(seatName, name);
      const button = { action, companion: values.companion };
      if (actor)
        click(() => module.actInCamp(button, module.campSubject(actor as never), { ...values }, async () => {}));
    },
    /** A button on a card. `age` counts back from the newest episode on that character's record. */
    card(name: Name, age: number, action: string, values: Values = {}) {
      const character = simulation.character(seatName, name);
      const episode = character && module.recordOf(character).episodes.at(-1 - age);
      const card = episode && module.findCard({ character: character.id, episode: episode.id });
      if (card) click(() => card.act(action, values));
    },
    /** The buttons of the Travel window. */
    setOut(name: Name, values: Values) {
      clickFor(name, async (character) => {
        const party = module.currentParty(character, values);
        await module.playInView(await module.requestTravel(party, module.legFrom(party, values)));
      });
    },
    rename(name: Name, newName: string) {
      clickFor(name, (character) => {
        const party = module.currentParty(character);
        return module.renameSettlement(party, module.misnamedIn(party, {}) ?? "", newName);
      });
    },
    clickAgain: () => simulation.lastClicks.get(seatName)?.(),
    /** Answers the oldest dialog that has this button. */
    answer(button: string) {
      void seat.dialogs.find(({ spec }) => spec.buttons.some(({ label }) => label === button))?.press(button);
    },
    dismiss: () => void seat.dialogs[0]?.close(),
    /** `api.rest`, with a macro that takes the first choice, and gives up if that gets nowhere. */
    macro(name: Name, way: string, withParty: boolean) {
      clickFor(name, () => {
        let tries = 10;
        const choose = (choices: string[]) => (tries-- < 0 && choices.includes("end") ? "end" : choices[0]);
        return api(seat).rest(seat.actor(withParty ? PARTY : name), { way, dialog: false, choose });
      });
    },

    sheetRest(name: Name, type: RestLength, config: { dialog?: boolean; autoHD?: boolean } = {}) {
      onSheet(name, (actor) => actor.initiateRest({ ...config, type }));
    },
    groupRest(type: RestLength, autoRest: boolean) {
      void seat.actor(PARTY).initiateRest({ type, autoRest, dialog: false });
    },
    answerRequest(name: Name) {
      const request = seat.game.messages.contents.findLast(({ type }) => type === "request");
      if (request) onSheet(name, (actor) => answerRequest(request, actor));
    },

    /** The edit lands at once, made from the server's values. Two edits that cross lose one with no module at all. */
    async play(name: Name | typeof BEAST, { hitPoints = 0, gold = 0, spends }: Play) {
      const { connection } = seat;
      if (!simulation.upToDate.includes(seatName)) return;
      while (connection.stepDown() || connection.stepUp()) await simulation.step();
      const owned = name === BEAST ? seat.actor(BEAST) : simulation.owned(seatName, name);
      if (!owned?.isOwner) return;
      const actor = name === BEAST ? owned : (module.formOf(owned as never) as unknown as Actor5e);
      const { attributes, currency, spells } = actor.system;
      const features = spends ? actor.items.filter(({ type }) => type === "feat") : [];
      const items = features.map(({ id, system }) => ({
        _id: id,
        "system.uses.spent": Math.min(FULL.uses, (system.uses?.spent ?? 0) + 1),
      }));
      const changes = {
        "system.attributes.hp.value": Math.min(FULL.hitPoints, Math.max(0, attributes.hp.value + hitPoints)),
        ...(gold !== 0 && { "system.currency.gp": Math.max(0, currency.gp + gold) }),
        ...(spends && { "system.spells.spell1.value": Math.max(0, (spells.spell1?.value ?? 0) - 1), items }),
      };
      await simulation.step(() => void actor.update(changes, { [PLAY]: true }));
      connection.stepUp();
    },
    die: (name: Name) => void simulation.owned(seatName, name)?.toggleStatusEffect("dead", { active: true }),
    transform: (name: Name) => void simulation.owned(seatName, name)?.transformInto({ name: "Wolf" }),
    revert: (name: Name) => onSheet(name, (actor) => actor.isPolymorphed && actor.revertOriginalForm()),

    // A GM's moves.
    joinGroup: (name: Name) => setMembers((ids) => [...new Set([...ids, idOf(name)])]),
    leaveGroup: (name: Name) => setMembers((ids) => ids.filter((id) => id !== idOf(name))),
    deleteActor: (name: Name) => void simulation.owned(seatName, name)?.delete(),
    closeQuest: (name: Name) => clickFor(name, module.closeQuest),
    resetShortRests: (name: Name) => clickFor(name, (character) => module.correctShortRests(character, 0)),
    grantSettlement: (name: Name) => clickFor(name, (character) => module.grantSettlement(character, "Highcliff")),
    editRules: (edit: Partial<Ruleset>) => click(() => module.saveRuleset({ ...rulesFor(simulation.setup), ...edit })),
    clearChat: () => void simulation.table.flushChat(seat),
    endCombat: () => void seat.game.combats.contents[0]?.delete(),

    closeTab: () => simulation.close(seatName),
    drop: (noticed: boolean) => seat.connection.drop({ noticed }),
    reconnect: () => seat.connection.reconnect(),
  };
}

type UserMoves = ReturnType<typeof movesOf>;
export type UserMove = { [Kind in keyof UserMoves]: [Kind, SeatName, ...Parameters<UserMoves[Kind]>] }[keyof UserMoves];
/** "load" is a reload, or a user's arrival. Without `rounds`, "deliver" goes on until nothing is left. */
export type Move = UserMove | ["load", SeatName] | ["deliver", rounds?: number] | ["wait", milliseconds: number];

export async function makeMove(simulation: Simulation, move: Move): Promise<void> {
  if (move[0] === "deliver") return simulation.deliver(move[1]);
  if (move[0] === "wait") return simulation.wait(move[1]);
  if (move[0] === "load") return simulation.step(() => simulation.open(move[1]));

  const [kind, seat, ...parameters] = move;
  if (!simulation.seats[seat].online) return;
  const run = movesOf(simulation, seat)[kind] as (...given: unknown[]) => unknown;
  if (kind === "play") await run(...parameters);
  await simulation.step(() => kind === "play" || run(...parameters));
}
