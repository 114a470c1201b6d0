import { expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { idOf } from "../../../sandbox/seed/documents.ts";
import { api } from "../../support/steps/index.ts";
import { createTable } from "../../support/table.ts";

it("offers terrains and populations by name in the behaviour's form", async () => {
  const { gm } = await createTable({ headless: true });
  const { terrain, population } = gm.globals.CONFIG.RegionBehavior.dataModels["make-camp.place"]?.defineSchema() ?? {};
  expect(terrain?.toInput().options).toContainEqual({ value: "swamp", label: "Swamp" });
  expect(population?.toInput().options).toContainEqual({
    value: "wild",
    label: expect.stringMatching(/^Wild/) as string,
  });
});

it("keeps a region valid when its terrain is gone, and records an arrival once", async () => {
  const system = { terrain: "removed", population: "", settlement: "Phandalin" };
  const behaviors = [{ _id: idOf("place"), type: "make-camp.place", system }];
  const table = await createTable({
    world({ Scene }) {
      (Scene[0] as Source).regions = [
        { _id: idOf("town"), shapes: [{ x: 0, y: 0, width: 200, height: 200 }], behaviors },
      ];
    },
  });
  const { player1 } = table;
  const [token] = player1.game.scenes.current?.tokens ?? [];
  await table.finish(Promise.resolve(token?.update({ x: 0, y: 0 })));
  expect(await table.finish(api(player1).ledger(player1.character))).toMatchObject({ settlement: "Phandalin" });
  expect(table.world.writes).toHaveLength(2);
});
