import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { stallAt, THE_REST } from "../../support/steps/faults.ts";
import { chooseInCamp, gold, MINUTE, pass, start, WITH_HOME } from "../../support/steps/index.ts";

const INN = "A night at the inn";

describe.each([6000, 10 * MINUTE, -10 * MINUTE])("a clock that is %i ms ahead", (skew) => {
  it("does not double a rest that is held up for 300 ms", async () => {
    const table = await start({ settings: WITH_HOME });
    const { player1, world } = table;
    const release = stallAt(player1, THE_REST);
    await chooseInCamp(player1, "Stay at the inn");
    table.skew(player1, skew);
    const second = await table.join("player1");
    await second.card(INN).click("Take the long rest");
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
