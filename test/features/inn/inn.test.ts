import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  chooseInCamp,
  edit,
  facesRolled,
  FAIL,
  HEALED,
  hitPoints,
  IN_THE_SWAMP,
  ledgerOf,
  makeCamp,
  night,
  NO,
  openCamp,
  setHouseRule,
  start,
  startQuest,
  travel,
  VERSIONS,
  WITH_HOME,
  WOUNDED,
} from "../../support/steps/index.ts";

const STAY = "Stay at the inn";
const EMPTY = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

const purse = (seat: Seat) => seat.character.system.currency;
const innIsOpen = async (seat: Seat) => (await openCamp(seat)).buttons.includes(STAY);

describe.each(VERSIONS)("an inn on Foundry %i", (foundry) => {
  it("goes through approval, rolls nothing, and takes 2 gp with the rest", async () => {
    const table = await start({ foundry, settings: WITH_HOME, approval: "default" });
    const { gm, player1 } = table;
    await chooseInCamp(player1, STAY);
    expect([purse(player1).gp, hitPoints(RANGER)]).toEqual([5, WOUNDED]);
    await gm.card().click("Approve");
    expect([purse(player1).gp, hitPoints(RANGER)]).toEqual([3, HEALED]);
    expect(gm.card("inn").text).toMatch(/Saltmarsh.*Paid 2 gp/);
    expect(facesRolled()).toEqual([]);
  });

  it("takes no coin when the rest cannot be written, and one payment on the next try", async () => {
    const table = await start({ foundry, settings: WITH_HOME });
    const { player1 } = table;
    table.world.rejectNextWrite(({ operations }) => operations.some(({ options }) => options.isRest));
    await chooseInCamp(player1, STAY).catch(() => {});
    expect([purse(player1).gp, hitPoints(RANGER)]).toEqual([5, WOUNDED]);
    await player1.card("inn").click("Take the long rest");
    expect([purse(player1).gp, hitPoints(RANGER)]).toEqual([3, HEALED]);
  });
});

describe("paying for a room", () => {
  it.each([
    ["gold where there is enough", { pp: 1, gp: 2, sp: 30 }, { pp: 1, sp: 30 }],
    ["a platinum piece, for change in gold", { pp: 1 }, { gp: 8 }],
    ["a mixed purse, to the last copper", { gp: 1, ep: 1, sp: 4, cp: 10 }, {}],
  ])("uses %s", async (_name, before, after) => {
    const table = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency": { ...EMPTY, ...before } });
    await chooseInCamp(table.player1, STAY);
    expect(purse(table.player1)).toEqual({ ...EMPTY, ...after });
  });

  it("says how much is missing", async () => {
    const table = await start({ settings: WITH_HOME });
    await edit(RANGER, { "system.currency": { ...EMPTY, gp: 1, sp: 7 } });
    expect(await innIsOpen(table.player1)).toBe(false);
    expect(table.player1.window("Camp").text).toContain("3 sp short");
  });

  it("gives no rest if the money was spent while the request waited", async () => {
    const table = await start({ settings: WITH_HOME, approval: "default" });
    const { gm, player1 } = table;
    await chooseInCamp(player1, STAY);
    await edit(RANGER, { "system.currency.gp": 1 });
    await gm.card().click("Approve");
    expect([purse(player1).gp, hitPoints(RANGER)]).toEqual([1, WOUNDED]);
    expect(player1.card().text).toContain("1 gp short");
  });

  it("costs nothing when denied", async () => {
    const { gm, player1 } = await start({ settings: WITH_HOME, approval: "default" });
    await chooseInCamp(player1, STAY);
    await gm.card().click("Deny");
    expect(purse(player1).gp).toBe(5);
  });
});

describe("the inn is", () => {
  it("closed until a settlement is known, and says so", async () => {
    const { player1 } = await start();
    expect(await innIsOpen(player1)).toBe(false);
    expect(player1.window("Camp").text).toContain("No settlement yet");
  });

  it("open to everyone in the home settlement, on a quest too", async () => {
    const { player1, player2 } = await start();
    await setHouseRule("Home settlement", "Saltmarsh");
    await startQuest(player1, "The Sunken Bell");
    expect([await innIsOpen(player1), await innIsOpen(player2)]).toEqual([true, true]);
  });

  it("open at the limit of 12 miles, and sleeping there brings the character back", async () => {
    const table = await start({ settings: WITH_HOME });
    await travel(table.player1, "Away", 12);
    expect((await openCamp(table.player1)).text).toMatch(/Saltmarsh, 12 miles away, 2 gp/);
    await chooseInCamp(table.player1, STAY);
    expect((await openCamp(table.player1)).text).toMatch(/Saltmarsh, 2 gp/);
  });

  it("closed past the limit, even after walking back, until the next long rest", async () => {
    const table = await start({ settings: WITH_HOME });
    const { player1 } = table;
    await travel(table.player1, "Away", 13);
    await travel(table.player1, "Arrive at Saltmarsh");
    expect(await innIsOpen(player1)).toBe(false);
    expect(player1.window("Camp").text).toContain("Went too far from Saltmarsh");
    await chooseInCamp(player1, "Free long rest");
    expect(await innIsOpen(player1)).toBe(true);
  });

  it("open after that rest only once the character is within the limit", async () => {
    const table = await start({ settings: WITH_HOME });
    await travel(table.player1, "Away", 15);
    await chooseInCamp(table.player1, "Free long rest");
    expect(await innIsOpen(table.player1)).toBe(false);
    await travel(table.player1, "Back", 3);
    expect(await innIsOpen(table.player1)).toBe(true);
  });

  it("closed by the miles of travelling on at night", async () => {
    const table = await start({ settings: WITH_HOME, d20: [FAIL] });
    const { player1 } = table;
    await travel(table.player1, "Away", 11);
    table.dice.fix(2, [2]);
    table.dice.fix(100, [NO, NO]);
    await makeCamp(player1, IN_THE_SWAMP);
    await night(player1).click("Travel on");
    await player1.dismiss();
    await night(player1).click("Give up");
    expect(await innIsOpen(player1)).toBe(false);
    expect(player1.window("Camp").text).toContain("Went too far from Saltmarsh");
    expect((await ledgerOf(RANGER)).miles).toBe(13);
  });
});
