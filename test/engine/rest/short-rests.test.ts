import { describe, expect, it } from "vitest";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import { stallAt, TO_ITEMS } from "../../support/steps/faults.ts";
import {
  chooseInCamp,
  currentTable,
  edit,
  fightOf,
  finish,
  hitDice,
  hitPoints,
  IN_THE_SWAMP,
  makeCamp,
  night,
  POOR,
  shortRest,
  shortRests,
  start,
  VERSIONS,
  WOUNDED,
} from "../../support/steps/index.ts";

describe.each(VERSIONS)("short rests on Foundry %i", (foundry) => {
  it("offer hit dice from Camp, and are dnd5e's own", async () => {
    const table = await start({ foundry, approval: "default" });
    const { player1 } = table;
    table.dice.fix(10, [4, 6]);
    await chooseInCamp(player1, "Short rest");
    for (const label of ["Roll Hit Die", "Roll Hit Die", "Rest"]) await player1.answer(label);
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([WOUNDED + 14, 0, 1]);
    expect((await player1.openSheet()).text).toMatch(/Second Wind 1 \/ 1.*Charm 0 \/ 1/);
    expect(player1.page.text).not.toContain("flags.");
  });

  it("stop at two, from the sheet or a macro, before a hit die is spent", async () => {
    const table = await start({ foundry });
    const { player1 } = table;
    await shortRest(player1);
    await table.finish(player1.character.shortRest({ dialog: false }));
    await (await player1.openSheet()).click("Short Rest");
    expect(player1.dialogs).toEqual([]);
    await table.finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect(player1.notifications).toEqual(Array(2).fill(expect.stringContaining("No short rests left")));
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 2, 2]);
  });

  it("are counted for each character, and come back with a long rest", async () => {
    const { player1, player2 } = await start({ foundry });
    await shortRest(player1);
    await shortRest(player1);
    await shortRest(player2);
    await chooseInCamp(player1, "Free long rest");
    expect([RANGER, CLERIC].map(shortRests)).toEqual([0, 1]);
  });

  it("cost nothing when the dialog is closed before a hit die", async () => {
    const table = await start({ foundry });
    await chooseInCamp(table.player1, "Short rest");
    await table.player1.dismiss();
    expect(table.world.writes).toEqual([]);
  });

  it("are spent by the first hit die, and can still be finished at the limit", async () => {
    const { player1 } = await start({ foundry });
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    expect(shortRests(RANGER)).toBe(2);
    await player1.reload();
    await chooseInCamp(player1, "Finish the rest");
    await player1.answer("Rest");
    expect(shortRests(RANGER)).toBe(2);
    await (await player1.openSheet()).click("Short Rest");
    expect(player1.dialogs).toEqual([]);
  });
});

describe("short rests", () => {
  it("left unfinished give no more hit dice after new wounds", async () => {
    const table = await start();
    const { player1 } = table;
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await edit(RANGER, { "system.attributes.hp.value": 1 });
    await table.finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect([hitPoints(RANGER), hitDice(RANGER)]).toEqual([1, 1]);
  });

  it("left unfinished do not stand in the way of a long rest", async () => {
    const { player1 } = await start();
    await chooseInCamp(player1, "Short rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await chooseInCamp(player1, "Free long rest");
    expect([hitDice(RANGER), shortRests(RANGER)]).toEqual([3, 0]);
  });

  it("refuse a dialog's hit die once another tab has taken the last rest", async () => {
    const table = await start();
    const { player1 } = table;
    await shortRest(player1);
    await chooseInCamp(player1, "Short rest");
    await shortRest(await table.join("player1"));
    await player1.answer("Roll Hit Die");
    await player1.answer("Rest");
    expect([hitDice(RANGER), shortRests(RANGER)]).toEqual([2, 2]);
  });
});

it("Camp's short rest asks whether a fight is over, and spends nothing on a no", async () => {
  const { player1 } = await start({ world: fightOf(RANGER) });
  await chooseInCamp(player1, "Short rest");
  await player1.answer("No");
  expect([shortRests(RANGER), player1.dialogs]).toEqual([0, []]);
});

it("the sheet's short rest leads back to a poor night that is waiting for it", async () => {
  const { player1 } = await start(POOR);
  await makeCamp(player1, { terrain: "Mountain" });
  await night(player1).click("Rest anyway");
  await player1.dismiss();
  await (await player1.openSheet()).click("Short Rest");
  expect(player1.window("Camp: Wren").buttons).toContain("Take the short rest");
});

describe.each(["Camp", "the sheet"])("a short rest from %s, with a night open", (from) => {
  async function agreeToRest() {
    const { player1 } = await start(POOR);
    await makeCamp(player1, IN_THE_SWAMP);
    if (from === "Camp") await chooseInCamp(player1, "Short rest");
    else await (await player1.openSheet()).click("Short Rest");
    await player1.answer("Yes");
    return player1;
  }

  it("leaves the night open if its dialog is closed", async () => {
    const player1 = await agreeToRest();
    await player1.dismiss();
    expect(night(player1).buttons).toContain("Rest anyway");
    expect(shortRests(RANGER)).toBe(0);
  });

  it.each(["Rest", "Roll Hit Die"])("gives up the night after %s", async (label) => {
    const player1 = await agreeToRest();
    await player1.answer(label);
    if (label !== "Rest") await player1.dismiss();
    expect(night(player1).buttons).not.toContain("Rest anyway");
    expect(shortRests(RANGER)).toBe(1);
  });
});

it("a second call while a macro's hit dice are being rolled spends none of them again", async () => {
  const { player1 } = await start();
  const rest = () => player1.character.shortRest({ dialog: false, autoHD: true });
  const release = stallAt(player1, TO_ITEMS);
  const first = rest();
  await currentTable().settle();
  expect(await finish(rest())).toBeUndefined();
  await release();
  await first;
  expect([hitDice(RANGER), shortRests(RANGER)]).toEqual([0, 1]);
});
