import { describe, expect, it } from "vitest";
import { CLERIC, RANGER } from "../../../sandbox/seed/world.ts";
import { crocodiles, HEARD, meetDanger } from "../../support/steps/fights.ts";
import * as steps from "../../support/steps/index.ts";
import { api, finish, isRested, night, shortRests } from "../../support/steps/index.ts";

const start = (options = {}) => steps.start({ packs: crocodiles(), ...options });
const HELD = "is in a fight";

describe("a danger on a night that a GM approved", () => {
  async function approved(options = {}) {
    const table = await start({ approval: "default", ...steps.DISTURBED, ...options });
    steps.nextDraw("wakes", "dangerous");
    await steps.askToCamp(table.player1, steps.IN_THE_SWAMP);
    await table.gm.click("Approve");
    await steps.rollFor(table.player1, "Roll Survival");
    return table;
  }

  it("is the GM's turn, who is cued with the chat closed, until the combat ends", async () => {
    const { gm, player1 } = await approved({ chat: "closed" });
    const cue = () => gm.window("Make Camp");
    expect(cue().text).toContain("Your turn");
    expect(cue().text).not.toContain("Waiting for Wren");
    expect(player1.window("Make Camp").text).toContain("Waiting for a GM");
    await cue().click("Start the fight");
    await finish(gm.game.combats.active.delete());
    expect(player1.window("Make Camp").text).toContain("Waiting for you");
    await player1.window("Make Camp").click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("is the player's again when the GM leaves", async () => {
    const { gm, player1 } = await approved();
    await gm.disconnect();
    expect(night(player1).text).not.toContain("Waiting for");
    expect(night(player1).buttons).toContain("Roll initiative");
  });
});

it("an encounter that waits for Reveal is counted at login and in the ledger", async () => {
  const { gm } = await start(steps.DISTURBED);
  await steps.makeCamp(gm, { who: RANGER, ...steps.IN_THE_SWAMP });
  await gm.reload();
  expect(gm.notifications.join()).toMatch(/\b1 .*Open the ledger/);
  await gm.click("Open the ledger");
  expect(gm.window("edger").buttons).toContain("Reveal");
});

describe("from Start the fight until its combat ends", () => {
  async function tryToLeave(seat) {
    const tries = [
      () => seat.character.shortRest({ dialog: false }),
      () => api(seat).rest(seat.character, { way: "short", dialog: false }),
      () => api(seat).rest(seat.character, { way: "campsite", dialog: false }),
      () => api(seat).travel(seat.character, { distance: 3 }),
    ];
    for (const attempt of tries) await finish(attempt().catch(() => undefined));
    expect(seat.dialogs).toEqual([]);
    expect(seat.notifications.join()).toContain(HELD);
  }

  it("no camper rests, travels or gives up the night, even before round 1, but a GM can go on", async () => {
    const { gm, player1, player2 } = await start();
    await meetDanger(player1, HEARD);
    expect(night(player2).buttons).toContain("Skip this rest");
    await night(gm).click("Start the fight");
    expect([night(player1).choices, night(player2).choices]).toEqual([[], []]);
    expect(night(gm).text).not.toContain("Waiting for");
    for (const player of [player1, player2]) await tryToLeave(player);
    expect([RANGER, CLERIC].map((name) => shortRests(name))).toEqual([0, 0]);
    await night(gm).click("Go back to sleep");
    expect(isRested(RANGER)).toBe(true);
  });

  it("the same holds on the road", async () => {
    const { gm, player1 } = await start({ packs: undefined });
    steps.nextDraw("wilderness", "dangerous", "forest");
    await steps.travel(player1, "away", 10, [steps.YES, steps.NO]);
    await gm.card("Danger").click("Start the fight");
    expect(player1.card("Danger").choices).toEqual([]);
    await tryToLeave(player1);
    expect(shortRests(RANGER)).toBe(0);
    await finish(gm.game.combats.active.delete());
    expect(player1.card("Danger").buttons).toContain("Continue");
  });
});
