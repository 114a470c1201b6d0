import { describe, expect, it } from "vitest";
import { consumable, enchantment, idOf } from "../../../sandbox/seed/documents.ts";
import { RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import { saying, stallAt, THE_REST, TO_ITEMS } from "../../support/steps/faults.ts";
import {
  api,
  chooseInCamp,
  currentTable,
  edit,
  finish,
  give,
  gold,
  HEALED,
  hitDice,
  hitPoints,
  HOUR,
  ledgerOf,
  openLedger,
  pass,
  sheetOf,
  shortRests,
  start,
  undo,
  usesLeft,
  VERSIONS,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";

const INN = "A night at the inn";
const LEASE = 5000;
const THE_HEALING = saying('"recovery"');
const PLAYED_ON = { "system.attributes.hp.value": 4, "system.currency.gp": 103, "system.spells.spell1.value": 0 };

const restCards = ({ game }: Seat) => game.messages.filter(({ type }) => type === "rest");
const exhaustion = (seat: Seat) => seat.actor(RANGER).system.attributes.exhaustion;
const slots = (seat: Seat) => seat.actor(RANGER).system.spells.spell1?.value;
const spendSecondWind = (seat: Seat) =>
  finish(seat.character.updateEmbeddedDocuments("Item", [{ _id: idOf("Second Wind"), "system.uses.spent": 1 }]));

describe.each(VERSIONS)("on Foundry %i", (foundry) => {
  /** The GM approves an inn and their uplink stalls, so the player takes the rest. */
  async function overtakenGm(level = 0) {
    const table = await start({ foundry, approval: "always", settings: WITH_HOME });
    const { gm, player1 } = table;
    await edit(RANGER, { "system.attributes.exhaustion": level });
    for (let rests = 0; rests < 2; rests++) await finish(player1.character.shortRest({ dialog: false }));
    await spendSecondWind(player1);
    await chooseInCamp(player1, "Stay at the inn");
    const release = stallAt(gm, THE_REST);
    await gm.card(INN).click("Approve");
    await player1.card(INN).click("Take the long rest");
    await pass(LEASE);
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([HEALED, 3]);
    return { table, gm, player1, release };
  }

  describe("a rest that lands after someone else has taken it", () => {
    it("leaves the player at 4 HP, 103 gp and no slots", async () => {
      const { gm, player1, release } = await overtakenGm();
      await finish(player1.character.update(PLAYED_ON));
      await spendSecondWind(player1);
      await release();
      expect([hitPoints(RANGER), gold(RANGER), slots(player1), usesLeft(RANGER, "Second Wind")]).toEqual([
        4, 103, 0, 0,
      ]);
      expect(restCards(player1)).toHaveLength(2 + 1);
      expect(gm.card(INN).text).not.toContain("late write");
    });

    it("leaves the short rests taken since", async () => {
      const { player1, release } = await overtakenGm();
      await finish(player1.character.shortRest({ dialog: false }));
      await release();
      expect([shortRests(RANGER), (await ledgerOf(RANGER)).shortRests]).toEqual([1, 1]);
    });

    it.each([1, 2, 3])("takes one level of exhaustion from %i", async (level) => {
      const { player1, release } = await overtakenGm(level);
      await release();
      expect(exhaustion(player1)).toBe(level - 1);
    });

    it("leaves exhaustion gained since", async () => {
      const { player1, release } = await overtakenGm(2);
      await finish(player1.character.update({ "system.attributes.exhaustion": 4 }));
      await release();
      expect(exhaustion(player1)).toBe(4);
    });

    it("shows the GM its values if its sender is gone before putting it right", async () => {
      const { gm, player1, release } = await overtakenGm();
      await finish(player1.character.update(PLAYED_ON));
      const landing = release();
      gm.connection.stepUp();
      gm.close();
      await landing;
      await gm.connect();
      const ledger = await openLedger(gm);
      expect(ledger.text).toMatch(/late write.*Hit points 4 → 28.*Spell slots 0 → 3.*Coins 103 → 3 gp/);
    });

    it("takes nothing from the nights that have followed", async () => {
      const { gm, player1, release } = await overtakenGm(3);
      const other = await currentTable().join("gm");
      await chooseInCamp(player1, "Stay at the inn");
      await other.card(INN).click("Approve");
      await finish(player1.character.update({ "system.attributes.hp.value": 4 }));
      await release();
      expect([hitPoints(RANGER), gold(RANGER), exhaustion(gm)]).toEqual([4, 1, 1]);
    });

    it("can still be undone", async () => {
      const { gm, release } = await overtakenGm(2);
      await release();
      await undo(gm);
      expect([hitPoints(RANGER), gold(RANGER), exhaustion(gm)]).toEqual([WOUNDED, 5, 2]);
    });
  });

  describe("a rest that is held up", () => {
    async function heldUp() {
      const table = await start({ foundry, settings: WITH_HOME });
      await edit(RANGER, { "system.attributes.exhaustion": 2 });
      const second = await table.join("player1");
      const release = stallAt(table.player1, THE_REST);
      await chooseInCamp(table.player1, "Stay at the inn");
      return { gm: table.gm, second, release };
    }

    it("pays from the purse as it is when it lands, and takes one level from the exhaustion", async () => {
      const { gm, release } = await heldUp();
      await edit(RANGER, { "system.currency.gp": 105, "system.attributes.exhaustion": 4 });
      await release();
      expect([hitPoints(RANGER), gold(RANGER), exhaustion(gm)]).toEqual([HEALED, 103, 3]);
    });

    it("costs and gives once when the player's other tab takes over", async () => {
      const { gm, second, release } = await heldUp();
      await second.card(INN).click("Take the long rest");
      await pass(LEASE);
      await release();
      expect([gold(RANGER), exhaustion(gm), restCards(gm).length]).toEqual([3, 1, 1]);
    });

    it("costs and gives nothing once its night is withdrawn", async () => {
      const { gm, second, release } = await heldUp();
      await second.card(INN).click("Withdraw");
      await release();
      expect([hitPoints(RANGER), gold(RANGER), exhaustion(gm), hitDice(RANGER)]).toEqual([WOUNDED, 5, 2, 2]);
      expect((await ledgerOf(RANGER)).history).toEqual([]);
    });

    it("costs and gives nothing once its night is withdrawn and another is taken", async () => {
      const { gm, second, release } = await heldUp();
      await second.card(INN).click("Withdraw");
      await chooseInCamp(second, "Stay at the inn");
      await release();
      expect([gold(RANGER), exhaustion(gm), (await ledgerOf(RANGER)).history.length]).toEqual([3, 1, 1]);
    });
  });

  it("a rest that lands after its night was withdrawn ends no enchantment, and spoils no food", async () => {
    const berries = consumable("Goodberries", "goodberries");
    const recovery = [{ period: "lr", type: "loseAll" }];
    Object.assign(berries.system as object, { uses: { max: "10", spent: 3, recovery, autoDestroy: true } });
    const things = [berries, ...enchantment(RANGER, "Sword", "longRest")];
    const table = await start({ foundry, world: (world) => give(world, RANGER, ...things) });
    const before = sheetOf(RANGER);
    const release = stallAt(table.player1, THE_REST);
    await chooseInCamp(table.player1, "Free long rest");
    await table.gm.card("Free long rest").click("Withdraw");
    await release();
    expect(sheetOf(RANGER)).toMatchObject(before);
  });

  it("a hit die that lands after its rest was finished elsewhere neither heals nor is spent", async () => {
    const table = await start({ foundry });
    const second = await table.join("player1");
    const release = stallAt(table.player1, THE_HEALING);
    await table.player1.click("Short Rest");
    await table.step(() => void table.player1.dialogs[0]?.press("Roll Hit Die"));
    await table.settle();
    await finish(second.character.shortRest({ dialog: false }));
    await release();
    expect([hitPoints(RANGER), hitDice(RANGER), shortRests(RANGER)]).toEqual([WOUNDED, 2, 1]);
  });

  it("a hit die that is held up heals on top of the damage taken meanwhile", async () => {
    const table = await start({ foundry });
    table.dice.fix(10, [4]);
    const release = stallAt(table.player1, THE_HEALING);
    await table.player1.click("Short Rest");
    const rolling = table.player1.dialogs[0]?.press("Roll Hit Die");
    await table.settle();
    await edit(RANGER, { "system.attributes.hp.value": 2 });
    await release();
    await rolling;
    expect([hitPoints(RANGER), hitDice(RANGER)]).toEqual([2 + 6, 1]);
  });

  it("three short rests at once in one tab are as many as are counted", async () => {
    const { player1 } = await start({ foundry });
    await finish(Promise.all([1, 2, 3].map(() => player1.character.shortRest({ dialog: false }))));
    expect([restCards(player1).length, shortRests(RANGER)]).toEqual([1, 1]);
  });

  it("short rests in two tabs at one instant are one", async () => {
    const table = await start({ foundry });
    const tabs = [table.player1, await table.join("player1")];
    await finish(Promise.all(tabs.map(({ character }) => character.shortRest({ dialog: false }))));
    expect([restCards(table.gm).length, shortRests(RANGER), usesLeft(RANGER, "Second Wind")]).toEqual([1, 1, 1]);
  });

  it("an undo that crosses the next payment gives back only its own coins", async () => {
    const { gm, player1 } = await start({ foundry, settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    const release = stallAt(player1, THE_REST);
    await finish(api(player1).open(player1.character));
    await player1.click("Stay at the inn");
    await undo(gm);
    await release();
    expect([gold(RANGER), hitPoints(RANGER)]).toEqual([3, HEALED]);
  });

  it("an undo that lands after the next night takes nothing from it", async () => {
    const { gm, player1 } = await start({ foundry, settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    const release = stallAt(gm, saying('"stage":"done"'));
    await gm.card(INN).click("Undo");
    await gm.answer("Yes");
    await chooseInCamp(player1, "Stay at the inn");
    await release();
    expect([gold(RANGER), hitPoints(RANGER), hitDice(RANGER)]).toEqual([1, HEALED, 3]);
  });
});

it("on dnd5e 5.3, a rest's item write that lands late leaves the uses spent since", async () => {
  const table = await start({ foundry: 13 });
  const second = await table.join("player1");
  const release = stallAt(table.player1, TO_ITEMS);
  await chooseInCamp(table.player1, "Free long rest");
  await second.card("Free long rest").click("Finish the rest");
  await pass(LEASE);
  await spendSecondWind(second);
  await release();
  expect([usesLeft(RANGER, "Second Wind"), hitDice(RANGER)]).toEqual([0, 3]);
});

it("a GM's write to the clock that lands after a later night's leaves the later time", async () => {
  const table = await start();
  const { gm, player1, player2 } = table;
  const second = await table.join("gm");
  await chooseInCamp(player1, "Free long rest");
  const release = stallAt(gm, saying("core.time"));
  await gm.card("Free long rest").click("Advance the clock");
  await second.card("Free long rest").click("Advance the clock");
  await chooseInCamp(player2, "Free long rest");
  await second.card("Free long rest").click("Advance the clock");
  await release();
  expect(player1.game.time.worldTime).toBe(START_TIME + 16 * HOUR);
});

describe("a short rest from the sheet that lands after another has taken the last one", () => {
  async function crossed() {
    const table = await start();
    const { player1 } = table;
    const otherTab = await table.join("player1");
    await finish(player1.character.shortRest({ dialog: false }));
    const release = stallAt(player1, () => true);
    void player1.character.shortRest({ dialog: false });
    await table.settle();
    await finish(api(otherTab).rest(otherTab.character, { way: "short", dialog: false }));
    await edit(RANGER, { "system.attributes.hp.value": 4 });
    return { table, release };
  }

  it("is not a third", async () => {
    await (await crossed()).release();
    expect([shortRests(RANGER), (await ledgerOf(RANGER)).history.length]).toEqual([2, 2]);
  });

  it("is shown to the GM if its sender is gone", async () => {
    const { table } = await crossed();
    await table.step(() => table.world.handle(table.player1.connection, JSON.parse(table.player1.connection.up[0])));
    await table.player1.disconnect();
    expect((await ledgerOf(RANGER)).shortRests).toBe(2);
    expect((await openLedger(table.gm)).text).toContain("Conflict");
  });
});
