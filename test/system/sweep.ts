// Each premade character rests in three ways through Make Camp's buttons. The sheet must then equal what dnd5e alone
// leaves, but for food, water and the inn's price, and Undo must restore it exactly.
import { expect, it } from "vitest";
import type { Data, Source } from "../../sandbox/common/data.ts";
import { idOf } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import {
  actorIn,
  askToCamp,
  chooseInCamp,
  edit,
  houseRules,
  night,
  NO,
  rollFor,
  shortRest,
  start,
  stored,
  sufferingOf,
  undo,
} from "../support/steps/index.ts";
import { createTable, type Table } from "../support/table.ts";
import { afterAdventure, PREMADES, splitOffSupplies, valuesOf } from "./premades.ts";

const sheet = () => valuesOf(stored(RANGER));

const HOUSE_RULES = houseRules({ homeSettlement: "Saltmarsh", food: true, water: true });
const WORN_OUT = { "system.attributes": { hp: { value: 2, temp: 3 }, exhaustion: 1 } };
/** With this total, Survival finds a campsite in the desert and no food. */
const SURVIVAL = 14;

/** Dice that show the same at both tables, however many either has rolled. Nothing disturbs the night. */
function loadDice({ dice }: Table, d20 = 10): void {
  dice.roll = (faces) => ({ 20: d20, 100: NO })[faces] ?? faces / 2;
}

/** What a short rest with one hit die, and a long rest, each leave of this actor in a world without Make Camp. */
async function restsWithoutModule(actor: Source, settings: Data): Promise<Record<"short" | "long", Data>> {
  const table = await createTable({
    settings,
    entry: "test/sandbox/empty-module.ts",
    headless: true,
    players: false,
    world: (world) => void (world.Actor = ["short", "long"].map((name) => ({ ...actor, _id: idOf(name), name }))),
  });
  const { gm, world } = table;
  loadDice(table);
  await table.finish(gm.actor("short").rollHitDie());
  await table.finish(gm.actor("short").shortRest({ dialog: false, chat: false }));
  await table.finish(gm.actor("long").longRest({ dialog: false, chat: false }));
  table.close();
  return { short: valuesOf(actorIn(world.data, "short")), long: valuesOf(actorIn(world.data, "long")) };
}

export function sweep(rulesVersion: "modern" | "legacy"): void {
  const settings = { "dnd5e.rulesVersion": rulesVersion, "dnd5e.bloodied": "player" };

  it("finds the premade characters", () => {
    expect(PREMADES.length).toBeGreaterThanOrEqual(60);
  });

  it.each(PREMADES)("%s rests as in dnd5e alone, and Undo restores the sheet", async (_title, source) => {
    const table = await start({
      approval: "always",
      settings: { ...settings, ...HOUSE_RULES },
      players: false,
      world: ({ Actor }) => void Actor.splice(0, 1, afterAdventure(source, RANGER)),
    });
    const { gm, player1 } = table;
    await edit(RANGER, WORN_OUT);
    const alone = await restsWithoutModule(stored(RANGER), settings);
    await player1.connect();
    const before = sheet();
    const expectUndone = async (rest: string) => {
      await undo(gm);
      expect(sheet(), `after the Undo of ${rest}`).toEqual(before);
    };

    loadDice(table);
    await shortRest(player1, 1);
    expect(sheet(), "after a short rest").toEqual(alone.short);
    await expectUndone("a short rest");

    const bonus = player1.character.system.skills.sur!.total - (rulesVersion === "modern" ? 2 : 0);
    loadDice(table, Math.max(1, SURVIVAL - bonus));
    await askToCamp(player1, { terrain: "desert" });
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    const [[supplies, others], [uneaten, expected]] = [splitOffSupplies(sheet()), splitOffSupplies(alone.long)];
    expect(others, "after a night outdoors").toEqual(expected);
    expect(supplies, "the food and water after a night outdoors").not.toEqual(uneaten);
    expect(sufferingOf(RANGER)).toEqual([0]);
    await expectUndone("a night outdoors");

    await chooseInCamp(player1, "Stay at the inn");
    await gm.card().click("Approve");
    expect(sheet(), "after a night at the inn").toEqual({ ...alone.long, "system.currency.gp": 8 });
    await expectUndone("a night at the inn");
    const shown = [gm, player1].flatMap(({ tab }) => tab.client.notifications.shown);
    expect(shown.filter(({ type }) => type !== "info")).toEqual([]);
  });
}
