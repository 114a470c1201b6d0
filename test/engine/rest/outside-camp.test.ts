import { describe, expect, it } from "vitest";
import { PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import {
  askToCamp,
  chooseInCamp,
  HEALED,
  hitDice,
  hitPoints,
  IN_THE_SWAMP,
  MINUTE,
  night,
  openCamp,
  QUIET,
  rollFor,
  shortRest,
  shortRests,
  start,
  VERSIONS,
  wound,
  WOUNDED,
} from "../../support/steps/index.ts";

describe.each(VERSIONS)("a player's long rest outside Camp on Foundry %i", (foundry) => {
  it.each(["Wren", PARTY])("opens Camp from the sheet of %s", async (name) => {
    const { player1 } = await start({ foundry });
    await (await player1.openSheet(name)).click("Long Rest");
    expect(player1.windows).toContain(`Camp: ${name}`);
    expect(player1.dialogs).toEqual([]);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("opens Camp from a macro", async () => {
    const table = await start({ foundry });
    await table.finish(table.player1.character.longRest({ dialog: false }));
    expect(table.player1.windows).toContain("Camp: Wren");
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("passes as the answer to a GM's rest request, but only once", async () => {
    const table = await start({ foundry, approval: "always" });
    const { gm, player1 } = table;
    await (await gm.openSheet(PARTY)).click("Long Rest");
    await gm.answer("Rest");
    // With no GM to tick Wren off, dnd5e leaves the button on its card.
    await gm.disconnect();
    await player1.page.within("#chat").click("Long Rest");
    await player1.answer("Rest");
    expect(hitPoints(RANGER)).toBe(HEALED);
    await wound(RANGER);
    await player1.page.within("#chat").click("Long Rest");
    expect(player1.dialogs).toEqual([]);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("is held to the limit when a player wrote the rest request", async () => {
    const { player1, player2 } = await start({ foundry });
    await shortRest(player1);
    await shortRest(player1);
    await (await player2.openSheet(PARTY)).click("Short Rest");
    await player2.answer("Rest");
    await player1.page.within("#chat").click("Short Rest");
    expect(player1.dialogs).toEqual([]);
    expect(player1.notifications.at(-1)).toContain("No short rests left");
  });
});

describe.each(VERSIONS)("when dnd5e says that players may not rest, on Foundry %i", (foundry) => {
  const BARRED = { foundry, settings: { "dnd5e.allowRests": false }, ...QUIET };

  it("a long rest always waits, whatever the approval setting", async () => {
    const table = await start({ ...BARRED, gm: false });
    const { gm, player1 } = table;
    await askToCamp(player1, IN_THE_SWAMP);
    await table.wait(60 * MINUTE);
    expect(night(player1).choices).toEqual(["Withdraw"]);
    await gm.connect();
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(player1.notifications).toEqual([]);
  });

  it("a short rest waits too, then offers hit dice to its owner", async () => {
    const { gm, player1 } = await start(BARRED);
    await chooseInCamp(player1, "Short rest");
    expect(player1.dialogs).toEqual([]);
    await gm.card().click("Approve");
    expect(gm.dialogs).toEqual([]);
    await player1.click("Take the short rest");
    await player1.answer("Roll Hit Die");
    await player1.answer("Rest");
    expect([shortRests(RANGER), hitDice(RANGER)]).toEqual([1, 1]);
  });

  it("a player's macro gets dnd5e's own warning", async () => {
    const table = await start(BARRED);
    await table.finish(table.player1.character.shortRest({ dialog: false }));
    expect(table.player1.notifications).toEqual([expect.stringContaining("at the request of the GM")]);
    expect(shortRests(RANGER)).toBe(0);
  });
});

describe("a GM", () => {
  it("needs no approval in Camp", async () => {
    const { gm } = await start({ approval: "always", ...QUIET });
    await (await openCamp(gm, "Wren")).click("Find a campsite");
    await gm.answer("Normal");
    expect(hitPoints(RANGER)).toBe(HEALED);
  });

  it("meets the limits in Camp unless they override them, which is recorded", async () => {
    const table = await start();
    const { gm, player1 } = table;
    await chooseInCamp(player1, "Free long rest");
    await wound(RANGER);
    const camp = await openCamp(gm, "Wren");
    expect(camp.buttons).not.toContain("Free long rest");
    await camp.fill("Override the limits", true);
    await camp.click("Free long rest");
    expect(hitPoints(RANGER)).toBe(HEALED);
    expect(player1.card("Free long rest").text).toContain("GM override");
  });

  it("is alone in being offered the override", async () => {
    const { player1 } = await start();
    expect((await openCamp(player1)).text).not.toContain("Override");
  });

  it("can override the short-rest limit in Camp, which is recorded", async () => {
    const { gm, player1 } = await start();
    await shortRest(player1);
    await shortRest(player1);
    const camp = await openCamp(gm, "Wren");
    await camp.fill("Override the limits", true);
    await camp.click("Short rest");
    await gm.answer("Rest");
    expect(shortRests(RANGER)).toBe(3);
    expect((await openCamp(player1)).text).toContain("GM override");
  });

  it("runs a long rest from the sheet, which resets the count and spares the free rest", async () => {
    const { gm, player1 } = await start({ approval: "always" });
    await shortRest(player1);
    await (await gm.openSheet("Wren")).click("Long Rest");
    await gm.answer("Rest");
    expect([hitPoints(RANGER), shortRests(RANGER)]).toEqual([HEALED, 0]);
    expect((await openCamp(player1)).text).toMatch(/Free rest ready.*History.*Long rest/);
  });

  it("gets a notice for a short rest past the limit, and none before", async () => {
    const table = await start();
    const rest = () => table.finish(table.gm.actor("Wren").shortRest({ dialog: false }));
    await rest();
    await rest();
    expect(table.gm.notifications).toEqual([]);
    await rest();
    expect(table.gm.notifications).toEqual([expect.stringContaining("past the limit")]);
    expect(shortRests(RANGER)).toBe(3);
  });
});
