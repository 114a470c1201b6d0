import { describe, expect, it } from "vitest";
import { item } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  api,
  FAIL,
  finish,
  give,
  IN_THE_SWAMP,
  isRested,
  makeCamp,
  night,
  NO,
  PASS,
  rolled,
  start,
  YES,
} from "../../support/steps/index.ts";

/** No campsite, rain, a good bivouac, no disturbance and a long rest. */
const DICE = { d20: [FAIL, PASS], d100: [YES, NO, YES] };

describe("resting anyway in the rain", () => {
  it("builds the bivouac in the same click, once for a double click", async () => {
    const table = await start(DICE);
    await makeCamp(table.player1, IN_THE_SWAMP);
    const button = night(table.player1).button("Rest anyway, in a bivouac");
    button.click();
    button.click();
    await table.settle();
    await table.player1.answer("Normal");
    expect(table.player1.dialogs).toEqual([]);
    expect([isRested(RANGER), rolled(20)]).toEqual([true, [FAIL, PASS]]);
  });

  it("leaves the choice to someone who could cast a shelter spell", async () => {
    const hut = item("Tiny Hut", "spell", { identifier: "tiny-hut" });
    const { player1 } = await start({ ...DICE, world: (world) => give(world, RANGER, hut) });
    await makeCamp(player1, IN_THE_SWAMP);
    expect(night(player1).text).toMatch(/Rest anyway Long rest \d+% Bivouac/);
    await night(player1).click("Rest anyway");
    expect(player1.dialogs).toEqual([]);
    expect(night(player1).buttons).toEqual(expect.arrayContaining(["Build a bivouac", "A shelter spell is cast"]));
  });

  it("is still two choices for a macro", async () => {
    const { player1 } = await start(DICE);
    const asked: string[] = [];
    const choose = ([first]: string[]) => (asked.push(first!), first);
    await finish(api(player1).rest(player1.character, { terrain: "swamp", dialog: false, choose }));
    expect(asked).toEqual(["stay", "bivouac"]);
  });
});
