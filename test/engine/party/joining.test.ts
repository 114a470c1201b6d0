// Characters join a party and leave it, and a party's quest is only for those who are on it.
import { describe, expect, it } from "vitest";
import { character } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  askToCamp,
  chooseInCamp,
  finish,
  grant,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  openLedger,
  QUIET,
  row,
  start,
} from "../../support/steps/index.ts";
import { bothAt, placesOf, setMembers, walkOut } from "../../support/steps/party.ts";

const INN = "A night at the inn";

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
