import { describe, expect, it } from "vitest";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import { addProwler, DANGER, HARMLESS, OWL, PROWLER, prowledForest } from "../../support/steps/dangers.ts";
import {
  api,
  askToCamp,
  currentTable,
  DISTURBED,
  finish,
  fixDice,
  isRested,
  ledgerOf,
  makeCamp,
  MINUTE,
  nextDraw,
  night,
  NO,
  pass,
  rollAs,
  rollFor,
  start,
  type StartOptions,
  storedText,
  tableEntries,
  YES,
} from "../../support/steps/index.ts";

const STIRS = "Something stirs";
const FIRST = "Show me encounters first";
const GO_AHEAD = "Go ahead without a GM";

async function sitDown(options: StartOptions = {}) {
  const table = await start({ ...DISTURBED, settings: prowledForest(), world: addProwler, ...options });
  table.dice.fix(2, [DANGER]);
  return table;
}

async function runByGm(options?: StartOptions) {
  const table = await sitDown(options);
  await makeCamp(table.gm, { who: PARTY });
  return table;
}

async function approvedToSeeFirst(approval: StartOptions["approval"] = "default") {
  const table = await sitDown({ approval });
  await askToCamp(table.player1);
  await night(table.gm).fill(FIRST, true);
  await night(table.gm).click("Approve");
  await rollFor(table.player1, "Roll Survival");
  return table;
}

/** A user's chat and notifications, and the messages as they are stored. */
function shownTo(seat: Seat): string {
  const messages = JSON.stringify(currentTable().world.data.ChatMessage);
  return [...seat.cards.map(({ element }) => element.innerHTML), ...seat.notifications, messages].join("\n");
}

const history = async (seat: Seat) => JSON.stringify((await ledgerOf(RANGER, seat)).history);
const FOE = new RegExp(`${PROWLER}|Danger|Stealth`);

describe("on a night that a GM runs", () => {
  it("the players see only that something stirs, until it is revealed", async () => {
    const { gm, player1, player2 } = await runByGm();
    expect(night(gm).text).toContain(PROWLER);
    for (const player of [player1, player2]) {
      expect(night(player).text).toMatch(/Something stirs.*Waiting for a GM/);
      expect(shownTo(player)).not.toMatch(FOE);
    }
    expect(night(player1).choices).toEqual(["Give up"]);

    await night(gm).click("Reveal");
    expect(night(player2).text).toMatch(/Prowler.*Watch \d/);
    expect(night(player2).text).not.toContain(STIRS);
    expect(storedText(night(gm))).toContain(PROWLER);
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("what is drawn again never happened, for anyone", async () => {
    const { dice, gm, player1 } = await runByGm();
    dice.fix(2, [HARMLESS]);
    await night(gm).click("Draw again");
    expect(night(gm).text).toContain(OWL);
    expect(night(player1).text.split(STIRS)).toHaveLength(2);
    await night(gm).click("Reveal");
    await night(player1).click("Go back to sleep");
    for (const seat of [gm, player1]) expect(shownTo(seat) + (await history(seat))).not.toMatch(FOE);
    expect(await history(player1)).toContain(OWL);
  });

  it("a night given up before then keeps it out of the player's history", async () => {
    const { gm, player1 } = await runByGm();
    await night(player1).click("Give up");
    expect(shownTo(player1) + (await history(player1))).not.toMatch(FOE);
    expect(await history(gm)).toContain(PROWLER);
    expect(night(gm).buttons).not.toContain("Reveal");
  });

  it("the GM can pick a result of their own table", async () => {
    const { gm, player1 } = await runByGm();
    await night(gm).click("Choose another");
    await night(gm).fill("Result", `RollTable.${idOf("Night")}.TableResult.${idOf("night 1 x")}`);
    expect(shownTo(player1)).not.toContain(OWL);
    await night(gm).click("Reveal");
    expect(night(player1).text).toContain(OWL);
    expect(shownTo(player1)).not.toMatch(FOE);
  });

  it("the GM can pick a built-in result, a creature and a count in one form", async () => {
    const { gm, player1 } = await start({ ...DISTURBED, world: addProwler });
    nextDraw("wakes", "harmless", "forest");
    await makeCamp(gm, { who: PARTY });
    const danger = tableEntries("wakes", "forest").findLast(({ kind }) => kind === "dangerous")!;
    await night(gm).click("Choose another");
    await night(gm).fill("Creature", `Actor.${idOf(PROWLER)}`);
    await night(gm).fill("How many", 2.5);
    await night(gm).fill("Result", `forest/${danger.id}`);
    await night(gm).click("Reveal");
    expect(gm.notifications).toContain("The number of foes must be a whole number from 0 to 30.");
    expect(night(player1).text).toContain(STIRS);
    await night(gm).fill("How many", 3);
    await night(gm).click("Reveal");
    expect(night(player1).text).toContain(danger.name);
    expect(night(player1).text).toMatch(/3 × Prowler.*Stealth \d+ \(d20 \d+, \+4\)/);
  });

  it("the GM can change only the count, and other modules hear of that once", async () => {
    const { gm, player1 } = await runByGm();
    const heard: unknown[] = [];
    gm.globals.Hooks.on("make-camp.disturbance", (_: unknown, { link }: { link: unknown }) => void heard.push(link));
    await night(gm).click("Choose another");
    await night(gm).fill("How many", 4);
    await night(gm).click("Reveal");
    expect(night(player1).text.match(/\d × Prowler/g)).toEqual(["4 × Prowler"]);
    expect(heard).toEqual([{ name: PROWLER, uuid: `Actor.${idOf(PROWLER)}`, count: 4 }]);
  });

  it("other modules hear only of what is revealed, once", async () => {
    const { dice, gm } = await sitDown();
    const heard: string[] = [];
    gm.globals.Hooks.on("make-camp.disturbance", (_: unknown, { text }: { text: string }) => void heard.push(text));
    await makeCamp(gm, { who: PARTY });
    dice.fix(2, [HARMLESS]);
    await night(gm).click("Draw again");
    expect(heard).toEqual([]);
    await night(gm).click("Reveal");
    expect(heard).toEqual([OWL]);
  });

  it("a macro that makes the choices is not stopped", async () => {
    const { gm } = await sitDown();
    const options = { dialog: false, choose: () => "carryOn" };
    expect(await finish(api(gm).rest(gm.actor(RANGER), options))).toMatchObject({ outcome: "long" });
  });
});

it.each([
  [DANGER, PROWLER, ["Continue"]],
  [HARMLESS, OWL, []],
])("a leg that a GM runs waits for them too (%i)", async (face, words, next) => {
  const { dice, gm, player1 } = await start({ settings: prowledForest(), world: addProwler, d100: [YES, NO] });
  dice.fix(2, [face]);
  void api(gm).travel(gm.actor(RANGER), { distance: 3 });
  await currentTable().settle();
  expect(player1.card().text).toContain(STIRS);
  expect(shownTo(player1)).not.toContain(words);
  await gm.card().click("Reveal");
  expect(player1.card().text).toContain(words);
  expect(player1.card().buttons.filter((label) => label === "Continue")).toEqual(next);
});

describe("on a player's night", () => {
  it("nothing waits for a GM who has not asked", async () => {
    const { gm, player1 } = await sitDown({ approval: "default" });
    await askToCamp(player1);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).toContain(PROWLER);
  });

  it("a GM who ticks the box sees it first, and the box stays ticked", async () => {
    const { dice, gm, player1, player2 } = await approvedToSeeFirst();
    expect(shownTo(player1)).not.toMatch(FOE);
    await gm.reload();
    await night(gm).click("Reveal");
    expect(night(player1).text).toContain(PROWLER);

    fixDice(DISTURBED);
    dice.fix(2, [DANGER]);
    await askToCamp(player2);
    await night(gm).click("Approve");
    await rollFor(player2, "Roll Survival");
    expect(night(player2).text).toContain(STIRS);
  });

  it.each(["default", "always"] as const)("the player goes on if that GM leaves (approval %s)", async (approval) => {
    const { gm, player1 } = await approvedToSeeFirst(approval);
    await gm.disconnect();
    await night(player1).click(GO_AHEAD);
    expect(night(player1).text).toMatch(/Prowler.*Went ahead without a GM/);
    await gm.connect();
    expect(night(gm).text).toContain("Unreviewed");
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("the player goes on if that GM gives no answer in ten minutes", async () => {
    const { player1 } = await approvedToSeeFirst();
    expect(night(player1).text).toContain("you can go ahead after 10 minutes");
    await pass(9 * MINUTE);
    expect(night(player1).buttons).not.toContain(GO_AHEAD);
    await pass(MINUTE + 1000);
    await night(player1).click(GO_AHEAD);
    expect(night(player1).text).toContain(PROWLER);
  });
});

describe("a roll that is not public hides the foe and the watch", () => {
  it.each([
    ["private", { gm: true, player1: true, player2: false }],
    ["blind", { gm: true, player1: false, player2: false }],
    ["self", { gm: false, player1: true, player2: false }],
  ] as const)("from those who may not see a %s roll", async (visibility, sees) => {
    const table = await sitDown();
    await rollAs(table.player1, visibility);
    await makeCamp(table.player1, { who: PARTY });
    const seats = ["gm", "player1", "player2"] as const;
    for (const seat of seats) expect(FOE.test(shownTo(table[seat])), seat).toBe(sees[seat]);
    await night(table.player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
    expect(FOE.test(await history(table.player1))).toBe(sees.player1);
    expect(shownTo(table.player2)).not.toMatch(FOE);
  });

  it("until a GM reveals it", async () => {
    const { gm, player1 } = await sitDown();
    await rollAs(player1, "blind");
    await makeCamp(player1);
    expect(night(player1).buttons).not.toContain("Reveal");
    await night(gm).click("Reveal");
    expect(night(player1).text).toContain(PROWLER);
  });
});
