import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { consumable, feature, idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  actorIn,
  chooseInCamp,
  edit,
  finish,
  give,
  gold,
  hitDice,
  hitPoints,
  HOUR,
  isRested,
  makeCamp,
  night,
  openLedger,
  QUIET,
  sheetOf,
  shortRest,
  shortRests,
  start,
  stored,
  undo,
  usesLeft,
  VERSIONS,
  WITH_HOME,
} from "../../support/steps/index.ts";

/** Gives the ranger something of every kind that a rest changes or removes. */
function wornOut(world: WorldData): void {
  const recovery = [{ period: "lr", type: "loseAll" as const }];
  const berries = consumable("Goodberries", "goodberries");
  Object.assign(berries.system as object, { uses: { max: "10", spent: 3, recovery, autoDestroy: true } });
  give(world, RANGER, berries, feature("Favoured Foe", 2, "lr"));
  const ranger = actorIn(world, RANGER);
  ranger.effects = [{ _id: idOf("Blessing"), name: "Blessing", duration: { expiry: "longRest" }, flags: {} }];
  Object.assign(ranger.system as object, { currency: { pp: 1, gp: 0, ep: 0, sp: 3, cp: 0 } });
  const { attributes } = ranger.system as { attributes: object };
  Object.assign(attributes, { exhaustion: 2, hp: { value: 9, max: 28, temp: 4, tempmax: 5 } });
}

describe.each(VERSIONS)("undo on Foundry %i", (foundry) => {
  it("restores every field that a night at the inn changed, and all that it deleted", async () => {
    const { gm, player1 } = await start({ foundry, settings: WITH_HOME, world: wornOut });
    await edit(RANGER, { "flags.make-camp.shortRests": 2 });
    const before = sheetOf(RANGER);
    await chooseInCamp(player1, "Stay at the inn");
    await player1.answer("It ends");
    expect([isRested(RANGER), shortRests(RANGER), usesLeft(RANGER, "Goodberries")]).toEqual([true, 0, undefined]);
    expect(player1.character.effects.has(idOf("Blessing"))).toBe(foundry === 13);

    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
    expect(shortRests(RANGER)).toBe(2);
    expect(player1.card("A night at the inn").text).toContain("Undone by a GM");
  });

  it("gives back the hit dice rolled in the dialog, and the short rest", async () => {
    const { gm, player1 } = await start({ foundry });
    const before = sheetOf(RANGER);
    await shortRest(player1, 2);
    expect([hitDice(RANGER), shortRests(RANGER)]).toEqual([0, 1]);
    await undo(gm);
    expect([sheetOf(RANGER), shortRests(RANGER)]).toEqual([before, 0]);
  });

  it("gives back hit dice rolled before the dialog was closed and opened again", async () => {
    const { gm, player1 } = await start({ foundry });
    const before = sheetOf(RANGER);
    await player1.click("Short Rest");
    await player1.answer("Roll Hit Die");
    await player1.dismiss();
    await shortRest(player1, 1);
    await undo(gm);
    expect([sheetOf(RANGER), shortRests(RANGER)]).toEqual([before, 0]);
  });

  it("gives back hit dice that dnd5e spent by itself", async () => {
    const { gm, player1 } = await start({ foundry });
    const before = sheetOf(RANGER);
    await finish(player1.character.shortRest({ dialog: false, autoHD: true }));
    expect(hitDice(RANGER)).toBeLessThan(2);
    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
  });

  it("takes back a long rest that the GM ran from the sheet", async () => {
    const { gm } = await start({ foundry, world: wornOut });
    const before = sheetOf(RANGER);
    await finish(gm.actor(RANGER).longRest({ dialog: false }));
    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
  });
});

describe("undo", () => {
  it("gives the free rest back", async () => {
    const { gm, player1 } = await start();
    await chooseInCamp(player1, "Free long rest");
    await undo(gm);
    await chooseInCamp(player1, "Free long rest");
    expect(isRested(RANGER)).toBe(true);
  });

  it("takes back one companion's share and leaves the others rested", async () => {
    const { gm, player1, player2 } = await start(QUIET);
    const before = sheetOf(CLERIC);
    await makeCamp(player1, { who: PARTY });
    await undo(gm, CLERIC);
    expect([sheetOf(CLERIC), isRested(RANGER)]).toEqual([before, true]);
    expect(night(player2).buttons).not.toContain("Take the long rest");
  });

  it("takes back daily uses that the night gave under dnd5e 6's calendar", async () => {
    const { gm, player1 } = await start({ ...QUIET, settings: { "dnd5e.calendarConfig": { enabled: true } } });
    const before = sheetOf(RANGER);
    await makeCamp(player1);
    await undo(gm);
    expect(sheetOf(RANGER)).toEqual(before);
  });

  it("says that the clock stays, and leaves it", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await night(gm).click("Advance the clock");
    await night(gm).click("Undo");
    expect(gm.window("Undo").text).toContain("clock stays");
    await gm.answer("Yes");
    expect([hitPoints(RANGER), gm.game.time.worldTime]).toEqual([9, START_TIME + 10 * HOUR]);
  });

  it("is a GM's, for the last rest, once", async () => {
    const { gm, player1 } = await start(QUIET);
    await chooseInCamp(player1, "Free long rest");
    await makeCamp(player1);
    expect(night(player1).buttons).not.toContain("Undo");
    expect(gm.card("Free long rest").buttons).not.toContain("Undo");
    await night(gm).click("Undo");
    await gm.answer("Yes");
    expect(gm.page.buttons).not.toContain("Undo");
  });

  it("changes nothing if the GM says no", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    const rested = stored(RANGER);
    await night(gm).click("Undo");
    await gm.answer("No");
    expect(stored(RANGER)).toEqual(rested);
  });

  it("keeps a later change to something that the rest left alone", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await edit(RANGER, { "system.currency.gp": 40 });
    await undo(gm);
    expect([hitPoints(RANGER), gold(RANGER)]).toEqual([9, 40]);
  });
});

describe("undo after later play takes back only what the rest gave or cost", () => {
  const changeItem = (name: string, changes: object) => (gm: Seat) =>
    finish(gm.actor(RANGER).updateEmbeddedDocuments("Item", [{ _id: idOf(name), ...changes }]));
  const sheet = (gm: Seat) => gm.actor(RANGER).system;

  // The inn takes Wren from 9 to 28 hit points, 1 to 3 slots, exhaustion 2 to 1, and 1 pp to 8 gp.
  it.each<[string, (gm: Seat) => Promise<unknown>, (gm: Seat) => unknown, unknown]>([
    ["damage", () => edit(RANGER, { "system.attributes.hp.value": 24 }), () => hitPoints(RANGER), 5],
    ["more damage than was left", () => edit(RANGER, { "system.attributes.hp.value": 3 }), () => hitPoints(RANGER), 0],
    ["a spell", () => edit(RANGER, { "system.spells.spell1.value": 2 }), (gm) => sheet(gm).spells.spell1?.value, 0],
    [
      "exhaustion",
      () => edit(RANGER, { "system.attributes.exhaustion": 3 }),
      (gm) => sheet(gm).attributes.exhaustion,
      4,
    ],
    ["spending the change", () => edit(RANGER, { "system.currency.gp": 1 }), () => gold(RANGER), 3],
    ["every hit die", changeItem("Ranger", { "system.hd.spent": 3 }), () => hitDice(RANGER), 0],
    ["a use", changeItem("Favoured Foe", { "system.uses.spent": 1 }), () => usesLeft(RANGER, "Favoured Foe"), 0],
    [
      "a GM's correction of the count",
      async (gm) => (await openLedger(gm)).fill("Wren: Short rests taken", 1),
      () => shortRests(RANGER),
      1,
    ],
    [
      "losing an item",
      (gm) => finish(gm.actor(RANGER).deleteEmbeddedDocuments("Item", [idOf("Favoured Foe")])),
      () => [hitPoints(RANGER), usesLeft(RANGER, "Favoured Foe")],
      [9, undefined],
    ],
  ])("%s", async (_what, change, read, expected) => {
    const { gm, player1 } = await start({ settings: WITH_HOME, world: wornOut });
    await edit(RANGER, { "flags.make-camp.shortRests": 2 });
    await chooseInCamp(player1, "Stay at the inn");
    await player1.answer("It ends");
    await change(gm);
    await undo(gm);
    expect([read(gm), gm.notifications]).toEqual([expected, [expect.stringContaining("is undone")]]);
  });

  it("shows the values before and after, and keeps a blow that lands while the GM is asked", async () => {
    const { gm, player1 } = await start(QUIET);
    await makeCamp(player1);
    await night(gm).click("Undo");
    expect(gm.window("Undo").text).toContain("Hit points 28 → 9");
    await edit(RANGER, { "system.attributes.hp.value": 20 });
    await gm.answer("Yes");
    expect([hitPoints(RANGER), hitDice(RANGER)]).toEqual([1, 2]);
  });
});
