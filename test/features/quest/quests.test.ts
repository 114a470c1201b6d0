import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  chooseInCamp,
  facesRolled,
  HEALED,
  hitPoints,
  openCamp,
  spoken,
  start,
  startQuest,
  wound,
} from "../../support/steps/index.ts";

const QUEST = "The Sunken Bell";

describe("quests", () => {
  it("the free rest rolls nothing, and comes back when a quest ends", async () => {
    const table = await start();
    const { player1 } = table;
    await chooseInCamp(player1, "Free long rest");
    await startQuest(player1, QUEST);
    await wound(RANGER);
    expect((await openCamp(player1)).text).toContain(QUEST);
    await chooseInCamp(player1, "End quest");
    await chooseInCamp(player1, "Free long rest");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(facesRolled()).toEqual([]);
  });

  it("ending one is named on a public card, and waits for approval", async () => {
    const { gm, player1, player2 } = await start({ approval: "default" });
    await startQuest(player1, QUEST);
    await chooseInCamp(player1, "End quest");
    expect(player2.card(QUEST).text).toContain("Waiting for a GM");
    const camp = await openCamp(player1);
    expect(camp.buttons).not.toContain("Free long rest");
    await gm.card(QUEST).click("Approve");
    expect(player2.card(QUEST).text).toContain("Quest ended");
    expect(camp.buttons).toContain("Free long rest");
  });
});

describe("quests", () => {
  it("free rests do not add up", async () => {
    const { player1 } = await start();
    await startQuest(player1, QUEST);
    await chooseInCamp(player1, "End quest");
    await chooseInCamp(player1, "Free long rest");
    expect((await openCamp(player1)).buttons).not.toContain("Free long rest");
  });

  it("a denied ending leaves the quest running", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await startQuest(player1, QUEST);
    await chooseInCamp(player1, "End quest");
    await gm.card(QUEST).click("Deny");
    expect((await openCamp(player1)).buttons).toContain("End quest");
    expect(spoken(await player1.openSheet())).toContain("On a quest");
  });

  it("an ending with no GM online is marked unreviewed", async () => {
    const { gm, player1 } = await start({ approval: "default", gm: false });
    await startQuest(player1, QUEST);
    await chooseInCamp(player1, "End quest");
    await gm.connect();
    expect(gm.card(QUEST).text).toMatch(/Quest ended.*Unreviewed/);
  });

  it("a free rest that waits cannot be carried into a quest", async () => {
    const { player1 } = await start({ approval: "default" });
    await chooseInCamp(player1, "Free long rest");
    await startQuest(player1, QUEST);
    expect(player1.notifications).toHaveLength(1);
    expect((await openCamp(player1)).buttons).not.toContain("End quest");
  });
});
