import { expect, it } from "vitest";
import { needsImitation } from "../support/installed.ts";
import type { StandIn } from "../support/stand-in.ts";
import { createTable } from "../support/table.ts";

const changedSystem: StandIn = {
  id: "changed-system",
  order: "before",
  load(globals) {
    globals.game.settings.settings.delete("dnd5e.metricLengthUnits");
    Object.assign(globals.dnd5e, { dataModels: {} });
  },
};

it("tells the GM once what the system lacks, and leaves dnd5e's rests alone", async () => {
  needsImitation("settings that exist before init");
  const table = await createTable({ standIns: [changedSystem] });
  const { gm, player1 } = table;
  expect(gm.notifications).toEqual([expect.stringMatching(/AdvantageModeField and dnd5e\.metricLengthUnits/)]);
  expect(player1.notifications).toEqual([]);
  expect(player1.page.buttons).not.toContain("Camp");

  await table.finish(player1.character.longRest({ dialog: false }));
  expect(player1.character.system.attributes.hp.value).toBe(28);
  expect(player1.character.flags).toEqual({});
});
