// A party is in one place and does one thing at a time, in whatever order its players click.
import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { character, idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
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
  openLedger,
  openTravel,
  pass,
  QUIET,
  rolled,
  row,
  rulesFile,
  start,
  stored,
  travel,
  WITH_HOME,
  YES,
} from "../../support/steps/index.ts";
import { walkOut } from "../../support/steps/party.ts";

const INN = "A night at the inn";
const DAY = 86_400_000;

async function placesOf(...names: string[]) {
  const places = [];
  for (const name of names) {
    const { settlement, miles } = await ledgerOf(name);
    places.push(`${miles} from ${settlement}`);
  }
  return places;
}

const bothAt = (place: string) => [place, place];
const leg = (seat: Seat, options: Data, who = PARTY) => api(seat).travel(seat.actor(who), options);

function setSpeed(name: string, feet: number) {
  return edit(name, {
    [`system.attributes.movement.${currentTable().generation === 13 ? "" : "speeds."}walk`]: String(feet),
  });
}

async function setMembers(...names: string[]) {
  await edit(PARTY, { "system.members": names.map((name) => ({ actor: idOf(name) })) });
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

describe("joining", () => {
  async function inMidQuest() {
    const table = await start({
      world: ({ Actor }, generation) =>
        void Actor.push(character(generation, { name: "Pip", owners: ["player1"], gold: 9 })),
    });
    await grant(RANGER, "Saltmarsh");
    await chooseInCamp(table.player1, "Start quest", PARTY);
    await walkOut(table.player1, 4);
    return table;
  }

  it("a newcomer who leads gets the party's inn and its quest", async () => {
    const { gm, player1 } = await inMidQuest();
    await setMembers(RANGER, CLERIC, "Pip");
    const camp = await openCamp(player1, "Pip");
    expect(camp.buttons).toEqual(expect.arrayContaining(["Stay at the inn", "End quest"]));
    await camp.click("Stay at the inn");
    expect(gm.card(INN).text).toContain("Joined the party: Pip");
    expect(await ledgerOf("Pip")).toMatchObject({
      settlement: "Saltmarsh",
      miles: 0,
      quest: (await ledgerOf(RANGER)).quest,
    });
    expect((await openLedger(gm)).text).not.toContain("somewhere else");
  });

  it("someone who went elsewhere is where the party is, with their inn still closed, and the GM is told", async () => {
    const { gm, player1, player2 } = await inMidQuest();
    await walkOut(player2, 20, { alone: true });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    expect(row(player2.card(INN), CLERIC).buttons).toEqual(["Skip this rest"]);
    expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("0 from Saltmarsh"));
    expect((await openLedger(gm, "Needs you")).text).toContain("Joined from somewhere else");
  });

  it("a member who is taken out of the group while away keeps what they are owed", async () => {
    const { gm, player1, player2 } = await start(QUIET);
    await Promise.all([gm.disconnect(), player2.disconnect()]);
    await makeCamp(player1, { who: PARTY });
    await setMembers(RANGER);
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    expect(isRested(CLERIC)).toBe(true);
  });
});

describe("a party's quest", () => {
  it("ends only for those who are on it", async () => {
    const { player1, player2 } = await start();
    await finish(api(player2).rest(player2.character, { way: "free" }));
    await finish(api(player2).startQuest(player2.character, "A private errand"));
    await finish(api(player1).startQuest(player1.actor(PARTY), "The Bell"));
    await finish(api(player2).endQuest(player2.actor(PARTY)));
    expect([await ledgerOf(RANGER), await ledgerOf(CLERIC)]).toMatchObject([
      { quest: null, freeRest: true },
      { quest: "A private errand", freeRest: false },
    ]);
  });

  it("ends for an absent member too, if the party slept while the end waited for a GM", async () => {
    const { gm, player1, player2 } = await start({ ...QUIET, approval: "always" });
    await player2.disconnect();
    await finish(api(player1).startQuest(player1.actor(PARTY), "The Bell"));
    await chooseInCamp(player1, "End quest", PARTY);
    await askToCamp(player1, { who: PARTY });
    await night(gm).click("Approve");
    await night(player1).click("Roll Survival");
    await player1.answer("Normal");
    await gm.card("The Bell").click("Approve");
    expect([(await ledgerOf(RANGER)).quest, (await ledgerOf(CLERIC)).quest]).toEqual([null, null]);
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect([(await ledgerOf(CLERIC)).quest, isRested(CLERIC)]).toEqual([null, true]);
  });
});

describe("a companion who was away", () => {
  async function away() {
    const table = await start({ settings: WITH_HOME });
    await table.player2.disconnect();
    const camps = async () => {
      fixDice(QUIET);
      await makeCamp(table.player1, { who: PARTY });
    };
    return { ...table, camps };
  }

  it("catches up once, keeps the later wounds, and the GM is told", async () => {
    const { gm, player1, player2, camps } = await away();
    const hurt = (value: number) => edit(CLERIC, { "system.attributes.hp.value": value });
    await hurt(10);
    await chooseInCamp(player1, "Free long rest", PARTY);
    await chooseInCamp(player1, "Start quest", PARTY);
    await camps();
    await hurt(7);
    await camps();
    await hurt(1);
    await player2.connect();
    await player2.card("Free long rest").click("Catch up");
    const { value, effectiveMax } = player2.character.system.attributes.hp;
    expect(effectiveMax - value).toBe(6);
    expect(player2.page.buttons.filter((label) => /Catch up|Take the/.test(label))).toEqual([]);
    expect((await openLedger(gm, "Needs you")).text).toContain("Caught up late");
  });

  it("leads a new night with one still unclaimed", async () => {
    const { player2, camps } = await away();
    await camps();
    await pass(3 * DAY);
    await edit(RANGER, { "system.attributes.hp.value": 2 });
    await player2.connect();
    fixDice(QUIET);
    expect(await finish(api(player2).rest(player2.actor(PARTY), { dialog: false }))).toMatchObject({ outcome: "long" });
    expect([rolled(20).length, isRested(RANGER), (await ledgerOf(CLERIC)).history.length]).toEqual([2, true, 2]);
  });

  it("takes a macro's short rest with no dialog, and is still owed the night", async () => {
    const { player2, camps } = await away();
    await camps();
    await player2.connect();
    expect(await finish(api(player2).rest(player2.character, { way: "short", dialog: false }))).toEqual({
      outcome: "short",
    });
    await night(player2).click("Take the long rest");
    expect(isRested(CLERIC)).toBe(true);
  });

  it("keeps a GM's correction of their miles through catching up", async () => {
    const { gm, player1, camps } = await away();
    await camps();
    await walkOut(player1, 5);
    await grant(CLERIC, "Greywater");
    expect(await placesOf(CLERIC)).toEqual(["0 from Greywater"]);
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect([await placesOf(CLERIC), isRested(CLERIC)]).toEqual([["0 from Greywater"], true]);
  });

  it("catches up on many days with few writes, and has each in their history", async () => {
    const { gm, player1, world } = await away();
    await finish(api(player1).startQuest(player1.actor(PARTY), "The Bell"));
    for (let day = 0; day < 14; day++) {
      fixDice(QUIET);
      await finish(api(player1).rest(player1.actor(PARTY), { dialog: false }));
    }
    const before = world.writes.length;
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect(world.writes.length - before).toBeLessThan(40);
    expect((await ledgerOf(CLERIC)).history.map(({ outcome }) => outcome)).toEqual(Array(14).fill("long"));
  });

  it("keeps the quest, the miles and the night when the world is copied under a new id", async () => {
    const { gm, player1, camps } = await away();
    await chooseInCamp(player1, "Start quest", PARTY);
    await walkOut(player1, 5);
    await camps();
    await edit(RANGER, { "flags.make-camp.home": `another-world/${idOf(RANGER)}` });
    expect(await ledgerOf(CLERIC)).toMatchObject({ miles: 5, quest: expect.any(String) });
    await finish(api(gm).catchUp(gm.actor(CLERIC)));
    expect(isRested(CLERIC)).toBe(true);
  });
});

describe("in the desert with no water", () => {
  async function desertNights(count: number, afterEach: (seat: Seat) => Promise<unknown> = async () => {}) {
    const table = await start({ settings: houseRules({ water: true }) });
    await table.player2.disconnect();
    for (let nights = 0; nights < count; nights++) {
      await edit(RANGER, { "system.attributes.exhaustion": 0 });
      fixDice({ d20: [10], d100: [NO, NO] });
      await finish(api(table.player1).rest(table.player1.actor(PARTY), { terrain: "desert", dialog: false }));
      await afterEach(table.gm);
    }
    return { ...table, exhaustion: () => table.gm.actor(CLERIC).system.attributes.exhaustion };
  }

  it("a companion who skips the rests still thirsts", async () => {
    const { exhaustion } = await desertNights(4, (gm) => row(night(gm), CLERIC).click("Skip this rest"));
    expect([exhaustion(), isRested(CLERIC)]).toEqual([4, false]);
  });

  it("catching up on six nights is shown first, and stops at exhaustion 5", async () => {
    const { player2, exhaustion } = await desertNights(6);
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    expect([player2.window("Catch up").text, exhaustion()]).toEqual([
      expect.stringMatching(/6 days without water.*exhaustion 5/),
      0,
    ]);
    await player2.answer("Yes");
    expect([exhaustion(), player2.character.statuses.has("dead")]).toEqual([5, false]);
  });
});

it("the others keep their history and recap when a dead leader is deleted", async () => {
  const { gm, player1 } = await start(QUIET);
  await chooseInCamp(player1, "Start quest", PARTY);
  await makeCamp(player1, { who: PARTY });
  const read = async () => [(await ledgerOf(CLERIC)).history, await finish(api(gm).recap(gm.actor(CLERIC)))];
  const [history] = await read();
  await finish(gm.actor(RANGER).delete());
  await gm.reload();
  expect(JSON.stringify(history)).toContain("Survival 20");
  expect(await read()).toEqual([history, expect.stringContaining("Made camp in the forest")]);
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

it("a macro whose list starts with a character at 0 hit points rests the other", async () => {
  const { gm } = await start(QUIET);
  await edit(RANGER, { "system.attributes.hp.value": 0 });
  await finish(api(gm).rest([gm.actor(RANGER), gm.actor(CLERIC)], { dialog: false }));
  expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, true]);
});

describe("a stranger", () => {
  const withoutGroup = (world) => void ((actorIn(world, PARTY).system as Data).members = []);
  const both = (seat: Seat) => [seat.actor(RANGER), seat.actor(CLERIC)];

  it("is not moved by a player's macro, but is by a GM's", async () => {
    const { gm, player1 } = await start({ world: withoutGroup, d100: [NO, NO] });
    expect(await finish(api(player1).travel(both(player1), { distance: 20 }))).toMatchObject({ outcome: "refused" });
    await finish(api(gm).travel(both(gm), { distance: 20 }));
    expect((await ledgerOf(CLERIC)).miles).toBe(20);
  });

  it.each([
    ["outside the group", 2, []],
    ["in the group, with a serial of 1e16", 1e16, [RANGER, CLERIC]],
  ])("who is named in a player's own flags %s is not affected", async (_where, serial, members) => {
    const { player1, player2 } = await start();
    await setMembers(...members);
    const request = {
      kind: "free",
      approval: "needless",
      stages: [],
      members: [{ id: idOf(CLERIC) }],
      start: { miles: 50 },
    };
    const open = { type: "open", at: 0, user: currentTable().gm.userId, serial, request };
    const forged = { journal: { e1: { episode: "forged", events: [open] } }, companions: { [idOf(CLERIC)]: true } };
    await finish(player1.character.update({ "flags.make-camp": forged }));
    expect([(await ledgerOf(CLERIC)).miles, (stored(CLERIC).flags as Data)["make-camp"]]).toEqual([0, undefined]);
    expect(await finish(api(player2).rest(player2.character, { way: "free" }))).toMatchObject({ outcome: "long" });
  });
});

describe("a GM's Undo", () => {
  it("takes a party's inn back for everyone in one click, after later play", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 10);
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.card(INN).click("Take the long rest");
    await edit(CLERIC, { "system.currency.gp": 4 });
    await finish(player2.character.shortRest({ dialog: false }));
    await gm.card(INN).click("Undo");
    expect(gm.window("Undo").text).toMatch(/Wren: .*Coins 3 → 5 gp.*Brannoc: .*Coins 4 → 6 gp/);
    await gm.answer("Yes");
    expect([gold(RANGER), gold(CLERIC), isRested(RANGER), isRested(CLERIC)]).toEqual([5, 6, false, false]);
    expect([await placesOf(RANGER, CLERIC), gm.card(INN).buttons.includes("Undo")]).toEqual([
      bothAt("10 from Saltmarsh"),
      false,
    ]);
  });

  it("takes a rest away from a member who has yet to claim it", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 10);
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await gm.card(INN).click("Undo");
    await gm.answer("Yes");
    await finish(api(player2).catchUp(player2.character));
    expect([await placesOf(RANGER, CLERIC), gold(CLERIC)]).toEqual([bothAt("10 from Saltmarsh"), 12]);
  });

  it.each([false, true])(
    "takes a leg back, and opens the inn again (on the companion's record: %s)",
    async (isSettled) => {
      const { gm, player1, player2 } = await start({ settings: WITH_HOME });
      await walkOut(player1, 5);
      await walkOut(player1, 15);
      if (isSettled) await finish(api(player2).catchUp(player2.character));
      expect(gm.cards.map((card) => card.buttons.includes("Undo"))).toEqual([false, true]);
      await gm.card().click("Undo");
      expect(gm.window("Undo").text).toMatch(/20 miles.*→.*5 miles/);
      await gm.answer("Yes");
      expect(await placesOf(RANGER, CLERIC)).toEqual(bothAt("5 from Saltmarsh"));
      await chooseInCamp(player2, "Stay at the inn", PARTY);
      await player1.card(INN).click("Take the long rest");
      expect([gold(RANGER), gold(CLERIC)]).toEqual([3, 10]);
    },
  );
});
