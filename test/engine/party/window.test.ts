import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import type { View } from "../../support/view.ts";
import {
  addToParty,
  chooseInCamp,
  edit,
  finish,
  fixDice,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  QUIET,
  row,
  shortRest,
  shortRests,
  spoken,
  start,
  WITH_HOME,
} from "../../support/steps/index.ts";
import { chooseAlone, walkOut } from "../../support/steps/party.ts";

const withPip = (world: WorldData) => addToParty(world, { name: "Pip", owners: ["player1"] });
const isTicked = (window: View, label: string) => (window.field(label) as HTMLInputElement).checked;

describe("the party's window", () => {
  it("shows each member's hit points and short rests, as they change", async () => {
    const { gm, player1 } = await start();
    const window = await openCamp(gm, PARTY);
    expect(spoken(row(window, RANGER))).toMatch(/Hit points 9\/28.*2 short rests left/);
    await shortRest(player1);
    await edit(RANGER, { "system.attributes.hp.value": 20 });
    expect(spoken(row(window, RANGER))).toMatch(/Hit points 20\/28.*1 short rest left/);
  });

  it("says what keeps one member from a way that is open to the others", async () => {
    const { gm, player2 } = await start({ settings: WITH_HOME });
    await chooseAlone(player2, "Free long rest");
    await edit(CLERIC, { "system.currency.gp": 1 });
    const window = await openCamp(gm, PARTY);
    expect(row(window, CLERIC).text).toMatch(/Already used.*1 gp short of the price/);
    expect(row(window, RANGER).text).not.toMatch(/Already used|short of/);
  });

  it("acts only for those who are ticked, and every user finds the ticks as they were left", async () => {
    const { gm, player1, player2 } = await start({ ...QUIET, world: withPip });
    await makeCamp(player1, { who: PARTY, fields: { [CLERIC]: false } });
    expect([RANGER, "Pip", CLERIC].map(isRested)).toEqual([true, true, false]);
    expect(night(player2).text).not.toContain(CLERIC);

    await gm.reload();
    const window = await openCamp(gm, PARTY);
    expect([RANGER, "Pip", CLERIC].map((name) => isTicked(window, name))).toEqual([true, true, false]);
    expect(isTicked(await openCamp(player2), "With the party")).toBe(false);
  });

  it("finds another leader when the leader is unticked", async () => {
    const { gm } = await start(QUIET);
    await makeCamp(gm, { who: PARTY, fields: { [RANGER]: false } });
    expect([RANGER, CLERIC].map(isRested)).toEqual([false, true]);
  });

  it("is what a member's Camp shows after they were with the party, until they go alone", async () => {
    const { player1, player2 } = await start({ settings: WITH_HOME });
    await walkOut(player1, 5);
    const camp = await openCamp(player2);
    expect([isTicked(camp, "With the party"), isTicked(camp, RANGER)]).toEqual([true, true]);
    await walkOut(player2, 5, { alone: true });
    expect(isTicked(await openCamp(player2), "With the party")).toBe(false);
  });

  it("starts a quest, walks and ends it for everyone, with no click from a companion", async () => {
    const { gm, player2 } = await start({ settings: WITH_HOME });
    const window = await openCamp(gm, PARTY);
    await window.fill("Quest name", "The Sunken Bell");
    await window.click("Start quest");
    await walkOut(gm, 20);
    for (const name of [RANGER, CLERIC]) {
      expect(await ledgerOf(name)).toMatchObject({ quest: "The Sunken Bell", miles: 20, freeRest: false });
    }
    expect((await openCamp(player2)).buttons).not.toContain("Catch up");
    await chooseInCamp(gm, "End quest", PARTY);
    expect(await ledgerOf(CLERIC)).toMatchObject({ quest: null, freeRest: true });
  });

  it("gives a short rest on one card, where each player spends their own hit dice", async () => {
    const { player1, player2 } = await start();
    await chooseInCamp(player1, "Short rest", PARTY);
    await player1.answer("Rest");
    expect([shortRests(RANGER), shortRests(CLERIC)]).toEqual([1, 0]);
    await player2.card("Short rest").click("Take the short rest");
    await player2.answer("Roll Hit Die");
    await player2.answer("Rest");
    expect(shortRests(CLERIC)).toBe(1);
    expect(spoken(row(player1.card("Short rest"), CLERIC))).toMatch(/Hit points \+\d+.*Hit dice −1/);
  });
});

describe("the dead and the unconscious", () => {
  it("are named in the window, and someone who is on their feet leads", async () => {
    const { gm } = await start(QUIET);
    await edit(RANGER, { "system.attributes.hp.value": 0 });
    expect(row(await openCamp(gm, PARTY), RANGER).text).toContain("No long rest at 0 hit points");
    await makeCamp(gm, { who: PARTY });
    expect([RANGER, CLERIC].map(isRested)).toEqual([false, true]);
    expect(row(night(gm), RANGER).text).toContain("No long rest at 0 hit points");
  });

  it("cannot search for the party's campsite", async () => {
    const { player1 } = await start();
    await edit(RANGER, { "system.attributes.hp.value": 0 });
    const { buttons } = await openCamp(player1, PARTY);
    expect([buttons.includes("Find a campsite"), buttons.includes("Free long rest")]).toEqual([false, true]);
  });

  it("are carried on a leg, and have no night to claim once they are raised", async () => {
    const { gm, player1, player2 } = await start({ settings: WITH_HOME });
    await finish(gm.actor(CLERIC).toggleStatusEffect("dead", { active: true }));
    expect(row(await openCamp(player1, PARTY), CLERIC).text).toContain("The dead do not rest");
    await walkOut(player1, 6);
    fixDice(QUIET);
    await makeCamp(player1, { who: PARTY });
    await finish(gm.actor(CLERIC).toggleStatusEffect("dead", { active: false }));
    expect(await ledgerOf(CLERIC)).toMatchObject({ miles: 6 });
    expect((await openCamp(player2)).buttons).not.toContain("Catch up");
  });
});
