import { describe, expect, it } from "vitest";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  chooseInCamp,
  facesRolled,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  MINUTE,
  night,
  openCamp,
  QUIET,
  rollFor,
  shortRest,
  shortRests,
  start,
  wound,
  WOUNDED,
  startQuest,
  isRested,
} from "../../support/steps/index.ts";

const GO_AHEAD = "Go ahead without a GM";

describe("by default", () => {
  const DEFAULT = { approval: "default", ...QUIET } as const;

  it("a long rest waits for a GM who is online", async () => {
    const { gm, player1 } = await start(DEFAULT);
    await chooseInCamp(player1, "Free long rest");
    expect(hitPoints(RANGER)).toBe(WOUNDED);
    await gm.card().click("Approve");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(gm.card("Free long rest").text).not.toContain("Unreviewed");
  });

  it("with no GM online it goes ahead at once, marked unreviewed", async () => {
    const { gm, player1 } = await start({ ...DEFAULT, gm: false });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(hitPoints(RANGER)).toBe(HEALED);
    await gm.connect();
    expect(night(gm).text).toContain("Unreviewed");
  });

  it("the player may go ahead after ten minutes without an answer, marked unreviewed", async () => {
    const table = await start(DEFAULT);
    const { gm, player1, player2 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await table.wait(10 * MINUTE - 1000);
    expect(night(player1).buttons).not.toContain(GO_AHEAD);
    await table.wait(2000);
    expect(facesRolled()).toEqual([]);
    expect(night(player2).choices).toEqual([]);
    await rollFor(player1, GO_AHEAD);
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(night(gm).text).toContain("Unreviewed");
  });

  it("the player may go ahead when the GM leaves, marked unreviewed", async () => {
    const { gm, player1 } = await start(DEFAULT);
    await askToCamp(player1, IN_THE_SWAMP);
    await gm.disconnect();
    await rollFor(player1, GO_AHEAD);
    expect(hitPoints(RANGER)).toBe(HEALED);
    await gm.connect();
    expect(night(gm).text).toContain("Unreviewed");
  });
});

describe("by default", () => {
  const DEFAULT = { approval: "default", ...QUIET } as const;

  it("a reload does not restart the ten minutes", async () => {
    const table = await start(DEFAULT);
    await askToCamp(table.player1, IN_THE_SWAMP);
    await table.wait(6 * MINUTE);
    await table.player1.reload();
    await table.wait(5 * MINUTE);
    expect(night(table.player1).buttons).toContain(GO_AHEAD);
  });

  it("a GM who comes straight back is waited for again", async () => {
    const { gm, player1 } = await start(DEFAULT);
    await askToCamp(player1, IN_THE_SWAMP);
    await gm.reload();
    expect(night(player1).choices).toEqual(["Withdraw"]);
    expect(night(gm).buttons).toContain("Approve");
  });

  it("an approved night never waits for the GM again", async () => {
    const { gm, player1 } = await start(DEFAULT);
    await askToCamp(player1, IN_THE_SWAMP);
    await night(gm).click("Approve");
    await gm.disconnect();
    await rollFor(player1, "Roll Survival");
    expect(hitPoints(RANGER)).toBe(HEALED);
    await gm.connect();
    expect(night(gm).text).not.toContain("Unreviewed");
  });

  it("a withdrawn request costs nothing, and can no longer be approved", async () => {
    const { gm, player1 } = await start(DEFAULT);
    await chooseInCamp(player1, "Free long rest");
    await player1.card().click("Withdraw");
    expect(gm.card().text).toContain("Withdrawn");
    expect(gm.card().choices).toEqual([]);
    expect((await openCamp(player1)).buttons).toContain("Free long rest");
  });
});

describe("a denial", () => {
  async function denied() {
    const table = await start({ approval: "default", ...QUIET });
    await chooseInCamp(table.player1, "Free long rest");
    await table.gm.card().click("Deny");
    return table;
  }

  it("names the GM, and neither gives nor spends the rest", async () => {
    const { player1 } = await denied();
    expect(player1.card().text).toContain("Denied by Gamemaster");
    expect(player1.card().choices).toEqual([]);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
    expect((await openCamp(player1)).text).toContain("Free rest ready");
  });

  it("makes that character's next request wait for a GM, however long", async () => {
    const table = await denied();
    await table.gm.disconnect();
    await askToCamp(table.player1, IN_THE_SWAMP);
    await table.wait(60 * MINUTE);
    expect(night(table.player1).choices).toEqual(["Withdraw"]);
  });

  it("is not shaken off by asking and withdrawing", async () => {
    const { gm, player1 } = await denied();
    await gm.disconnect();
    await askToCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Withdraw");
    await askToCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toContain("Waiting for a GM");
  });

  it("holds no other character back", async () => {
    const { gm, player2 } = await denied();
    await gm.disconnect();
    await chooseInCamp(player2, "Free long rest");
    expect(hitPoints(CLERIC)).toBe(24);
  });

  it("is lifted by the next approval", async () => {
    const table = await denied();
    const { gm, player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    await gm.disconnect();
    await wound(RANGER);
    await chooseInCamp(player1, "Free long rest");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });
});

describe("the other settings", () => {
  it("Always waits for days, and the GM can answer while the player is away", async () => {
    const table = await start({ approval: "always", gm: false, ...QUIET });
    const { gm, player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await table.wait(3 * 24 * 60 * MINUTE);
    expect(night(player1).choices).toEqual(["Withdraw"]);
    await player1.disconnect();
    await gm.connect();
    await night(gm).click("Approve");
    await player1.connect();
    await rollFor(player1, "Roll Survival");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("Always leaves short rests alone", async () => {
    const { player1 } = await start({ approval: "always" });
    await shortRest(player1);
    expect(shortRests(RANGER)).toBe(1);
  });

  it("Never goes ahead under the GM's eyes, with no mark", async () => {
    const { gm, player1 } = await start({ approval: "never", ...QUIET });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(night(gm).text).not.toContain("Unreviewed");
  });

  it("a GM who switches to Never frees a request that waits", async () => {
    const { gm, player1 } = await start({ approval: "always" });
    await askToCamp(player1, IN_THE_SWAMP);
    await gm.click("Game Settings");
    await gm.fill("Approval", "Never");
    await gm.click("Save");
    expect(night(player1).buttons).toContain(GO_AHEAD);
  });
});

it("a denied end of a quest does not hold up camping once the GM has left", async () => {
  const { gm, player1 } = await start({ ...QUIET, approval: "default" });
  await startQuest(player1, "The Bell");
  await chooseInCamp(player1, "End quest");
  await gm.click("Deny");
  await gm.disconnect();
  await makeCamp(player1);
  expect(isRested(RANGER)).toBe(true);
});
