// A party is in one place and does one thing at a time, in whatever order its players click.
import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  askToCamp,
  chooseInCamp,
  currentTable,
  edit,
  finish,
  fixDice,
  gold,
  grant,
  houseRules,
  isRested,
  ledgerOf,
  makeCamp,
  nextDraw,
  night,
  NO,
  openCamp,
  openTravel,
  QUIET,
  row,
  rulesFile,
  start,
  travel,
  WITH_HOME,
  YES,
} from "../../support/steps/index.ts";
import { bothAt, placesOf, walkOut } from "../../support/steps/party.ts";

const leg = (seat: Seat, options: Data, who = PARTY) => api(seat).travel(seat.actor(who), options);

function setSpeed(name: string, feet: number) {
  return edit(name, {
    [`system.attributes.movement.${currentTable().generation === 13 ? "" : "speeds."}walk`]: String(feet),
  });
}

describe("a quiet day of travel and camp", () => {
  it("takes three clicks for the whole table, from either player's card", async () => {
    const { player1, player2 } = await start({ gm: false, approval: "default", settings: WITH_HOME });
    await walkOut(player1, 6);
    for (const seat of [player2, player1]) {
      fixDice(QUIET);
      await seat.card().click("Camp here");
      await seat.answer("Normal");
      expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, true]);
      fixDice({ d100: [NO, NO] });
      await night(seat).click("Set out");
      for (const name of [RANGER, CLERIC]) await edit(name, { "system.attributes.hp.value": 3 });
    }
    await currentTable().gm.connect();
    expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("18 from Saltmarsh"));
  });

  it("leaves a rest that has a question to its player", async () => {
    const { player1, player2 } = await start(QUIET);
    await edit(CLERIC, { "system.attributes.hp.tempmax": 5 });
    await makeCamp(player1, { who: PARTY });
    expect([isRested(CLERIC), player2.dialogs, row(night(player2), CLERIC).buttons[0]]).toEqual([
      false,
      [],
      "Take the long rest",
    ]);
  });
});

describe("With the party", () => {
  async function isTicked(seat: Seat) {
    await finish(api(seat).open(seat.character));
    const { checked } = seat.window("Camp").field("With the party") as HTMLInputElement;
    await seat.window("Camp").click("Close");
    return checked;
  }

  it("starts ticked for a character who is with their group, and not for one who has left it", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    expect(await isTicked(player2)).toBe(true);
    await walkOut(player1, 5);
    expect(await isTicked(player2)).toBe(true);
    fixDice({ d100: [NO, NO] });
    await finish(leg(player2, { distance: 3 }, CLERIC));
    expect([await isTicked(player1), await isTicked(player2)]).toEqual([true, false]);
  });
});

describe("while the party's leg is open", () => {
  it("a companion is as far out as the leader, and the inn is closed", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME, d100: [YES] });
    nextDraw("wilderness", "dangerous", "forest");
    void leg(player1, { distance: 20 });
    await currentTable().settle();
    for (const who of [CLERIC, PARTY]) {
      expect(await finish(api(player2).rest(player2.actor(who), { way: "inn" }))).toMatchObject({ outcome: "refused" });
    }
    expect([await placesOf(RANGER, CLERIC), gold(CLERIC)]).toEqual([bothAt("20 from Saltmarsh"), 12]);
  });

  async function waitingForAName() {
    const table = await start({ settings: WITH_HOME, d100: [NO, YES] });
    void leg(table.player1, { distance: 10 });
    await table.settle();
    return table;
  }

  it("a companion who sets out is shown that leg, and both arrive", async () => {
    const { player1, player2 } = await waitingForAName();
    expect((await openTravel(player2)).buttons).not.toContain("Set out");
    const joined = leg(player2, { distance: 5 });
    await player1.card().fill("What is it called?", "Greywater");
    await player1.card().click("Arrive");
    expect(await finish(joined)).toMatchObject({ outcome: "done" });
    expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("0 from Greywater"));
  });

  it("a companion starts no night and no quest", async () => {
    const { gm, player2 } = await waitingForAName();
    await askToCamp(player2, { who: PARTY });
    await chooseInCamp(player2, "Start quest", PARTY);
    expect(player2.notifications).toEqual(Array(2).fill(expect.stringContaining("Wren is leading the party")));
    expect(gm.cards).toHaveLength(1);
  });

  it("a companion goes on without a leader who has logged off, after a question", async () => {
    const { player1, player2 } = await waitingForAName();
    await player1.disconnect();
    await player2.card().click("Go on without Wren");
    expect(player2.window("Give up").text).toContain("not over yet");
    await player2.answer("Yes");
    fixDice(QUIET);
    await player2.card().click("Camp here");
    await player2.answer("Normal");
    await player1.connect();
    expect(player1.card("Travel").buttons).not.toContain("Arrive");
    await night(player1).click("Take the long rest");
    expect([await placesOf(RANGER, CLERIC), isRested(RANGER)]).toEqual([bothAt("10 from Saltmarsh"), true]);
    expect((await ledgerOf(RANGER)).openNights).toEqual([]);
  });
});

it.each([
  ["both set out", (seat: Seat) => leg(seat, { distance: 8 })],
  ["one sets out and one camps", (seat: Seat) => api(seat).rest(seat.actor(PARTY), { dialog: false })],
])("there is one leg when %s at the same instant", async (_what, second) => {
  const { gm, player1, player2 } = await start({ settings: WITH_HOME, d100: [NO, NO] });
  await finish(Promise.all([leg(player1, { distance: 8 }), second(player2)]));
  expect([await placesOf(RANGER, CLERIC), gm.cards.length]).toEqual([bothAt("8 from Saltmarsh"), 1]);
});

it("a companion with no coins is where the party is, and is promised no payment", async () => {
  const { player1, player2 } = await start({ settings: WITH_HOME });
  await edit(CLERIC, { "system.currency.gp": 0 });
  await player2.disconnect();
  await walkOut(player1, 10);
  await chooseInCamp(player1, "Stay at the inn", PARTY);
  await walkOut(player1, 5);
  await player2.connect();
  const camp = await openCamp(player2);
  expect(camp.buttons).toContain("Catch up");
  await camp.click("Catch up");
  expect([await placesOf(RANGER, CLERIC), isRested(CLERIC), camp.buttons.includes("Catch up")]).toEqual([
    bothAt("5 from Saltmarsh"),
    false,
    false,
  ]);
});

describe("meeting at a settlement that only one member knows", () => {
  async function wrenInGreywater() {
    const table = await start({ settings: WITH_HOME });
    await travel(table.player1, "Away", 24, [NO, YES]);
    await table.player1.card().fill("What is it called?", "Greywater");
    await table.player1.card().click("Arrive");
    return table;
  }

  it.each([CLERIC, PARTY])("works for %s, and the road keeps its length", async (who) => {
    const { player2 } = await wrenInGreywater();
    await setSpeed(CLERIC, 30);
    fixDice({ d100: [NO] });
    expect(await finish(leg(player2, { heading: "Greywater" }, who))).toMatchObject({ outcome: "done" });
    expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("0 from Greywater"));
    expect((await openTravel(player2)).field("Heading").textContent).toMatch(/Saltmarsh · 24 miles/);
  });
});

it("the dead are carried, and are with the party when they are raised", async () => {
  const { gm, player1 } = await start({ settings: WITH_HOME });
  await walkOut(player1, 10);
  await finish(gm.actor(CLERIC).toggleStatusEffect("dead", { active: true }));
  await chooseInCamp(player1, "Stay at the inn", PARTY);
  await finish(gm.actor(CLERIC).toggleStatusEffect("dead", { active: false }));
  expect([await placesOf(RANGER, CLERIC), gm.page.buttons.includes("Rest everyone")]).toEqual([
    bothAt("0 from Saltmarsh"),
    false,
  ]);
});

describe("a corrected name", () => {
  it("reaches a member who did not come along", async () => {
    const { player1 } = await start();
    for (const name of [RANGER, CLERIC]) await grant(name, "Greywter");
    const window = await openTravel(player1);
    await window.fill("newName", "Greywater");
    await window.click("Rename");
    expect([(await ledgerOf(RANGER)).settlements, (await ledgerOf(CLERIC)).settlements]).toEqual([
      ["Greywater"],
      ["Greywater"],
    ]);
  });

  it("of the home settlement reaches those who have slept there", async () => {
    const { gm, player1 } = await start({ settings: houseRules({ homeSettlement: "Saltmrash" }) });
    await chooseInCamp(player1, "Stay at the inn");
    await finish(gm.game.settings.set("make-camp", "ruleset", rulesFile({ homeSettlement: "Saltmarsh" })));
    expect([await placesOf(RANGER, CLERIC), (await ledgerOf(RANGER)).settlements]).toEqual([
      bothAt("0 from Saltmarsh"),
      ["Saltmarsh"],
    ]);
  });
});

it("the refusal for a speed of 0 names the member who has it", async () => {
  const { player1 } = await start();
  await setSpeed(CLERIC, 0);
  expect((await finish(leg(player1, { distance: 2 }))).reason).toMatch(/^Brannoc/);
});
