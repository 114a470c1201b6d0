// Everything that version 1.0 could store. The fixture is frozen: every later version must open it whole, so never edit it to pass.
import { describe, expect, it } from "vitest";
import {
  api,
  FAIL,
  finish,
  fixDice,
  gold,
  HEALED,
  hitDice,
  hitPoints,
  ledgerOf,
  NO,
  openCamp,
  PASS,
  rolled,
  row,
  shortRests,
  start,
  stored,
  usesLeft,
  VERSIONS,
  WOUNDED,
  YES,
} from "../support/steps/index.ts";
import { cardOf, cardWithId, CHARACTERS, recorded, worldOf } from "./format-1-world.ts";

const STEPS =
  "approve deny goAhead search weather sky stay spell bivouac travelOn interruption draw carryOn fullRest " +
  "encounter discovery name forgo end";
const EVENTS = "open steps claim hitDie rested finished review clock undo answer startQuest arrive correct";
const WAYS = "short free inn campsite companion sheet quest travel";

// 1.0 went on reporting the price of an inn that had been undone.
recorded.ledgers.Undone.history[0].paid = 0;

/** The sentences of 1.0 that have been reworded since. */
const REWORDED = {
  "Nothing stirs": "An undisturbed night",
  "Sleep comes all the same": "Slept well without a campsite",
  "A fitful night": "Slept badly",
  "Something on the way": "An encounter",
  "Roofs ahead: a settlement": "A settlement in sight",
  "gives nothing but a new day": "passes with no recovery",
  "Full rest?": "Long rest?",
  "The tent keeps it off": "Sheltered in a tent",
  "The spell keeps it off": "Sheltered by a spell",
  "The night is broken": "The night was cut short",
};
const reworded = (line: string) => Object.entries(REWORDED).reduce((text, [old, now]) => text.replace(old, now), line);
for (const ledger of [...Object.values(recorded.ledgers), ...Object.values(recorded.ledgersAsPlayer)]) {
  for (const entry of ledger.history) entry.story = entry.story.map(reworded);
}

const recordOf = (actor) => actor.flags["make-camp"] ?? {};

describe("the fixture", () => {
  const records = recorded.actors.map(recordOf);
  const events = records.flatMap(({ journal = {} }) => Object.values(journal)).flatMap((entry) => entry.events);
  const nights = records
    .flatMap(({ snapshots = {} }) => Object.values(snapshots))
    .flatMap(({ ledger }) => ledger.nights);
  const both = [...events, ...nights];

  it.each([
    [19, "steps", STEPS, both.flatMap(({ steps = [] }) => steps).map(({ type }) => type)],
    [13, "events, outside any snapshot", EVENTS, events.map(({ type }) => type)],
    [8, "ways", WAYS, both.flatMap(({ request }) => request?.way ?? [])],
  ])("holds all %i %s", (count, _, expected, found) => {
    expect(new Set(found)).toEqual(new Set(expected.split(" ")));
    expect(new Set(found).size).toBe(count);
  });
});

describe("all of format 1", () => {
  const reopen = (...names: string[]) => start(worldOf(names, 14));
  const reopenHeadless = (foundry: 13 | 14) => start({ ...worldOf(CHARACTERS, foundry), headless: true });

  it.each(VERSIONS)("reads every character as 1.0 did, and writes nothing for it, on Foundry %i", async (foundry) => {
    const { player1, world } = await reopenHeadless(foundry);
    for (const name of CHARACTERS) expect(await ledgerOf(name), name).toMatchObject(recorded.ledgers[name]);
    expect(await ledgerOf("Blind", player1)).toMatchObject(recorded.ledgersAsPlayer.Blind);
    expect(world.writes).toEqual([]);
  });

  it("draws every card from its data", async () => {
    const { seats } = await reopen(...CHARACTERS);
    for (const [id, title] of Object.entries(recorded.cardTitles)) {
      for (const seat of seats) expect(cardWithId(seat, id).text).toContain(title);
    }
  });

  it.each(VERSIONS)(
    "keeps every history once later rests have rewritten the record, on Foundry %i",
    async (foundry) => {
      const { gm } = await reopenHeadless(foundry);
      const RESTS = 7;
      for (let rest = 0; rest < RESTS; rest++) {
        await finish(Promise.all(CHARACTERS.map((name) => gm.actor(name).longRest({ dialog: false, chat: false }))));
      }
      await gm.reload();
      for (const name of CHARACTERS) {
        const { history, quest, settlement, settlements, freeRest, openNights } = await ledgerOf(name);
        const { history: old, ...before } = recorded.ledgers[name];
        // Nothing of format 1 is left but a request that still waits.
        if (openNights.length === 0)
          expect(JSON.stringify(stored(name).flags), name).not.toMatch(/"(snapshots|way|night)":/);
        expect(history.slice(0, RESTS), name).toMatchObject(Array(RESTS).fill({ way: "sheet", outcome: "long" }));
        expect(history.slice(history.length - old.length), name).toMatchObject(old);
        expect(before, name).toMatchObject({ quest, settlement, settlements, freeRest });
      }
    },
  );

  describe("plays on from", () => {
    const LONG = { outcome: "long", hitPoints: HEALED, hitDice: 3, shortRests: 0, secondWind: 1, gold: 5 };
    const SHORT = { ...LONG, outcome: "short", hitPoints: WOUNDED, hitDice: 2, shortRests: 1 };
    const DONE = { ...SHORT, outcome: "done", shortRests: 0, secondWind: 0 };

    // A move is a button of the card, the GM's or else the owner's, or one of a dialog.
    const GM_BUTTONS = ["Approve"];
    const DIALOG_BUTTONS = ["Normal", "Rest"];
    const SEARCH = ["Roll Survival", "Normal"];

    it.each([
      ["Asks to camp", ["Approve", ...SEARCH], { d20: [PASS], d100: [NO, NO] }, LONG],
      ["Asks for inn", ["Approve"], {}, { ...LONG, gold: 3 }],
      ["Asks for short", ["Approve", "Take the short rest", "Rest"], {}, SHORT],
      ["Asks quest end", ["Approve"], {}, { ...LONG, outcome: "done" }, { quest: null, freeRest: true }],
      ["Asks to arrive", ["Approve"], { d100: [NO] }, DONE, { settlement: "Saltmarsh", miles: 0 }],
      ["Named a town", ["Approve"], {}, DONE, { settlement: "Fenwick", miles: 0 }],
      ["To search", SEARCH, { d20: [PASS], d100: [NO, NO] }, LONG],
      // The rain of the night given up still falls, so no weather is rolled.
      [
        "To travel first",
        ["Travel on", "Normal", "Build a bivouac", "Normal"],
        { d20: [PASS, PASS], d100: [NO, NO] },
        LONG,
      ],
      ["No campsite", ["Rest anyway"], { d100: [NO, YES] }, LONG],
      // 15 meets the DC that the night froze. The GM has raised it to 17 since.
      ["No shelter", ["Build a bivouac", "Normal"], { d20: [10], d100: [NO] }, LONG],
      ["Washed out", ["Travel on", "Normal", "Build a bivouac", "Normal"], { d20: [PASS, PASS], d100: [NO, NO] }, LONG],
      ["To draw", ["See what it is", "Go back to sleep"], {}, LONG],
      ["Woken", ["Go back to sleep"], {}, LONG],
      ["Original", ["Go back to sleep"], {}, LONG],
      ["Met on the way", ["Continue", "Normal", "Rest anyway", "Rest"], { d20: [FAIL], d100: [NO, NO] }, SHORT],
      ["To set out", ["Set out"], { d100: [NO, NO] }, DONE, { settlement: "Saltmarsh", miles: 6 }],
      ["Short rest due", ["Take the short rest", "Rest"], {}, SHORT],
      ["Long rest due", ["Take the long rest"], {}, LONG],
    ])("%s", async (name, moves, dice, sheet, standing = {}) => {
      const { gm, player1 } = await reopen(name);
      fixDice(dice);
      for (const move of moves) {
        if (DIALOG_BUTTONS.includes(move)) await player1.answer(move);
        else await cardOf(GM_BUTTONS.includes(move) ? gm : player1, name).click(move);
      }
      expect(await endOf(name)).toEqual(sheet);
      expect(await ledgerOf(name)).toMatchObject(standing);
      expect([rolled(20), rolled(100)]).toEqual([dice.d20 ?? [], dice.d100 ?? []]);
    });

    /** How the night that was left open has ended. */
    async function endOf(name: string, night = recorded.ledgers[name].openNights[0]) {
      const { history, openNights } = await ledgerOf(name);
      expect(openNights).toEqual([]);
      expect(history).toMatchObject([{ night }, ...recorded.ledgers[name].history]);
      return {
        outcome: history[0].outcome,
        hitPoints: hitPoints(name),
        hitDice: hitDice(name),
        shortRests: shortRests(name),
        secondWind: usesLeft(name, "Second Wind"),
        gold: gold(name),
      };
    }

    const nightLedBy = (name: string) =>
      recorded.ledgers[name].openNights[0] ?? recorded.ledgers[name].history[0].night;

    it("a discovery without a name", async () => {
      const { gm, player1 } = await reopen("To name");
      await cardOf(player1, "To name").fill("What is it called?", "Eelbrook");
      await cardOf(player1, "To name").click("Arrive");
      await cardOf(gm, "To name").click("Approve");
      expect(await endOf("To name")).toEqual(DONE);
      expect(await ledgerOf("To name")).toMatchObject({ settlement: "Eelbrook", miles: 0 });
    });

    it.each(VERSIONS)(
      "a rest cut off between dnd5e's writes, paying and recovering once, on Foundry %i",
      async (foundry) => {
        const { player1 } = await start(worldOf(["Cut off"], foundry));
        expect([gold("Cut off"), hitDice("Cut off"), usesLeft("Cut off", "Goodberries")]).toEqual([3, 2, 7]);
        await cardOf(player1, "Cut off").click("Finish the rest");
        expect(await endOf("Cut off")).toEqual({ ...LONG, gold: 3 });
        expect(player1.actor("Cut off").system.attributes.exhaustion).toBe(1);
        expect(usesLeft("Cut off", "Goodberries")).toBeUndefined();
      },
    );

    it.each(VERSIONS)(
      "a short rest whose dialog was closed after a hit die, counting it once, on Foundry %i",
      async (foundry) => {
        const { player1 } = await start(worldOf(["Hit die spent"], foundry));
        await (await player1.openSheet("Hit die spent")).click("Short Rest");
        await player1.answer("Rest");
        expect(await endOf("Hit die spent")).toEqual({ ...SHORT, hitPoints: 15, hitDice: 1 });
      },
    );

    it("a party's night, which only the companion who has not answered can still claim", async () => {
      const companions = ["Unclaimed", "Claimed", "Stayed out", "Rested since"];
      const { player2 } = await reopen("Leader", ...companions);
      const card = cardOf(player2, "Leader");
      expect(card.buttons.filter((label) => label.startsWith("Take the long rest"))).toHaveLength(1);
      await row(card, "Unclaimed").click("Take the long rest");
      expect(await endOf("Unclaimed", nightLedBy("Leader"))).toEqual(LONG);
      expect(companions.map((name) => hitPoints(name))).toEqual([HEALED, HEALED, WOUNDED, WOUNDED]);
    });

    it("a party's night at the inn, where the companion pays for their own bed", async () => {
      const { player2 } = await reopen("Inn leader", "Inn unclaimed");
      await cardOf(player2, "Inn leader").click("Take the long rest");
      expect(await endOf("Inn unclaimed", nightLedBy("Inn leader"))).toEqual({ ...LONG, gold: 3 });
      expect(gold("Inn leader")).toBe(3);
    });

    it("a companion's share of a poor night, begun and left", async () => {
      const { player2 } = await reopen("Poor leader", "Share begun");
      await cardOf(player2, "Poor leader").click("Take the short rest");
      await player2.answer("Rest");
      expect(await endOf("Share begun")).toEqual(SHORT);
    });

    it("a party that has found no campsite", async () => {
      const { player1 } = await reopen("Open leader", "Open companion");
      fixDice({ d100: [NO, YES] });
      await cardOf(player1, "Open leader").click("Rest anyway");
      expect(await endOf("Open leader")).toEqual(LONG);
      expect(await endOf("Open companion", nightLedBy("Open leader"))).toEqual(LONG);
    });
  });

  describe("remembers", () => {
    it.each([
      ["Undoable", 13, 1],
      ["Undoable", 14, 1],
      ["Undo begun", 13, 0],
      ["Undo begun", 14, 0],
    ] as const)("what undoes the night at the inn of %s, on Foundry %i", async (name, foundry, restsBefore) => {
      const { gm } = await start(worldOf([name], foundry));
      await cardOf(gm, name).click("Undo");
      await gm.answer("Yes");
      const { attributes, spells } = gm.actor(name).system;
      expect([attributes.hp.value, attributes.exhaustion, spells.spell1.value]).toEqual([WOUNDED, 2, 1]);
      expect([gold(name), hitDice(name), shortRests(name)]).toEqual([5, 2, restsBefore]);
      expect([usesLeft(name, "Goodberries"), usesLeft(name, "Charm")]).toEqual([7, 0]);
      expect((await ledgerOf(name)).history[0].undone).toBe(true);
    });

    it("a night that never moved the clock, whose button goes with the character's next rest", async () => {
      const table = await reopen("Clock begun");
      const card = cardOf(table.gm, "Clock begun");
      expect(card.text).toContain("Advance the clock");
      await table.finish(table.gm.actor("Clock begun").longRest({ dialog: false }));
      expect(card.text).not.toContain("Advance the clock");
    });

    it("the time that the clock was about to be set to, and a clock that was set", async () => {
      const { gm } = await reopen("Clock begun", "Clock set");
      expect(cardOf(gm, "Clock set").text).not.toContain("Advance the clock");
      await cardOf(gm, "Clock begun").click("Advance the clock");
      // One of its eight hours has passed since.
      expect(gm.game.time.worldTime).toBe(recorded.settings["core.time"] + 7 * 3600);
    });

    it("which rest a GM has yet to review", async () => {
      const { gm } = await reopen("Reviewed", "Unreviewed");
      const offered = (name: string) => cardOf(gm, name).buttons.includes("Mark as reviewed");
      expect([offered("Reviewed"), offered("Unreviewed")]).toEqual([false, true]);
    });

    it("a denial, after which a rest waits though no GM is online", async () => {
      const { gm, player1 } = await reopen("Denied", "Restless");
      await gm.disconnect();
      for (const name of ["Denied", "Restless"]) await (await openCamp(player1, name)).click("Free long rest");
      expect([hitPoints("Denied"), hitPoints("Restless")]).toEqual([WOUNDED, HEALED]);
    });

    it("a night given up in the rain, after which the next travels on under the same rain", async () => {
      const { gm, player1 } = await reopen("Restless");
      await gm.disconnect();
      fixDice({ d20: [PASS], d100: [NO] });
      const offered = [];
      const choose = (choices: string[]) => (offered.push(...choices), "end");
      await finish(api(player1).rest(player1.actor("Restless"), { dialog: false, choose }));
      expect(offered).toContain("bivouac");
      expect([rolled(2).length, rolled(100)]).toEqual([1, [NO]]);
    });

    it("the count that a macro set, and counts on from it", async () => {
      const { player1 } = await reopen("Macro set");
      await finish(player1.actor("Macro set").shortRest({ dialog: false }));
      expect([shortRests("Macro set"), (await ledgerOf("Macro set")).shortRestsLeft]).toEqual([2, 0]);
    });

    it.each(VERSIONS)("that a GM's request for a rest has been answered, on Foundry %i", async (foundry) => {
      const { player1 } = await start(worldOf(["Answered"], foundry));
      const [request] = player1.game.messages.filter(({ type }) => type === "request");
      await finish(player1.actor("Answered").update({ "system.attributes.hp.value": 1 }));
      await finish(player1.actor("Answered").longRest({ dialog: false, request }));
      expect(hitPoints("Answered")).toBe(1);
    });

    it("that a copy has no part in its original's night", async () => {
      const { player1 } = await reopen("Original", "Copy");
      await cardOf(player1, "Original").click("Go back to sleep");
      expect([hitPoints("Original"), hitPoints("Copy")]).toEqual([HEALED, WOUNDED]);
      expect(await ledgerOf("Copy")).toMatchObject(recorded.ledgers.Copy);
    });
  });
});
