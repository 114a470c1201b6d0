import { describe, expect, it } from "vitest";
import { character } from "../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  DISTURBED,
  finish,
  fixDice,
  grant,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  openLedger,
  pass,
  POOR,
  row,
  shortRest,
  shortRests,
  start,
  unfold,
  wildShape,
} from "../support/steps/index.ts";

describe("the GM's ledger", () => {
  it("shows each character's counts, quest, settlement and open night as they change", async () => {
    const { gm, player1 } = await start(DISTURBED);
    const ledger = await openLedger(gm);
    await shortRest(player1);
    await finish(api(player1).startQuest(player1.character, "The Drowned Bell"));
    await grant(RANGER, "Oakhollow");
    await makeCamp(player1);

    expect(ledger.field("Wren: Short rests taken").value).toBe("1");
    expect(row(ledger, RANGER).text).toMatch(/The Drowned Bell.*Oakhollow.*A night outdoors/);
    expect(ledger.field("Brannoc: Short rests taken").value).toBe("0");
    expect(row(ledger, CLERIC).text).not.toMatch(/Drowned|Oakhollow|outdoors/);
  });

  it("lists player characters only, and a transformed one once", async () => {
    const { gm } = await start({
      world: ({ Actor }) => void Actor.push({ ...character(14, { name: "Ogre", owners: [] }), type: "npc" }),
    });
    await wildShape(gm, RANGER);
    const { text } = await openLedger(gm);
    expect(text).toContain(RANGER);
    for (const other of ["Ogre", "Wolf", PARTY]) expect(text).not.toContain(other);
  });

  it("is not offered to a player", async () => {
    const { player1 } = await start();
    await player1.click("Game Settings");
    await openCamp(player1);
    expect(player1.page.buttons.join()).not.toMatch(/ledger|house rules/i);
  });

  it("has waiting requests on top, oldest first, to be approved or denied there", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await pass(1000);
    await chooseInCamp(player2, "Free long rest");
    const ledger = await openLedger(gm);
    expect(ledger.text).toMatch(/Waiting for you.*Wren.*Brannoc/);
    await ledger.click("Deny");
    await ledger.click("Approve");
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([true, false]);
    expect(ledger.text).not.toContain("Waiting for you");
  });

  it("has unreviewed rests and quests on top, until they are reviewed", async () => {
    const { gm, player1, player2 } = await start({ gm: false, approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await pass(1000);
    await chooseInCamp(player2, "Start quest");
    await chooseInCamp(player2, "End quest");
    await gm.connect();
    const ledger = await openLedger(gm);
    expect(ledger.text).toMatch(/unreviewed.*Brannoc.*1 quest ended.*Wren.*1 free long rest/);

    await ledger.click(CLERIC);
    await unfold(ledger);
    await ledger.click("Mark as reviewed");
    expect(ledger.text).not.toContain("quest ended");
    await ledger.click("Mark all as reviewed");
    expect(ledger.text).not.toContain("unreviewed");
    expect(player1.card("Free long rest").text).toContain("Reviewed by Gamemaster");
  });

  it("starts and ends a quest for many at once, which renews their free rests", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    const ledger = await openLedger(gm);
    await ledger.fill("Select everyone", true);
    await ledger.fill("Quest name", "The Drowned Bell");
    await ledger.click("Start quest");
    for (const name of [RANGER, CLERIC]) {
      expect(await ledgerOf(name)).toMatchObject({ quest: "The Drowned Bell", freeRest: false });
    }
    await ledger.click("End quest");
    for (const name of [RANGER, CLERIC]) expect(await ledgerOf(name)).toMatchObject({ quest: null, freeRest: true });
  });

  it("starts a quest for the others when one is on a quest already", async () => {
    const { gm, player1 } = await start();
    await finish(api(player1).startQuest(player1.character, "Older business"));
    const ledger = await openLedger(gm);
    await ledger.fill("Select everyone", true);
    await ledger.fill("Quest name", "The Drowned Bell");
    await ledger.click("Start quest");
    expect((await ledgerOf(RANGER)).quest).toBe("Older business");
    expect((await ledgerOf(CLERIC)).quest).toBe("The Drowned Bell");
    expect(gm.notifications).toEqual(["Wren is already on a quest."]);
  });

  it("grants a settlement to those selected only", async () => {
    const { player1, player2 } = await start();
    await grant(RANGER, "Oakhollow");
    expect((await openCamp(player1)).buttons).toContain("Stay at the inn");
    expect((await openCamp(player2)).buttons).not.toContain("Stay at the inn");
  });

  it("corrects the short rests, and the limit then follows the correction", async () => {
    const { gm, player1 } = await start();
    const ledger = await openLedger(gm);
    await ledger.fill("Wren: Short rests taken", 2);
    expect((await openCamp(player1)).buttons).not.toContain("Short rest");
    await ledger.fill("Wren: Short rests taken", 1);
    await shortRest(player1);
    expect(shortRests(RANGER)).toBe(2);
  });

  it.each(["-1", "1.5", ""])("refuses “%s” as a count and shows the true one again", async (typed) => {
    const { gm, player1 } = await start();
    await shortRest(player1);
    const ledger = await openLedger(gm);
    await ledger.fill("Wren: Short rests taken", typed);
    expect(gm.notifications).toEqual(["Enter a whole number, 0 or more."]);
    expect([shortRests(RANGER), ledger.field("Wren: Short rests taken").value]).toEqual([1, "1"]);
  });

  it("gives a free rest back", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    await (await openLedger(gm)).fill("Wren: Free rest", true);
    expect((await openCamp(player1)).buttons).toContain("Free long rest");
  });

  it("corrects the distance from the settlement", async () => {
    const { gm, player1 } = await start();
    await grant(RANGER, "Oakhollow");
    const ledger = await openLedger(gm);
    await ledger.click(RANGER);
    await ledger.fill("Miles from the settlement", 13);
    expect((await openCamp(player1)).buttons).not.toContain("Stay at the inn");
    await ledger.fill("Miles from the settlement", 12);
    expect((await openCamp(player1)).buttons).toContain("Stay at the inn");
  });

  it("waives travelling on after a night given up", async () => {
    const { gm, player1 } = await start(POOR);
    await makeCamp(player1, { terrain: "Mountain" });
    await night(player1).click("Give up");
    const ledger = await openLedger(gm);
    await ledger.click(RANGER);
    await ledger.fill("Must travel on before camping", false);
    fixDice({ d20: [20] });
    await makeCamp(player1);
    expect(night(player1).text).toContain("A good place to camp");
    expect(night(player1).text).not.toContain("travelling on");
  });
});
