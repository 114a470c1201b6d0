import { describe, expect, it } from "vitest";
import {
  chooseInCamp,
  edit,
  hitDice,
  hitPoints,
  shortRest,
  shortRestsTaken,
  sitDown,
  VERSIONS,
  WOUNDED,
} from "./steps.ts";

describe.each(VERSIONS)("short rests on Foundry %i", (foundry) => {
  it("offer hit dice from Camp, and are dnd5e's own", async () => {
    const table = await sitDown({ foundry, approval: "default" });
    const { player1 } = table;
    table.dice.fix(10, [4, 6]);
    await chooseInCamp(player1, "Short rest");
    for (const label of ["Roll Hit Die", "Roll Hit Die", "Rest"]) await player1.answer(label);
    expect([hitPoints(player1), hitDice(player1), shortRestsTaken(player1)]).toEqual([WOUNDED + 14, 0, 1]);
    expect((await player1.openSheet()).text).toMatch(/Second Wind 1 \/ 1.*Charm 0 \/ 1/);
    expect(player1.page.text).not.toContain("flags.");
  });

  it("stop at two, from the sheet or a macro, before a hit die is spent", async () => {
    const table = await sitDown({ foundry });
    const { player1 } = table;
    await shortRest(player1);
    await table.finish(player1.character.shortRest({ dialog: false }));
    await (await player1.openSheet()).click("Short Rest");
    expect(player1.dialogs).toEqual([]);
    await table.finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect(player1.notifications).toEqual(Array(2).fill(expect.stringContaining("No short rests left")));
    expect([hitPoints(player1), hitDice(player1), shortRestsTaken(player1)]).toEqual([WOUNDED, 2, 2]);
  });

  it("are counted for each character, and come back with a long rest", async () => {
    const { player1, player2 } = await sitDown({ foundry });
    await shortRest(player1);
    await shortRest(player1);
    await shortRest(player2);
    await chooseInCamp(player1, "Free long rest");
    expect([player1, player2].map(shortRestsTaken)).toEqual([0, 1]);
  });

  it("cost nothing when the dialog is closed before a hit die", async () => {
    const table = await sitDown({ foundry });
    await chooseInCamp(table.player1, "Short rest");
    await table.player1.dismiss();
    expect(table.world.writes).toEqual([]);
  });

  it("are spent by the first hit die, and can still be finished at the limit", async () => {
    const { player1 } = await sitDown({ foundry });
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    expect(shortRestsTaken(player1)).toBe(2);
    await player1.reload();
    await chooseInCamp(player1, "Finish the rest");
    await player1.answer("Rest");
    expect(shortRestsTaken(player1)).toBe(2);
    await (await player1.openSheet()).click("Short Rest");
    expect(player1.dialogs).toEqual([]);
  });
});

describe("short rests", () => {
  it("left unfinished give no more hit dice after new wounds", async () => {
    const table = await sitDown();
    const { player1 } = table;
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await edit(table, { "system.attributes.hp.value": 1 });
    await table.finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect([hitPoints(player1), hitDice(player1)]).toEqual([1, 1]);
  });

  it("left unfinished do not stand in the way of a long rest", async () => {
    const { player1 } = await sitDown();
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await chooseInCamp(player1, "Free long rest");
    expect([hitDice(player1), shortRestsTaken(player1)]).toEqual([3, 0]);
  });

  it("refuse a dialog's hit die once another tab has taken the last rest", async () => {
    const table = await sitDown();
    const { player1 } = table;
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await shortRest(await table.join("player1"));
    await player1.answer("Roll Hit Die");
    await player1.answer("Rest");
    expect([hitDice(player1), shortRestsTaken(player1)]).toEqual([2, 2]);
  });
});
