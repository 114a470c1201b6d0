import { describe, expect, it } from "vitest";
import { user } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import {
  api,
  chooseInCamp,
  DISTURBED,
  finish,
  fixDice,
  houseRules,
  NO,
  HOUR,
  makeCamp,
  night,
  POOR,
  QUIET,
  start,
} from "../../support/steps/index.ts";
import { quietLeg } from "../../support/steps/journey.ts";

const ADVANCE = "Advance the clock";
const offersClock = ({ buttons }: { buttons: string[] }) => buttons.some((label) => label.startsWith(ADVANCE));

describe("the clock", () => {
  it.each([
    ["normal", 10],
    ["gritty", 7 * 24 + 10],
    ["epic", 1],
  ])("moves once, at a GM's click, after a %s long rest at 20:00, by %i hours", async (variant, hours) => {
    const { gm, player1 } = await start({ ...QUIET, settings: { "dnd5e.restVariant": variant } });
    await makeCamp(player1);
    expect(gm.game.time.worldTime).toBe(START_TIME);
    expect(offersClock(night(player1))).toBe(false);
    await night(gm).click(ADVANCE);
    await gm.reload();
    expect(player1.game.time.worldTime).toBe(START_TIME + hours * HOUR);
    expect(offersClock(night(gm))).toBe(false);
  });

  it("moves by a short rest's length for a short rest that has a card", async () => {
    const { gm, player1 } = await start({ settings: { "dnd5e.allowRests": false } });
    await finish(api(player1).open(player1.character));
    await player1.click("Short rest");
    await gm.click("Approve");
    await player1.click("Take the short rest");
    await player1.answer("Rest");
    await gm.click(ADVANCE);
    expect(gm.game.time.worldTime).toBe(START_TIME + HOUR);
  });

  it("is not offered while the night goes on, nor once it is given up", async () => {
    const { gm, player1 } = await start(POOR);
    await makeCamp(player1, { terrain: "Mountain" });
    expect(offersClock(night(gm))).toBe(false);
    await night(player1).click("Give up");
    expect(offersClock(night(gm))).toBe(false);
  });

  it("moves once for a double click, and for a click in each of two tabs", async () => {
    const table = await start(QUIET);
    const tabs = [table.gm, table.gm, await table.join("gm")];
    await makeCamp(table.player1);
    for (const button of tabs.map((tab) => night(tab).button(ADVANCE))) button.click();
    await table.settle();
    expect(table.gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
  });

  it("is offered to one of two GMs, and to the other when the first leaves", async () => {
    const table = await start({ ...QUIET, world: ({ User }) => void User.push(user("gm2", "Second", "ASSISTANT")) });
    const second = await table.join("gm2");
    await makeCamp(table.player1);
    expect([table.gm, second].map((gm) => offersClock(night(gm)))).toEqual([true, false]);
    await table.gm.disconnect();
    expect(offersClock(night(second))).toBe(true);
  });

  it("is no longer offered once the GM has moved it past the night's end", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await finish(gm.game.time.advance(24 * HOUR));
    expect(offersClock(night(gm))).toBe(false);
  });

  it("moves to the morning for two players' rests on one evening, and leaves neither card its button", async () => {
    const { gm, player1, player2 } = await start();
    await chooseInCamp(player1, "Free long rest");
    await chooseInCamp(player2, "Free long rest");
    const cards = gm.cards.filter(offersClock);
    expect(cards.map(({ text }) => [RANGER, CLERIC].find((name) => text.includes(name)))).toEqual([RANGER, CLERIC]);
    await cards[0]?.click(ADVANCE);
    expect([gm.game.time.worldTime, offersClock(gm.page)]).toEqual([START_TIME + 10 * HOUR, false]);
  });

  it("moves to the end of one character's rests in a row, and takes the older card's button", async () => {
    const { gm, player1 } = await start(QUIET);
    await chooseInCamp(player1, "Free long rest");
    await finish(player1.character.shortRest({ dialog: false }));
    await makeCamp(player1);
    await night(gm).click(ADVANCE);
    expect([gm.game.time.worldTime, offersClock(gm.page)]).toEqual([START_TIME + 34 * HOUR, false]);
  });

  it.each(["normal", "gritty", "epic"])(
    "moves to the morning for a poor night under the %s variant",
    async (variant) => {
      const { gm, player1 } = await start({ ...POOR, settings: { "dnd5e.restVariant": variant } });
      await makeCamp(player1, { terrain: "Mountain" });
      await night(player1).click("Rest anyway");
      await player1.answer("Rest");
      await night(gm).click(ADVANCE);
      expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
    },
  );
});

it("an interrupted night that is resumed takes one night's time", async () => {
  const { gm, player1 } = await start(DISTURBED);
  await makeCamp(player1);
  expect(offersClock(night(gm))).toBe(false);
  await player1.reload();
  await night(player1).click("Go back to sleep");
  await night(gm).click("Advance the clock");
  expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
});

describe("a night", () => {
  it("says where the clock goes, and a GM can choose the bare length for the whole party", async () => {
    const { gm, player1 } = await start();
    await finish(api(player1).rest(player1.actor(PARTY), { way: "free" }));
    expect(gm.card().buttons).toEqual(expect.arrayContaining([`${ADVANCE} to 06:00, day 2`, "Only 8 hours"]));
    await gm.click("Only 8 hours");
    expect([gm.game.time.worldTime, offersClock(gm.page)]).toEqual([START_TIME + 8 * HOUR, false]);
    fixDice({ d100: [NO, NO] });
    await finish(api(gm).travel(gm.actor(PARTY), { distance: 3 }));
    expect(gm.card().buttons).toContain(`${ADVANCE} to 05:00, day 2`);
  });

  it.each([
    ["that begins at 23:00 takes its 8 hours", 23, {}, "07:00, day 2"],
    ["that begins at sunrise lasts until the next", 6, {}, "06:00, day 2"],
    ["takes 8 hours where the house rules say so", 20, { restUntilMorning: false }, "04:00, day 2"],
  ])("%s", async (_title, hour, rules, end) => {
    const { gm, player1 } = await start({ settings: { "core.time": hour * HOUR, ...houseRules(rules) } });
    await chooseInCamp(player1, "Free long rest");
    expect(gm.card("Free long rest").buttons).toContain(`${ADVANCE} to ${end}`);
  });

  it("moves the clock by itself, with the setting, only if the GM ran or approved it", async () => {
    const { gm, player1, player2 } = await start({ approval: "always", settings: { "make-camp.advanceClock": true } });
    await chooseInCamp(player1, "Free long rest");
    await gm.click("Approve");
    expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
    fixDice({ d100: [NO, NO, NO, NO] });
    await finish(api(player2).travel(player2.character, { distance: 6 }));
    expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
    await finish(api(gm).travel(gm.actor(RANGER), { distance: 3 }));
    expect(gm.game.time.worldTime).toBe(START_TIME + 11 * HOUR);
  });
});

it.each([
  ["a night", {}, 24],
  ["three days somewhere safe", { way: "safe", days: 3 }, 72],
])(
  "the last leg's button reaches its end although the clock was not moved for %s before it",
  async (_what, options, hours) => {
    const { gm } = await start({ ...QUIET, settings: { "core.time": 6 * HOUR } });
    await finish(api(gm).rest(gm.actor(RANGER), { ...options, dialog: false }));
    await quietLeg(gm, RANGER, 24);
    await gm.card("Travel").click(ADVANCE);
    expect(gm.game.time.worldTime).toBe((6 + hours + 8) * HOUR);
  },
);

it("a safe rest's card gives the days that it really lasts under gritty realism", async () => {
  const { gm } = await start({ settings: { "dnd5e.restVariant": "gritty" } });
  await finish(api(gm).rest(gm.actor(RANGER), { way: "safe", days: 3 }));
  expect(gm.card("somewhere safe").text).toContain("7 days");
});
