import { describe, expect, it } from "vitest";
import type { RestResult } from "../../sandbox/dnd5e/rest.ts";
import { PARTY, RANGER } from "../../sandbox/seed/world.ts";
import { needsImitation } from "../support/installed.ts";
import { bareTable, listenTo } from "./bare-table.ts";

const LONG_REST_HOOKS = ["dnd5e.preLongRest", "dnd5e.longRest", "dnd5e.preRestCompleted", "dnd5e.restCompleted"];

describe.each([13, 14] as const)("dnd5e on Foundry %i", (foundry) => {
  it("rests in dnd5e's order, with hooks on the resting client only", async () => {
    const table = await bareTable({ foundry });
    const [own, others] = [table.player1, table.gm].map((seat) => listenTo(seat, LONG_REST_HOOKS));
    await table.finish(table.player1.character.longRest({ dialog: false, chat: false }));
    expect([own, others]).toEqual([LONG_REST_HOOKS, []]);
    expect(table.world.writes).toHaveLength(foundry === 13 ? 2 : 1);
    expect(table.gm.actor(RANGER).system.attributes).toMatchObject({ hp: { value: 28 }, hd: { value: 3 } });
  });

  it("resolves to a result, with nothing written, when the last hook cancels", async () => {
    const table = await bareTable({ foundry });
    table.player1.globals.Hooks.on("dnd5e.preRestCompleted", () => false);
    expect(await table.finish(table.player1.character.longRest({ dialog: false }))).toMatchObject({ dhp: 19 });
    expect(table.world.writes).toEqual([]);
  });

  it("turns a player away before any hook when players may not rest", async () => {
    const table = await bareTable({ foundry, settings: { "dnd5e.allowRests": false } });
    const heard = listenTo(table.player1, LONG_REST_HOOKS);
    expect(await table.finish(table.player1.character.longRest())).toBeUndefined();
    expect(heard).toEqual([]);
  });

  it("keeps a hit die spent when the dialog is closed", async () => {
    const table = await bareTable({ foundry, headless: false });
    const { player1 } = table;
    table.dice.fix(10, [4]);
    await player1.click("Short Rest");
    await player1.click("Roll Hit Die");
    await player1.window("Short Rest").click("Close Window");
    expect(player1.dialogs).toEqual([]);
    expect(player1.window(RANGER).text).toContain("Hit Points 15 / 28 Hit Dice 1 / 3");
  });

  it("prints a changed flag on the rest card by its raw path", async () => {
    const table = await bareTable({ foundry, headless: false });
    const { character, globals } = table.player1;
    await table.finish(character.setFlag("world", "naps", 1));
    globals.Hooks.on("dnd5e.preRestCompleted", (_actor: unknown, { updateData }: RestResult) => {
      updateData["flags.world.naps"] = 2;
    });
    await table.finish(character.shortRest({ dialog: false }));
    expect(table.gm.card().text).toContain("flags.world.naps +1");
  });

  it("asks a group's members to rest, and ticks off who has", async () => {
    needsImitation("its wording");
    const { gm, player1 } = await bareTable({ foundry, headless: false });
    await (await gm.openSheet(PARTY)).click("Long Rest");
    await gm.answer("Rest");
    const request = player1.card();
    expect(request.buttons).toEqual([`Long Rest: ${RANGER}`]);
    await request.click("Long Rest");
    await player1.answer("Rest");
    expect(request.text).toContain(`${RANGER} Rested`);
  });

  it("rolls Survival with the dialog's disadvantage and bonus, and halfling luck for the die that is kept", async () => {
    const table = await bareTable({ foundry, d20: [4, 1, 12] });
    const { player1 } = table;
    await table.finish(player1.character.setFlag("dnd5e", "halflingLucky", true));
    const check = player1.character.rollSkill({ skill: "sur" }, {}, { create: false });
    await player1.answer("Disadvantage", { bonus: "-1" });
    const [roll] = (await check) ?? [];
    expect([roll?.d20.total, roll?.total, roll?.hasDisadvantage]).toEqual([12, 16, true]);
    expect(player1.game.messages.size).toBe(0);
  });

  it("gives a wild shape no gear or coins, and copies back only hit points and slots", async () => {
    needsImitation("its few creatures");
    const table = await bareTable({ foundry });
    const { name } = await table.finish(table.gm.actor(RANGER).transformInto({ name: "Wolf" }));
    const wolf = table.player1.actor(name);
    expect([wolf.items.getName("Bedroll"), wolf.system.currency.gp]).toEqual([undefined, 0]);
    await table.finish(wolf.longRest({ dialog: false }));
    const { system, items, id } = await table.finish(wolf.revertOriginalForm());
    expect(system).toMatchObject({
      attributes: { hp: { value: 28 }, hd: { value: 2 } },
      spells: { spell1: { value: 3 } },
      currency: { gp: 5 },
    });
    expect(items.getName("Second Wind").system.uses.value).toBe(0);
    expect(table.gm.actor(name).isPolymorphed).toBe(false);
    expect(table.gm.actor(name).flags.dnd5e.originalActor).toBe(id);
  });

  it("converts lengths at the game's rates, and words lists and plurals in the user's language", async () => {
    const { dnd5e, game, CONFIG } = (await bareTable({ foundry, lang: "de" })).gm.globals;
    expect(dnd5e.utils.convertLength(1, "mi", "km")).toBeCloseTo(1.584);
    expect(() => dnd5e.utils.convertLength(1, "mi", "league")).toThrow("league");
    expect(dnd5e.utils.getPluralRules().select(1)).toBe("one");
    expect(game.i18n.getListFormatter({ type: "disjunction" }).format(["a", "b"])).toBe("a oder b");
    expect([CONFIG.DND5E.CR_EXP_LEVELS[2], CONFIG.DND5E.ENCOUNTER_DIFFICULTY[3]]).toEqual([450, [150, 225, 400]]);
  });
});

it("recovers daily uses by the clock alone when dnd5e 6's calendar is on", async () => {
  const table = await bareTable({ foundry: 14, settings: { "dnd5e.calendarConfig": { enabled: true } } });
  const charm = table.player1.character.items.getName("Wayfinder's Charm");
  await table.finish(table.player1.character.longRest({ dialog: false }));
  expect(charm?.system.uses?.value).toBe(0);
  await table.finish(table.gm.game.time.advance(8 * 3600));
  expect(charm?.system.uses?.value).toBe(1);
});
