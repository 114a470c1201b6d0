import { describe, expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import * as steps from "../support/steps/index.ts";
import {
  askToCamp,
  chooseInCamp,
  edit,
  isRested,
  openLedger,
  pass,
  QUIET,
  start,
  ledgerOf,
  WITH_HOME,
} from "../support/steps/index.ts";

const CUE = "Make Camp";
const FADED = 5000;
const cued = (seat: Seat) => seat.windows.includes(CUE);

describe("with the chat closed", () => {
  const closed = { chat: "closed" } as const;

  it.each(steps.VERSIONS)(
    "a night stays in view to its end, and takes three clicks, on Foundry %i",
    async (foundry) => {
      const { player1 } = await start({ ...closed, ...QUIET, foundry, gm: false });
      for (const label of ["Camp", "Find a campsite", "Normal"]) await player1.click(label);
      expect(player1.cards).not.toEqual([]);
      await pass(FADED);
      expect(player1.cards).toEqual([]);
      expect(isRested(RANGER)).toBe(true);
      expect(player1.window(CUE).text).toMatch(/A good place to camp.*Long rest/);
    },
  );

  it("a request comes to the GM, goes back to the player, and troubles nobody else", async () => {
    const { gm, player1, player2 } = await start({ ...closed, ...QUIET, approval: "default" });
    await askToCamp(player1);
    await pass(FADED);
    await player1.window(CUE).click("Close Window");
    expect(gm.window(CUE).text).toContain("Wren Waiting for you");
    await gm.window(CUE).click("Approve");
    expect([gm, player1, player2].map(cued)).toEqual([false, true, false]);
    await player1.window(CUE).click("Roll Survival");
    await player1.answer("Normal");
    expect(isRested(RANGER)).toBe(true);
  });

  it("a companion is called for a rest that needs their click, and not for a free long rest", async () => {
    const { player1, player2 } = await start({ ...closed, ...QUIET, settings: WITH_HOME });
    await askToCamp(player1, { fields: { "With the party": true } });
    await player1.answer("Normal");
    expect([cued(player2), isRested(CLERIC)]).toEqual([false, true]);
    await chooseInCamp(player1, "Stay at the inn", PARTY);
    await player2.window(CUE).click("Take the long rest");
    expect(await ledgerOf(CLERIC)).toMatchObject({ history: [{ way: "inn", outcome: "long" }, { outcome: "long" }] });
  });
});

describe("a denial, with the chat closed", () => {
  const deny = async (gm: Seat) => {
    await gm.window(CUE).fill("Reason, if you deny", "Not in the dragon's lair");
    await gm.window(CUE).click("Deny");
  };

  it.each(["a rest", "a quest's end"])("of %s is shown with its reason, once", async (request) => {
    const { gm, player1 } = await start({ chat: "closed", approval: "default" });
    if (request === "a rest") {
      await askToCamp(player1);
      await player1.window(CUE).click("Close Window");
    } else {
      await steps.startQuest(player1, "The Sunken Crown");
      await chooseInCamp(player1, "End quest");
    }
    await deny(gm);
    expect(player1.window(CUE).text).toMatch(/Not in the dragon's lair.*Denied by/);
    await player1.reload();
    expect(cued(player1)).toBe(false);
  });

  it("reaches a player who was away", async () => {
    const { gm, player1 } = await start({ chat: "closed", approval: "default" });
    await askToCamp(player1);
    await steps.whileAway(player1, () => deny(gm));
    expect(player1.window(CUE).text).toContain("Not in the dragon's lair");
  });
});

it("a reload in mid-night brings the card back to all who camp, and the sheet shows the open night", async () => {
  const { gm, player1, player2 } = await start({ chat: "closed", ...steps.POOR });
  const badge = async () =>
    (await player1.openSheet()).element.querySelector(".make-camp-glance")!.getAttribute("aria-label");
  await askToCamp(player1, { fields: { Terrain: "swamp", "With the party": true } });
  await player1.answer("Normal");
  for (const seat of [gm, player1, player2]) await seat.reload();
  expect([gm, player1, player2].map(cued)).toEqual([false, true, true]);
  expect(await badge()).toContain("Not finished: A night outdoors");
  await player1.window(CUE).click("Give up");
  expect(await badge()).not.toContain("Not finished");
});

describe("a cue", () => {
  const waiting = { chat: "closed", approval: "default" } as const;

  it("that is dismissed does not come back for the same step", async () => {
    const { gm, player1 } = await start(waiting);
    await askToCamp(player1);
    await gm.window(CUE).click("Close Window");
    await steps.startQuest(player1, "The Sunken Crown");
    await edit(RANGER, { name: "Wren the Bold" });
    expect(cued(gm)).toBe(false);
  });

  it("holds every request, and loses each as it is answered", async () => {
    const { gm, player1, player2 } = await start(waiting);
    for (const player of [player1, player2]) await chooseInCamp(player, "Free long rest");
    expect(gm.window(CUE).buttons.filter((label) => label === "Approve")).toHaveLength(2);
    await gm.window(CUE).click("Deny");
    expect(gm.window(CUE).text).not.toContain(CLERIC);
    expect(player2.window(CUE).text).toContain("Denied");
  });

  it("opens no window for a card that one shows already", async () => {
    const { gm, player1 } = await start(waiting);
    const ledger = await openLedger(gm, "Needs you");
    await askToCamp(player1);
    expect(ledger.buttons).toContain("Approve");
    expect(cued(gm)).toBe(false);
  });

  it("is not given with the chat open", async () => {
    const { gm, player1 } = await start({ approval: "default" });
    await askToCamp(player1);
    await gm.click("Approve");
    expect([gm, player1].map(cued)).toEqual([false, false]);
  });

  it("keeps a leg of travel in view too", async () => {
    const { player1 } = await start({ chat: "closed" });
    await steps.travel(player1, "Onward", 5);
    expect(player1.window(CUE).text).toContain("Travelled");
  });
});
