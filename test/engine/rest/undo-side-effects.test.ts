import { describe, expect, it } from "vitest";
import { enchantment, idOf, wand } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import { needsImitation } from "../../support/installed.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  DISTURBED,
  edit,
  finish,
  give,
  gold,
  hitPoints,
  HOUR,
  isRested,
  ledgerOf,
  listen,
  makeCamp,
  night,
  QUIET,
  sheetOf,
  shortRest,
  shortRests,
  start,
  storedText,
  undo,
  usesLeft,
  VERSIONS,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";

const statuses = (seat: Seat) => [...seat.actor(RANGER).statuses];
const attributes = (seat: Seat) => seat.actor(RANGER).system.attributes;

describe.each(VERSIONS)("undo on Foundry %i", (foundry) => {
  it("is no damage: a concentrating ranger gets no save, and no module hears of it", async () => {
    const { gm, player1 } = await start({ foundry });
    await chooseInCamp(player1, "Free long rest");
    await finish(gm.actor(RANGER).toggleStatusEffect("concentrating", { active: true }));
    const damage = listen("dnd5e.damageActor");
    await undo(gm);
    expect([hitPoints(RANGER), damage]).toEqual([WOUNDED, []]);
    expect(player1.page.text).not.toContain("Concentration");
  });

  it.each<[string, (gm: Seat) => Promise<unknown>]>([
    ["a GM's long rest", (gm) => finish(gm.actor(RANGER).longRest({ dialog: false }))],
    ["hit dice", (gm) => finish(gm.actor(RANGER).shortRest({ dialog: false, autoHD: true }))],
  ])("gives back the death saves that %s cleared", async (_name, rest) => {
    const { gm } = await start({ foundry });
    await edit(RANGER, { "system.attributes.hp.value": 0, "system.attributes.death": { success: 1, failure: 2 } });
    await rest(gm);
    expect(attributes(gm).death).toMatchObject({ success: 0, failure: 0 });
    await undo(gm);
    expect(attributes(gm)).toMatchObject({ hp: { value: 0 }, death: { success: 1, failure: 2 } });
  });

  it.each([1, 2, 3])("gives back exhaustion 3 where the stored number is %i", async (number) => {
    const { gm, player1 } = await start({ foundry });
    await edit(RANGER, { "system.attributes.exhaustion": number });
    const level = foundry === 13 ? "flags.dnd5e.exhaustionLevel" : "system.level";
    await finish(player1.character.effects.get("dnd5eexhaustion0")!.update({ [level]: 3 }));
    await chooseInCamp(player1, "Free long rest");
    expect(attributes(gm).exhaustion).toBe(2);
    await undo(gm);
    expect(attributes(gm).exhaustion).toBe(3);
  });

  it("gives back the last level of exhaustion", async () => {
    const { gm, player1 } = await start({ foundry });
    await edit(RANGER, { "system.attributes.exhaustion": 1 });
    await chooseInCamp(player1, "Free long rest");
    expect(statuses(gm)).toEqual([]);
    await undo(gm);
    expect([attributes(gm).exhaustion, gm.notifications]).toEqual([1, [expect.stringContaining("is undone")]]);
  });

  it("leaves it to dnd5e to mark the bloodied again", async () => {
    const { gm, player1 } = await start({ foundry, settings: { "dnd5e.bloodied": "player" } });
    await edit(RANGER, { "system.attributes.hp.value": 5 });
    await chooseInCamp(player1, "Free long rest");
    expect(statuses(gm)).toEqual([]);
    await undo(gm);
    expect([statuses(gm), gm.notifications]).toEqual([["bloodied"], [expect.stringContaining("is undone")]]);
  });

  it("keeps what a GM changed while the rest's dialog was open", async () => {
    const { gm, player1 } = await start({ foundry });
    await finish(gm.actor(RANGER).toggleStatusEffect("poisoned", { active: true }));
    await player1.click("Short Rest");
    await finish(gm.actor(RANGER).toggleStatusEffect("poisoned", { active: false }));
    await edit(RANGER, { "system.attributes.hp.value": 20 });
    await player1.answer("Rest");
    await undo(gm);
    expect([statuses(gm), hitPoints(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([[], 20, 0]);
  });

  it("keeps a blow that landed after a hit die", async () => {
    const { gm, player1, dice } = await start({ foundry });
    dice.fix(10, [4]);
    await player1.click("Short Rest");
    await player1.answer("Roll Hit Die");
    await edit(RANGER, { "system.attributes.hp.value": WOUNDED + 6 - 4 });
    await player1.answer("Rest");
    await undo(gm);
    expect(hitPoints(RANGER)).toBe(WOUNDED - 4);
  });

  it("takes back a short rest that was left unfinished", async () => {
    const { gm, player1 } = await start({ foundry });
    const before = sheetOf(RANGER);
    await player1.click("Short Rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await undo(gm);
    expect([sheetOf(RANGER), shortRests(RANGER)]).toEqual([before, 0]);
    await shortRest(player1, 1);
    expect(shortRests(RANGER)).toBe(1);
  });

  it("takes back a night that gave only a new day", async () => {
    const { gm, player1 } = await start({ foundry, ...DISTURBED, world: (w) => give(w, RANGER, wand("Wand", 7, "2")) });
    const before = sheetOf(RANGER);
    await makeCamp(player1);
    await night(player1).click("No rest");
    expect([usesLeft(RANGER, "Wand"), hitPoints(RANGER)]).toEqual([2, WOUNDED]);
    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
  });
});

describe("undo", () => {
  it.each([true, false])(
    "gives back an expired enchantment with all that came with it (GM online: %s)",
    async (online) => {
      needsImitation("Foundry 14 and dnd5e 6");
      const { gm, player1 } = await start({
        gm: online,
        world: (world) => give(world, RANGER, ...enchantment(RANGER, "Sword", "longRest")),
      });
      const before = sheetOf(RANGER);
      await chooseInCamp(player1, "Free long rest");
      const { items } = player1.character;
      expect([items.get(idOf("Sword"))?.effects.size, items.has(idOf("Glow of Sword"))]).toEqual([0, !online]);
      await gm.connect();
      await undo(gm);
      expect(sheetOf(RANGER)).toMatchObject(before);
    },
  );

  it("of an inn leaves no word of its cost", async () => {
    const { gm, player1 } = await start({ settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    const card = player1.card("A night at the inn");
    expect(card.text).toContain("2 gp");
    await undo(gm);
    expect(`${card.text} ${storedText(card)} ${gm.window("Camp ledger").text}`).not.toMatch(/\b2 gp/);
    expect([gold(RANGER), (await ledgerOf(RANGER)).history]).toMatchObject([5, [{ paid: 0, undone: true }]]);
  });

  it("of a leader's rest is for the whole party, and leaves no time to pass", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1, { who: PARTY });
    await undo(gm);
    expect([hitPoints(RANGER), isRested(CLERIC)]).toEqual([WOUNDED, false]);
    expect(night(gm).text).not.toContain("Advance the clock");
  });

  it("gives back the rest's time", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    await undo(gm);
    expect(gm.card("Free long rest").text).not.toContain("Advance the clock");
    await chooseInCamp(player1, "Free long rest");
    await gm.card("Free long rest").click("Advance the clock");
    expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
  });
});
