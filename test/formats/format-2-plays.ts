// What users do next in each world that version 1.1 left. The fixture holds what 1.1 made of the same plays, so a play may
// follow a change to the screens, but must go on doing the same thing.
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { api, currentTable, edit, finish, fixDice, MINUTE, NO, pass, PASS, YES } from "../support/steps/index.ts";
import { openCamp, openLedger, rolled, shortRest } from "../support/steps/index.ts";
import type { Table } from "../support/table.ts";
import { last } from "../support/view.ts";

type Play = ((table: Table) => Promise<unknown>) & { headless?: boolean };

/** A play that needs no page, which makes it much quicker. */
const macro = (play: Play): Play => Object.assign(play, { headless: true });

const GO_BACK_TO_SLEEP = ["Go back to sleep", "Carry on"];
const CONTINUE = ["Continue", "Carry on"];

/** Logs in, and clicks the newest card's button that starts with one of the labels. */
async function press(seat: Seat, ...labels: string[]): Promise<void> {
  if (!seat.online) await seat.connect();
  const offers = seat.cards.flatMap((card) => card.buttons.map((button) => ({ card, button })));
  const matches = offers.filter(({ button }) => labels.some((label) => button.startsWith(label)));
  const { card, button } = last(matches, `card that offers "${labels[0]}"`);
  await card.click(button);
}

async function roll(seat: Seat, label: string, dice: Parameters<typeof fixDice>[0]): Promise<void> {
  fixDice(dice);
  await press(seat, label);
  await seat.answer("Normal");
}

async function undoLast({ gm }: Table): Promise<void> {
  await press(gm, "Undo");
  await gm.answer(gm.dialogs[0].spec.buttons[0].label);
}

async function finishTheRest({ player1 }: Table): Promise<void> {
  await press(player1, "Finish the rest");
  await pass(MINUTE);
}

/** Logs in and calls the API for an actor. Gives the outcome. */
async function call(seat: Seat, name: string, actor: string, ...args: unknown[]): Promise<string> {
  if (!seat.online) await seat.connect();
  const { outcome } = await finish<{ outcome: string }>(api(seat)[name](seat.actor(actor), ...args));
  return outcome;
}

const catchUp = (seat: Seat, actor: string) => call(seat, "catchUp", actor, { dialog: false });

/** An undisturbed night at a campsite, with no GM online to approve it. Gives the outcome and the dice that it took. */
async function camp(actor: string, terrain: string, dice = { d20: [PASS], d100: [NO, NO] }) {
  const { gm, player1 } = currentTable();
  await gm.disconnect();
  fixDice(dice);
  const choose = (choices: string[]) => ["travelOn", "bivouac", "stay"].findLast((each) => choices.includes(each));
  const outcome = await call(player1, "rest", actor, { terrain, dialog: false, choose });
  await gm.connect();
  return { outcome, d20: rolled(20), d100: rolled(100) };
}

/** The text of the choices of heading, without the words around the names and the miles. */
async function roads({ player1 }: Table) {
  await player1.connect();
  await player1.say("/travel");
  const options = [...(player1.window("Travel").field("Heading") as HTMLSelectElement).options];
  return options.flatMap(({ textContent }) => /(Saltmarsh|Reedby|Greywater)\D+(\d+)/.exec(textContent)?.slice(1) ?? []);
}

/** By world, then by what is done. What a play returns is compared too. */
export const PLAYS: Record<string, Record<string, Play>> = {
  "a solo campaign": {
    "knows its roads": roads,
    "ends the quest": macro(({ gm }) => call(gm, "endQuest", RANGER)),
    "sleeps on": macro(() => camp(RANGER, "forest")),
  },
  "a long history": { "sleeps on": macro(() => camp(RANGER, "forest")) },
  "a closed inn": { "keeps it closed": macro(({ player1 }) => call(player1, "rest", RANGER, { way: "inn" })) },
  corrections: {
    "holds to the corrected count": async ({ player1 }) => {
      await player1.connect();
      for (let rests = 0; rests < 2; rests++) await finish(player1.character.shortRest({ dialog: false }));
    },
  },
  "a denial": {
    "makes the next request wait though no GM is online": async ({ gm, player1 }) => {
      await gm.disconnect();
      await player1.connect();
      await (await openCamp(player1)).click("Free long rest");
      await gm.connect();
    },
  },
  "a night given up in the rain": {
    "travels on under the same rain": macro(() => camp(RANGER, "swamp", { d20: [PASS, PASS], d100: [NO, NO] })),
  },
  "a night at the inn": { "is undone": undoLast },
  "an undone night": { "can be taken again": macro(({ gm }) => call(gm, "rest", RANGER, { way: "inn" })) },
  "an undo that was cut off": { "is undone": undoLast },
  "a wild shape's night": { "is undone": undoLast },
  "a long rest that waits for a wild shape to end": {
    "is taken in the character's own form": async ({ player1 }) => {
      await press(player1, "Take the long rest");
      await player1.answer("Yes");
    },
  },
  "a GM's rulings": {
    "must travel on first": macro(() => camp(RANGER, "forest", { d20: [PASS], d100: [NO, NO, NO] })),
  },
  "a copied actor": { "leaves the night to the original": ({ player1 }) => press(player1, ...GO_BACK_TO_SLEEP) },

  "a night that waits for approval": {
    "is approved and played": async ({ gm, player1 }) => {
      await press(gm, "Approve");
      await roll(player1, "Roll Survival", { d20: [PASS], d100: [NO, NO] });
    },
    "is denied": ({ gm }) => press(gm, "Deny"),
  },
  "an inn that waits for approval": { "is approved": ({ gm }) => press(gm, "Approve") },
  "a quest's end that waits for approval": { "is approved": ({ gm }) => press(gm, "Approve") },
  "a night without a campsite": {
    "rests anyway": ({ player1 }) => (fixDice({ d100: [NO, YES] }), press(player1, "Rest anyway")),
    "is given up": ({ player1 }) => press(player1, "Give up"),
  },
  // 15 meets the DC that the night froze. The GM has raised it since.
  "a night without shelter": {
    "builds a bivouac": ({ player1 }) => roll(player1, "Build a bivouac", { d20: [10], d100: [NO] }),
  },
  "a poor night's short rest": {
    "is taken": async ({ player1 }) => {
      await press(player1, "Take the short rest");
      await player1.answer("Rest");
    },
  },
  "a fight on the card": { "goes back to sleep": ({ player1 }) => press(player1, ...GO_BACK_TO_SLEEP) },
  "a fight on the map": {
    "ends, and nobody stays surprised": async ({ gm, player1, player2 }) => {
      await finish(gm.game.combats.active.delete());
      await press(player1, ...GO_BACK_TO_SLEEP);
      await catchUp(player2, CLERIC);
    },
  },
  "an encounter that waits for Reveal": {
    "is revealed and played": async ({ gm }) => {
      await press(gm, "Reveal");
      await press(gm, ...GO_BACK_TO_SLEEP);
    },
  },
  "an encounter that was revealed": { "is played": ({ gm }) => press(gm, ...GO_BACK_TO_SLEEP) },
  "a danger on the road": { "is dealt with": ({ player1 }) => press(player1, ...CONTINUE) },
  "a discovery without a name": {
    "is named": async ({ player1 }) => {
      await player1.connect();
      await player1.card().fill("What is it called?", "Eelbrook");
      await press(player1, "Arrive");
    },
  },

  "a rest cut off before its first write": {
    "is taken": async ({ player1 }) => {
      await press(player1, "Take the long rest");
      await pass(MINUTE);
    },
  },
  "a rest cut off after its first write": { "is finished": finishTheRest },
  "a rest cut off between its items": { "is finished": finishTheRest },
  "a rest cut off before its end, with a use spent since": { "is finished": finishTheRest },
  "a rest cut off before exhaustion's effect": { "is finished": finishTheRest },
  "a short rest cut off after hit dice": {
    "is finished": async ({ player1 }) => {
      await player1.connect();
      await (await openCamp(player1)).click("Finish the rest");
      await pass(MINUTE);
    },
  },
  "a short rest closed after a hit die": {
    "is finished from the sheet": async ({ player1 }) => {
      await player1.connect();
      await (await player1.openSheet()).click("Short Rest");
      await player1.answer("Rest");
    },
  },
  "a short rest left after a wound": {
    "takes a new rest for more hit dice": async ({ player1, dice }) => {
      dice.fix(10, [3]);
      await player1.connect();
      await shortRest(player1, 1);
    },
  },
  "a gift that crossed a payment": { "is undone": undoLast },
  "a wild shape's short rest that was not yet counted": {
    // Version 1.1 looked for a rest whose record had never been stored. That rest is in no stored record.
    "is counted before the next": "no longer done",
  },
  "a late write for a withdrawn night": {
    "has cost nothing": macro(({ gm }) => call(gm, "rest", RANGER, { way: "inn" })),
  },
  "a late write that was taken back": { "is undone": undoLast },
  "a late write that stayed": {
    "is reviewed, and sleeps on": async ({ gm }) => {
      await (await openLedger(gm)).click("Mark all as reviewed");
      return call(gm, "rest", RANGER, { way: "inn" });
    },
  },

  "four days without food": {
    "starves on the fifth": ({ gm }) => {
      fixDice({ d20: [4], d100: [NO, NO] });
      return call(gm, "rest", RANGER, { terrain: "forest", dialog: false });
    },
  },
  "marked needs and items": {
    "drinks from the keg, and eats nothing": macro(() => camp(RANGER, "desert", { d20: [9], d100: [NO, NO] })),
    "keeps dry under the canvas": macro(() => camp(RANGER, "desert", { d20: [9], d100: [YES, NO] })),
  },
  "a night's meal": { "is undone": undoLast },

  "a party's week": {
    "catches up a companion who took nothing": macro(({ player2 }) => catchUp(player2, CLERIC)),
    "catches up a companion who took the first half": macro(({ gm }) => catchUp(gm, "Halfway")),
    "owes nothing to those who took or skipped everything": async ({ gm }) => {
      for (const name of ["Keeper", "Skipper"]) await edit(name, { "system.attributes.hp.value": 3 });
      return [await catchUp(gm, "Keeper"), await catchUp(gm, "Skipper")];
    },
    "knows its roads": roads,
  },
  "a party's provisions": { "catches up": macro(({ player2 }) => catchUp(player2, CLERIC)) },
  "a party's short rests": { "catches up": macro(({ player2 }) => catchUp(player2, CLERIC)) },
  "a party's night with watches": {
    "is played to its end": async ({ player1, player2 }) => {
      await press(player1, ...GO_BACK_TO_SLEEP);
      await catchUp(player2, CLERIC);
    },
  },
  "a party's discovery without a name": {
    "is named": async ({ player1, player2 }) => {
      await player1.connect();
      await player1.card().fill("What is it called?", "Eelbrook");
      await press(player1, "Arrive");
      await catchUp(player2, CLERIC);
    },
  },
  "a companion who was put back": { "catches up": macro(({ player2 }) => catchUp(player2, CLERIC)) },
  "a party that is apart": { "catches up": macro(({ player2 }) => catchUp(player2, CLERIC)) },
  "a deleted leader": { "leaves the companion all that was owed": macro(({ player2 }) => catchUp(player2, CLERIC)) },
  beasts: {
    "rest once": async ({ gm }) => {
      await edit("Ash", { "system.attributes.hp.value": 2 });
      await press(gm, "Rest everyone");
    },
  },
  "a beast's late write": {
    "rests with the party again": ({ gm }) => {
      fixDice({ d20: [PASS], d100: [NO, NO] });
      return call(gm, "rest", PARTY, { terrain: "forest", dialog: false });
    },
  },
};
