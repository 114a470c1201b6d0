import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { saying, stallAt, THE_REST } from "../../support/steps/faults.ts";
import {
  chooseInCamp,
  gold,
  grant,
  ledgerOf,
  MINUTE,
  pass,
  shortRest,
  start,
  travel,
  WITH_HOME,
} from "../../support/steps/index.ts";

const INN = "A night at the inn";

describe("a client that has missed a write", () => {
  it("goes ahead past a denial, which stays on record for the GM to see", async () => {
    const { gm, player1 } = await start({ approval: "default", settings: WITH_HOME });
    await chooseInCamp(player1, "Stay at the inn");
    player1.connection.missNextWrite(saying('"type":"deny"'));
    await gm.card(INN).click("Deny");
    await pass(10 * MINUTE);
    await player1.card(INN).click("Go ahead");
    const conflict = "Gamemaster denied this";
    expect(gm.card(INN).text).toContain(conflict);

    await shortRest(player1);
    await shortRest(player1);
    await player1.reload();
    await gm.reload();
    for (const seat of [gm, player1]) expect(seat.card(INN).text).toContain(conflict);
  });

  it("loses none of 60 miles walked from a settlement that it never heard was granted", async () => {
    const { player1 } = await start({ settings: WITH_HOME });
    player1.connection.missNextWrite(saying("Greywater"));
    await grant(RANGER, "Greywater");
    for (let leg = 0; leg < 3; leg++) await travel(player1, "Away", 20);
    await shortRest(player1);
    await shortRest(player1);
    expect(player1.connection.missed).toHaveLength(1);
    expect(await ledgerOf(RANGER)).toMatchObject({ miles: 60, settlement: "Greywater" });
  });
});

describe.each([6000, 10 * MINUTE, -10 * MINUTE])("a clock that is %i ms ahead", (skew) => {
  it("does not double a rest that is held up for 300 ms", async () => {
    const table = await start({ approval: "always", settings: WITH_HOME });
    const { gm, player1, world } = table;
    table.skew(player1, skew);
    await chooseInCamp(player1, "Stay at the inn");
    const release = stallAt(gm, THE_REST);
    await gm.card(INN).click("Approve");
    await player1.card(INN).click("Take the long rest");
    await pass(300);
    await release();
    await pass(MINUTE);
    expect([world.writes.filter(THE_REST).length, gold(RANGER)]).toEqual([1, 3]);
  });

  it("offers to go ahead after ten minutes, and no sooner", async () => {
    const table = await start({ approval: "default", settings: WITH_HOME });
    const { player1 } = table;
    await chooseInCamp(player1, "Stay at the inn");
    table.skew(player1, skew);
    await player1.reload();
    const offered = () => player1.card(INN).buttons.some((label) => label.startsWith("Go ahead"));
    await pass(10 * MINUTE - 2000);
    expect(offered()).toBe(false);
    await pass(4000);
    expect(offered()).toBe(true);
  });
});
