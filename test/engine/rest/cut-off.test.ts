import { describe, expect, it } from "vitest";
import type { Source } from "../../../sandbox/common/data.ts";
import { unlinkedToken } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { saying, stallAt, THE_REST, TO_ITEMS } from "../../support/steps/faults.ts";
import {
  api,
  chooseInCamp,
  edit,
  finish,
  gold,
  HEALED,
  hitDice,
  hitPoints,
  pass,
  shortRest,
  shortRests,
  start,
  undo,
  usesLeft,
  VERSIONS,
  wildShape,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";

const LEASE = 5000;

describe("on dnd5e 5.3", () => {
  it.each(["the sheet", "Camp"])(
    "a short rest that a reload cut off is finished from %s, and counts once",
    async (where) => {
      const { player1 } = await start({ foundry: 13 });
      stallAt(player1, TO_ITEMS);
      await shortRest(player1);
      await player1.reload();
      expect([usesLeft(RANGER, "Second Wind"), shortRests(RANGER)]).toEqual([0, 1]);

      if (where === "Camp") await chooseInCamp(player1, "Finish the rest");
      else await (await player1.openSheet()).click("Short Rest");
      await pass(LEASE);
      expect([usesLeft(RANGER, "Second Wind"), shortRests(RANGER), player1.dialogs]).toEqual([1, 1, []]);
    },
  );

  it("a rest whose item write fails is finished, and cannot be withdrawn", async () => {
    const { world, player1 } = await start({ foundry: 13, settings: WITH_HOME });
    world.rejectNextWrite(TO_ITEMS);
    await chooseInCamp(player1, "Stay at the inn");
    const card = player1.card("A night at the inn");
    expect(card.buttons).not.toContain("Withdraw");
    await card.click("Finish the rest");
    expect([hitPoints(RANGER), hitDice(RANGER), usesLeft(RANGER, "Second Wind"), gold(RANGER)]).toEqual([
      HEALED,
      3,
      1,
      3,
    ]);
  });

  it("a rest that another module limited, and a reload cut off, is undone by what it healed", async () => {
    const { gm, player1 } = await start({ foundry: 13, settings: WITH_HOME });
    const { Hooks, foundry } = player1.globals;
    Hooks.on("dnd5e.preRestCompleted", (_actor, { updateData }) => {
      foundry.utils.mergeObject(updateData, { "system.attributes.hp.value": 15 });
    });
    stallAt(player1, TO_ITEMS);
    await chooseInCamp(player1, "Stay at the inn");
    await player1.reload();
    await chooseInCamp(player1, "Finish the rest");
    await pass(LEASE);
    expect(hitPoints(RANGER)).toBe(15);
    await undo(gm);
    expect(hitPoints(RANGER)).toBe(WOUNDED);
  });

  it("a long rest that was cut off is still finished after a GM's short rest has refilled a part of it", async () => {
    const { world, gm, player1 } = await start({ foundry: 13, settings: WITH_HOME });
    world.rejectNextWrite(TO_ITEMS);
    await chooseInCamp(player1, "Stay at the inn");
    await finish(gm.actor(RANGER).shortRest({ dialog: false }));
    await player1.card("A night at the inn").click("Finish the rest");
    expect([hitDice(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([3, 1]);
  });

  it("a short rest from the sheet whose item write fails is finished by the next click", async () => {
    const { world, player1 } = await start({ foundry: 13 });
    world.rejectNextWrite(TO_ITEMS);
    await expect(finish(player1.character.shortRest({ dialog: false }))).rejects.toThrow();
    await (await player1.openSheet()).click("Short Rest");
    await pass(LEASE);
    expect([usesLeft(RANGER, "Second Wind"), shortRests(RANGER)]).toEqual([1, 1]);
  });
});

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  it.each([0, 1, 2, 3])(
    "a hit die heals and counts its rest, or does neither, with a reload after %i writes",
    async (writes) => {
      const table = await start({ foundry });
      const { player1 } = table;
      table.dice.fix(10, [4]);
      await player1.click("Short Rest");
      await table.step(() => void player1.dialogs[0]?.press("Roll Hit Die"));
      for (let sent = 0; sent < writes; sent++) {
        await player1.stepUp();
        await player1.stepDown();
      }
      await player1.reload();
      // dnd5e posts the roll's message, then heals, then spends the die.
      const expected = writes < 2 ? [WOUNDED, 2, 0] : [WOUNDED + 6, writes === 2 ? 2 : 1, 1];
      expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual(expected);
    },
  );

  it("a hit die of an unlinked token heals the token, and counts for its character", async () => {
    const table = await start({
      foundry,
      world: ({ Actor, Scene }) => void ((Scene[0] as Source).tokens = [unlinkedToken(Actor[0] as Source, 0, 0)]),
    });
    const { player1 } = table;
    const token = () => player1.game.scenes.current!.tokens.contents[0]!.actor!;
    table.dice.fix(10, [4]);
    await table.step(() => void token().shortRest());
    await player1.answer("Roll Hit Die");
    await player1.answer("Rest");
    const { hp, hd } = token().system.attributes;
    expect([hp.value, hd.value]).toEqual([WOUNDED + 6, 1]);
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 2, 1]);
  });

  it("a rest finishes although another module keeps exhaustion's effect from changing", async () => {
    const { player1 } = await start({ foundry });
    await edit(RANGER, { "system.attributes.exhaustion": 3 });
    player1.globals.Hooks.on("preUpdateActiveEffect", () => false);
    expect(await finish(api(player1).rest(player1.character, { way: "free" }))).toMatchObject({ outcome: "long" });
    expect([player1.character.system.attributes.exhaustion, player1.notifications]).toEqual([3, []]);
  });

  it("a reload before exhaustion's effect has followed leaves the rest to be finished", async () => {
    const { player1 } = await start({ foundry });
    await edit(RANGER, { "system.attributes.exhaustion": 3 });
    stallAt(player1, saying("dnd5eexhaustion0"));
    await chooseInCamp(player1, "Free long rest");
    await player1.reload();
    await player1.card("Free long rest").click("Finish the rest");
    await pass(LEASE);
    expect(player1.character.system.attributes.exhaustion).toBe(2);
  });

  it("a wild shape's short rest counts though its record fails once", async () => {
    const { world, gm, player1 } = await start({ foundry });
    await wildShape(gm, RANGER);
    world.rejectNextWrite(THE_REST);
    await finish(player1.actor("Wren (Wolf)").shortRest({ dialog: false }));
    expect(shortRests(RANGER)).toBe(1);
    await (await player1.openSheet("Wren (Wolf)")).click("Short Rest");
    await player1.answer("Rest");
    expect(shortRests(RANGER)).toBe(2);
  });
});
