import { describe, expect, it } from "vitest";
import { gear, idOf, item } from "../../sandbox/seed/documents.ts";
import { RANGER } from "../../sandbox/seed/world.ts";
import { needsImitation } from "../support/installed.ts";
import { actorIn, give, isRested, makeCamp, openCamp, QUIET, start, VERSIONS } from "../support/steps/index.ts";

describe("an imported character", () => {
  it.each(VERSIONS)("with odd or missing item data rests on Foundry %i", async (foundry) => {
    const odd = [
      { _id: idOf("bare"), name: "Bare", type: "loot" },
      { _id: idOf("nameless"), name: "", type: "feat", system: {}, flags: { "make-camp": "tent" } },
      { ...gear("Tent", "tent"), system: { quantity: null, container: idOf("gone") } },
      item("Unsure", "feat", { uses: { max: "", spent: 0, recovery: [] } }),
    ];
    const settings = { "dnd5e.calendarConfig": { enabled: true } };
    const { player1 } = await start({ foundry, ...QUIET, settings, world: (world) => give(world, RANGER, ...odd) });
    await makeCamp(player1);
    expect([isRested(RANGER), player1.notifications]).toEqual([true, []]);
  });

  it("without Survival is told why they cannot search, and can rest another way", async () => {
    needsImitation("a sheet that dnd5e's schema would complete");
    const { player1 } = await start({
      world: (world) => void Object.assign(actorIn(world, RANGER).system as object, { skills: {} }),
    });
    const window = await openCamp(player1);
    expect(window.text).toContain("no Survival skill");
    expect(window.buttons).not.toContain("Find a campsite");
    await window.click("Free long rest");
    expect(isRested(RANGER)).toBe(true);
  });
});
