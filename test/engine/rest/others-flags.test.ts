import { describe, expect, it } from "vitest";
import type { RestResult } from "../../../sandbox/dnd5e/rest.ts";
import { api } from "../../support/steps/index.ts";
import { createTable } from "../../support/table.ts";

// In an update, a nested `flags` object replaces the dotted `flags.…` keys that come before it.
describe.each([13, 14] as const)("undoing a rest on Foundry %i", (foundry) => {
  it.each(["actor", "item"] as const)("puts back a flag that another module changed on the %s", async (where) => {
    const table = await createTable({ foundry, gm: false });
    const { player1 } = table;
    const { character } = player1;
    const holder = where === "actor" ? character : (character.items.getName("Bedroll") ?? character);
    await table.finish(holder.setFlag("world", "meals", 1));
    const eat = (_actor: unknown, { updateData, updateItems }: RestResult) => {
      if (where === "actor") updateData["flags.world.meals"] = 0;
      else updateItems.push({ _id: holder.id, "flags.world.meals": 0 });
    };
    player1.globals.Hooks.on("dnd5e.preRestCompleted", eat);
    await table.finish(api(player1).rest(character, { way: "free" }));
    expect(holder.getFlag("world", "meals")).toBe(0);

    await table.gm.connect();
    await table.gm.click("Undo");
    await table.gm.answer("Yes");
    expect(holder.getFlag("world", "meals")).toBe(1);
  });
});
