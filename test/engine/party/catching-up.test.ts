import { describe, expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { unlinkedToken } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  actorIn,
  api,
  chooseInCamp,
  currentTable,
  DISTURBED,
  edit,
  finish,
  fixDice,
  gold,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  POOR,
  QUIET,
  row,
  shortRests,
  start,
  WITH_HOME,
  type StartOptions,
  unfold,
  whileAway,
} from "../../support/steps/index.ts";
import { chooseAlone, walkOut } from "../../support/steps/party.ts";

const INN = "A night at the inn";

/** Brannoc's player is away while the party sleeps at the inn, walks 10 miles, camps, and walks 8 more. */
async function afterAWeekAway(options: StartOptions = {}) {
  const table = await start({ settings: WITH_HOME, ...options });
  const { player1, player2 } = table;
  await player2.disconnect();
  await chooseInCamp(player1, "Stay at the inn", PARTY);
  await walkOut(player1, 10);
  fixDice(QUIET);
  await makeCamp(player1, { who: PARTY });
  await walkOut(player1, 8);
  return table;
}

async function expectCaughtUp() {
  const { miles, history } = await ledgerOf(CLERIC);
  expect([miles, gold(CLERIC), isRested(CLERIC)]).toEqual([18, 10, true]);
  expect(history.map(({ way }) => way).reverse()).toEqual(["inn", "travel", "companion", "travel"]);
}

describe("a player who was away", () => {
  it("sees what the party did, with its prices, and takes it in order in one click", async () => {
    const { player2 } = await afterAWeekAway();
    expect([(await ledgerOf(CLERIC)).miles, gold(CLERIC), isRested(CLERIC)]).toEqual([18, 12, false]);
    await player2.connect();
    const camp = await openCamp(player2);
    expect(camp.text).toMatch(/A night at the inn.*2 gp Long rest.*Travel.*A night outdoors.*Long rest.*Travel/);
    await camp.click("Catch up for 2 gp");
    await expectCaughtUp();
    expect(camp.text).not.toContain("Catch up");
  });

  it("is told on a later night's card that its button pays for an earlier one", async () => {
    const { player2 } = await afterAWeekAway();
    await player2.connect();
    expect(row(night(player2), CLERIC).buttons).toEqual(["Catch up for 2 gp", "Skip this rest"]);
  });

  it("can be caught up by a GM, from the party's window", async () => {
    const { gm } = await afterAWeekAway();
    const tile = row(await openCamp(gm, PARTY), "2 rests to catch up on");
    await tile.click("Catch up");
    await expectCaughtUp();
  });

  it("can be caught up by a macro, once", async () => {
    const { player1, player2 } = await afterAWeekAway();
    await player2.connect();
    expect(await finish(api(player1).catchUp(player1.actor(CLERIC)))).toMatchObject({ outcome: "refused" });
    for (let call = 0; call < 2; call++) {
      expect(await finish(api(player2).catchUp(player2.character))).toEqual({ outcome: "done" });
    }
    await expectCaughtUp();
  });

  it("loses nothing with the leader, the group and the chat", async () => {
    const table = await afterAWeekAway();
    const { gm, player2 } = table;
    await finish(table.flushChat());
    for (const name of [PARTY, RANGER]) await finish(gm.actor(name).delete());
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    await expectCaughtUp();
  });

  it("loses nothing if the GM who deletes the leader fails to keep it, and keeps it while a companion has its nights", async () => {
    const { gm, player2, world } = await afterAWeekAway();
    const kept = () => JSON.stringify(world.data.User).includes('"history"');
    world.rejectNextWrite(({ operations }) => operations[0]?.type === "User");
    await finish(gm.actor(RANGER).delete());
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    await expectCaughtUp();
    for (const seat of currentTable().seats) await seat.reload();
    expect(kept()).toBe(true);
    await finish(gm.actor(CLERIC).delete());
    for (const seat of currentTable().seats) await seat.reload();
    expect(kept()).toBe(false);
  });

  it("loses nothing with the only user who kept a deleted leader's nights", async () => {
    const { gm, player1, player2, world } = await afterAWeekAway();
    const keepers = () =>
      world.data.User.filter((user) => JSON.stringify(user).includes('"history"')).map(({ _id }) => _id);
    // The GM tries before the deletion, and after it.
    for (let tries = 0; tries < 2; tries++)
      world.rejectNextWrite(({ userId, operations }) => userId === gm.userId && operations[0]?.type === "User");
    await finish(gm.actor(RANGER).delete());
    expect(keepers()).toEqual([player1.userId]);

    await player1.disconnect();
    await finish(gm.game.users.get(player1.userId)!.delete());
    expect(keepers()).toEqual([gm.userId]);
    await player2.connect();
    await chooseInCamp(player2, "Catch up");
    await expectCaughtUp();
  });

  it("keeps a bed that a deleted leader never took", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency.gp": 0 });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await finish(gm.actor(RANGER).delete());
    await chooseInCamp(player2, "Catch up");
    expect([gold(CLERIC), isRested(CLERIC)]).toEqual([10, true]);
  });

  it("passes a bed that they cannot pay for, with a warning, and takes the nights after it", async () => {
    const { player2 } = await afterAWeekAway();
    await edit(CLERIC, { "system.currency.gp": 1 });
    await player2.connect();
    const camp = await openCamp(player2);
    expect(camp.text).toContain("1 gp short of the price");
    await camp.click("Catch up");
    expect([(await ledgerOf(CLERIC)).miles, gold(CLERIC), isRested(CLERIC)]).toEqual([18, 1, true]);
  });

  it("gets the long rest of a good night, and then the short one of a poor night", async () => {
    const { player1, player2 } = await start(QUIET);
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    fixDice(POOR);
    await makeCamp(player1, { who: PARTY, terrain: "Mountain" });
    await night(player1).click("Rest anyway");
    await player1.answer("Rest");
    await chooseInCamp(player2, "Catch up");
    await player2.answer("Rest");
    expect([isRested(CLERIC), shortRests(CLERIC)]).toEqual([true, 1]);
    expect((await ledgerOf(CLERIC)).history.map(({ outcome }) => outcome).reverse()).toEqual(["long", "short"]);
  });

  it.each(["Catch up", "Take the long rest"])(
    "heals the unlinked token in whose Camp they click %s",
    async (button) => {
      const { player1, player2 } = await start({
        ...QUIET,
        world(world) {
          (world.Scene[0] as Source).tokens = [unlinkedToken(actorIn(world, CLERIC), 0, 0)];
        },
      });
      await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
      const token = () => player2.game.scenes.current!.tokens.contents[0]!.actor!;
      await finish(api(player2).open(token()));
      await unfold(player2.window("Camp"));
      await player2.window("Camp").click(button);
      const { value, effectiveMax } = token().system.attributes.hp;
      expect([value, isRested(CLERIC)]).toEqual([effectiveMax, false]);
    },
  );
});

describe("going on without a share", () => {
  it("ends an inn's share after a question, so it cannot be claimed from 72 miles away", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME, approval: "default" });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await gm.card(INN).click("Approve");
    await walkOut(player2, 24, { alone: true });
    await player2.answer("Yes");
    for (let leg = 0; leg < 2; leg++) await walkOut(player2, 24, { alone: true });
    await chooseAlone(player2, "Find a campsite");
    await night(gm).click("Deny");
    expect(row(player2.card(INN), CLERIC).buttons).toEqual([]);
    await finish(api(player2).catchUp(player2.character));
    expect([(await ledgerOf(CLERIC)).miles, gold(CLERIC), isRested(CLERIC)]).toEqual([72, 12, false]);
  });

  it.each(["the sheet's short rest", "the free rest"])("by %s shows what waits, and asks", async (way) => {
    const { player1, player2 } = await start(QUIET);
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    if (way === "the free rest") await chooseInCamp(player2, "Free long rest");
    else await (await player2.openSheet()).click("Short Rest");
    expect(player2.window("Give up what is unfinished?").text).toMatch(
      /Brannoc has not finished: A night outdoors.*Long rest/,
    );
    await player2.answer("No");
    await night(player2).click("Take the long rest");
    expect([isRested(CLERIC), shortRests(CLERIC), (await ledgerOf(CLERIC)).freeRest]).toEqual([true, 0, true]);
  });

  it("is the only way to a short rest while Go back to sleep is held", async () => {
    const { player1, player2 } = await start(DISTURBED);
    await makeCamp(player1, { who: PARTY });
    await (await player1.openSheet()).click("Short Rest");
    expect(shortRests(RANGER)).toBe(0);
    await player1.answer("Yes");
    await player1.answer("Rest");
    expect([shortRests(RANGER), isRested(RANGER)]).toEqual([1, false]);
    for (const seat of [player1, player2]) expect(night(seat).text).not.toMatch(/Go back to sleep|Take the long rest/);
  });
});

describe("a GM can put back", () => {
  it("a companion who stayed out, who then rests as they would have", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.card(INN).click("Skip this rest");
    expect(player2.card(INN).buttons).not.toContain("Offer the rest again");
    await row(gm.card(INN), CLERIC).click("Offer the rest again");
    await player2.reload();
    await player2.card(INN).click("Take the long rest");
    await walkOut(player2, 3);
    expect([gold(CLERIC), isRested(CLERIC)]).toEqual([10, true]);
    expect((await ledgerOf(CLERIC)).history).toMatchObject([{ way: "travel" }, { way: "inn", outcome: "long" }]);
  });

  it("a companion who left before the night was decided", async () => {
    const { gm, player1, player2 } = await start(DISTURBED);
    await makeCamp(player1, { who: PARTY });
    await night(player2).click("Skip this rest");
    await night(player1).click("Go back to sleep");
    await night(gm).click("Offer the rest again");
    await night(player2).click("Take the long rest");
    expect(isRested(CLERIC)).toBe(true);
  });

  it("the leader", async () => {
    const { gm, player1 } = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency.gp": 0 });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player1.card(INN).click("Skip this rest");
    await edit(RANGER, { "system.currency.gp": 2 });
    await gm.card(INN).click("Offer Wren the rest again");
    await player1.card(INN).click("Take the long rest");
    expect([gold(RANGER), isRested(RANGER)]).toEqual([0, true]);
  });

  it.each(["player1", "player2"] as const)("nobody once the rest is undone, which %s had skipped", async (user) => {
    const table = await start({ settings: WITH_HOME });
    const { gm, player1 } = table;
    if (user === "player1") await edit(RANGER, { "system.currency.gp": 0 });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await table[user].card(INN).click("Skip this rest");
    await gm.card(INN).click("Undo");
    await gm.answer("Yes");
    expect(gm.card(INN).buttons.filter((label) => label.startsWith("Offer"))).toEqual([]);
  });

  it("nobody who has gone on since", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.card(INN).click("Skip this rest");
    await walkOut(player2, 20, { alone: true });
    expect(gm.card(INN).buttons).not.toContain("Offer the rest again");
  });
});
