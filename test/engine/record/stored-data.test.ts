import { describe, expect, it } from "vitest";
import type { Data, Source } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { CLERIC, PARTY, RANGER } from "../../../sandbox/seed/world.ts";
import { needsImitation } from "../../support/installed.ts";
import {
  actorIn,
  chooseInCamp,
  DISTURBED,
  edit,
  finish,
  grant,
  isRested,
  ledgerOf,
  makeCamp,
  night,
  openCamp,
  openLedger,
  QUIET,
  row,
  shortRest,
  shortRests,
  start,
  stored,
  unfold,
} from "../../support/steps/index.ts";

const recordOf = (name: string) => (stored(name).flags as Data)["make-camp"];
const withRecord = (record: unknown) => (world: WorldData) => {
  Object.assign(actorIn(world, RANGER), { flags: { "make-camp": record } });
};

describe.each<[string, unknown, RegExp]>([
  ["a count in words", { version: 1, shortRests: "two" }, /damaged at “shortRests”/],
  ["a count below zero", { shortRests: -1 }, /damaged at “shortRests”/],
  ["a key of someone's own", { version: 1, notes: "mine" }, /damaged at “notes”/],
  ["text in its place", "oops", /damaged(?! at “”)/],
  ["a newer format", { version: 4, shortRests: 1, moons: [] }, /newer Make Camp/],
])("a record with %s", (_, record, message) => {
  const world = withRecord(record);

  it("is explained, and no rest overwrites it", async () => {
    const { gm, player1 } = await start({ world });
    const window = await openCamp(player1);
    expect(window.text).toMatch(message);
    expect(window.buttons).not.toContain("Reset record");
    await finish(player1.character.shortRest({ dialog: false }));
    expect(player1.notifications).toEqual([expect.stringMatching(message)]);

    await finish(gm.actor(RANGER).longRest({ dialog: false }));
    expect([isRested(RANGER), recordOf(RANGER)]).toEqual([true, record]);
  });

  it("is reset by a GM in the ledger, and the character camps again", async () => {
    const { gm, player1 } = await start({ ...QUIET, world });
    const ledger = await openLedger(gm);
    expect(row(ledger, RANGER).text).toMatch(message);
    await ledger.click("Reset record");
    await gm.answer("No");
    expect(recordOf(RANGER)).toEqual(record);
    await ledger.click("Reset record");
    await gm.answer("Yes");
    await makeCamp(player1);
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("a damaged record", () => {
  const world = withRecord({ shortRests: "two" });

  it("is reset by a GM in Camp on Foundry 13", async () => {
    const { gm } = await start({ foundry: 13, world });
    const window = await openCamp(gm, RANGER);
    await window.click("Reset record");
    await gm.answer("Yes");
    expect(window.text).toContain("2 short rests left");
  });

  it.each(["player2", "gm"] as const)("does not keep %s from leading the rest of the party", async (leader) => {
    const table = await start({ ...QUIET, world });
    await makeCamp(table[leader], { who: PARTY });
    expect([isRested(CLERIC), recordOf(RANGER)]).toEqual([true, { shortRests: "two" }]);
  });

  it("leaves the others' history to be exported", async () => {
    const { gm, player2 } = await start({ world });
    await shortRest(player2);
    await (await openLedger(gm)).click("Export history");
    expect(gm.downloads[0]?.data).toContain(CLERIC);
  });

  it("gives its night back, on the same card, when it is mended", async () => {
    const { player1 } = await start(DISTURBED);
    await makeCamp(player1);
    await edit(RANGER, { "flags.make-camp.shortRests": "two" });
    expect(night(player1).choices).toEqual([]);
    await edit(RANGER, { "flags.make-camp.shortRests": 0 });
    await openCamp(player1);
    await night(player1).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("a hand-edited value", () => {
  it("of the shortRests flag is the count from then on", async () => {
    const { player1 } = await start();
    await shortRest(player1);
    await shortRest(player1);
    await finish(player1.character.setFlag("make-camp", "shortRests", 0));
    await shortRest(player1);
    expect([shortRests(RANGER), (await ledgerOf(RANGER)).shortRestsLeft]).toEqual([1, 1]);
  });

  it("of a time that no calendar has leaves the ledger and its export working", async () => {
    const { gm, player1, player2, clock } = await start();
    await chooseInCamp(player1, "Free long rest");
    await shortRest(player2);
    const edited = JSON.stringify(recordOf(RANGER)).replaceAll(String(clock.now), "1e20");
    await finish(player1.character.update({ "flags.make-camp": JSON.parse(edited) }));
    await (await openLedger(gm)).click("Export history");
    expect(gm.downloads[0]?.data).toContain(CLERIC);
  });

  it.each([{ terrain: 7, population: "teeming" }, "swamp"])(
    "of a scene's place, %j, counts as not set",
    async (place) => {
      const { player1 } = await start({
        ...QUIET,
        world: ({ Scene }) => void Object.assign(Scene[0]!, { flags: { "make-camp": place } }),
      });
      await makeCamp(player1, { terrain: "Hills" });
      expect(night(player1).text).toContain("Hills · Wild");
    },
  );

  it("of the approval setting waits for a GM", async () => {
    const { gm, player1 } = await start({ settings: { "make-camp.approval": "sometimes" } });
    await chooseInCamp(player1, "Free long rest");
    expect(gm.card().buttons).toContain("Approve");
  });
});

describe("a copy of an actor keeps its counts and brings no live night along", () => {
  const COUNTS = { shortRests: 1, freeRest: false, settlement: "Oakhollow", openNights: [] };

  async function inMidNight(): Promise<{ table: Awaited<ReturnType<typeof start>>; exported: Source }> {
    const table = await start(DISTURBED);
    await grant(RANGER, "Oakhollow");
    await chooseInCamp(table.player1, "Free long rest");
    await shortRest(table.player1);
    await makeCamp(table.player1);
    return { table, exported: stored(RANGER) };
  }

  it("when duplicated, and the original's night goes on", async () => {
    const { table, exported } = await inMidNight();
    const { _id, ...data }: Data = exported;
    await finish(table.gm.globals.Actor.create({ ...data, name: "Twin" }));
    expect(await ledgerOf("Twin")).toMatchObject(COUNTS);

    const twin = stored("Twin");
    await night(table.player1).click("Go back to sleep");
    expect(stored("Twin")).toEqual(twin);
    expect(await ledgerOf(RANGER)).toMatchObject({ shortRests: 0 });
    expect((await openCamp(table.player1, "Twin")).buttons).toContain("Find a campsite");
  });

  it("when imported into another world, where its old rests cannot be undone", async () => {
    const { _id, ...data } = (await inMidNight()).exported;
    const { gm } = await start();
    await finish(gm.globals.Actor.create({ ...data, name: "Visitor" }));
    expect(await ledgerOf("Visitor")).toMatchObject(COUNTS);
    const ledger = await openLedger(gm);
    await ledger.click("Visitor");
    await unfold(ledger);
    expect(ledger.text).toContain("Free long rest");
    expect(ledger.buttons).not.toContain("Undo");
    expect(ledger.text).not.toContain("Advance the clock");
  });

  it("when imported over a character that has a record of its own", async () => {
    needsImitation("Foundry 14 and dnd5e 6");
    const { table, exported } = await inMidNight();
    await shortRest(table.player2);
    await shortRest(table.player2);
    // Foundry's import replaces the flags; it does not merge them.
    await edit(CLERIC, { "flags.make-camp": table.gm.globals._del });
    await edit(CLERIC, { flags: exported.flags });
    expect(await ledgerOf(CLERIC)).toMatchObject(COUNTS);
  });
});
