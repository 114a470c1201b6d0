// Where other rest modules have failed their users: parties, their clocks, and one member who fails.
import { describe, expect, it } from "vitest";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { character, group, idOf } from "../../../sandbox/seed/documents.ts";
import { CLERIC, PARTY, RANGER, START_TIME } from "../../../sandbox/seed/world.ts";
import { calendaria } from "../../support/stand-ins/calendaria.ts";
import {
  addToParty,
  api,
  chooseInCamp,
  DISTURBED,
  finish,
  fixDice,
  HOUR,
  isRested,
  listen,
  makeCamp,
  night,
  pass,
  QUIET,
  row,
  start,
  whileAway,
} from "../../support/steps/index.ts";

const FOUR = [RANGER, CLERIC, "Pip", "Odo"];

function partyOfFour(world: WorldData): void {
  addToParty(world, { name: "Pip", owners: ["player1"] });
  addToParty(world, { name: "Odo", owners: ["player2"] });
}

it.each([
  ["no calendar module", []],
  ["Calendaria's hooks first", [calendaria("before")]],
  ["Calendaria's hooks last", [calendaria("after")]],
])("four characters camp with %s, and the clock moves once", async (_, standIns) => {
  const { gm } = await start({ ...QUIET, standIns, world: partyOfFour });
  await makeCamp(gm, { who: PARTY });
  if (night(gm).buttons.includes("Rest everyone")) await night(gm).click("Rest everyone");
  expect(FOUR.every(isRested)).toBe(true);
  await night(gm).click("Advance the clock");
  expect(gm.game.time.worldTime).toBe(START_TIME + 10 * HOUR);
  expect(gm.page.text).not.toContain("Advance the clock");
});

it("another module hears of each character's rest exactly once", async () => {
  const { player1 } = await start({ ...QUIET, world: partyOfFour });
  const heard = listen("dnd5e.restCompleted");
  await makeCamp(player1, { who: PARTY });
  expect(heard.map(({ name }) => name).sort()).toEqual(FOUR.toSorted());
});

it("a GM's one macro runs the party's night and gets every outcome", async () => {
  const { gm } = await start({ ...DISTURBED, world: partyOfFour });
  const result = await finish(api(gm).rest(gm.actor(PARTY), { dialog: false, choose: () => "carryOn" }));
  const companions = Object.fromEntries(FOUR.slice(1).map((name) => [idOf(name), "long"]));
  expect(result).toMatchObject({ outcome: "long", disturbed: true, companions });
  expect(FOUR.every(isRested)).toBe(true);
});

it("two parties camp at once, and tents, rolls and results never cross", async () => {
  const { player1, player2 } = await start({
    d20: [15, 3],
    d100: [1, 90, 2],
    world({ Actor }) {
      Actor.push(...["Pip", "Odo"].map((name) => character(14, { name, owners: ["player2"] })));
      Actor.push(group("The Strays", ["Pip", "Odo"], ["player2"]));
    },
  });
  await chooseInCamp(player1, "Find a campsite", PARTY);
  await chooseInCamp(player2, "Find a campsite", "The Strays");
  await player1.answer("Normal");
  await player2.answer("Normal");
  await night(player2).click("Rest anyway");

  expect(player1.card("Survival 20").text).toMatch(/d100 1 against.*Sheltered in a tent.*Brannoc/);
  expect(player2.card("Survival 3").text).toMatch(/d100 2 against.*Build a bivouac.*Odo/);
  expect(player2.card("Survival 3").text).not.toMatch(/in a tent|Brannoc/);
  expect([RANGER, "Pip", "Odo"].map(isRested)).toEqual([true, false, false]);
});

describe("the others rest", () => {
  it("when one stays out and another's rest fails, and that one can try again", async () => {
    const { gm, player1, player2, world } = await start({
      ...QUIET,
      world(data) {
        for (const name of ["Pip", "Odo"]) addToParty(data, { name, owners: ["player2"] });
      },
    });
    await whileAway(player2, () => makeCamp(player1, { who: PARTY }));
    await row(night(player2), CLERIC).click("Skip this rest");
    world.rejectNextWrite(({ operations }) => operations.some((each) => JSON.stringify(each).includes('"hp"')));
    await night(gm).click("Rest everyone");
    expect([RANGER, CLERIC, "Pip", "Odo"].map(isRested)).toEqual([true, false, false, true]);

    await row(night(player2), "Pip").click("Take the long rest");
    await pass(10_000);
    expect(isRested("Pip")).toBe(true);
  });

  it("when the leader's rest fails", async () => {
    const { player1 } = await start(QUIET);
    player1.globals.Hooks.on("dnd5e.preLongRest", () => false);
    await makeCamp(player1, { who: PARTY });
    expect([isRested(RANGER), isRested(CLERIC)]).toEqual([false, true]);
  });

  it("when the group lists a deleted actor and a token has no actor", async () => {
    const { gm, player1 } = await start({ ...QUIET, world: partyOfFour });
    await finish(gm.actor(CLERIC).delete());
    await makeCamp(player1, { who: PARTY });
    expect([RANGER, "Pip", "Odo"].every(isRested)).toBe(true);
  });

  it.each([CLERIC, PARTY])("when %s is deleted in mid-night", async (deleted) => {
    const { gm, player1 } = await start({ ...DISTURBED, world: partyOfFour });
    await makeCamp(player1, { who: PARTY });
    await finish(gm.actor(deleted).delete());
    await night(player1).click("Go back to sleep");
    // Without their group, members take no rest by themselves.
    if (deleted === PARTY) await night(gm).click("Rest everyone");
    expect([RANGER, "Pip", "Odo"].every(isRested)).toBe(true);
  });

  it("on a night of their own when the leader is deleted, whose card waits for nobody", async () => {
    const { gm, player1, player2 } = await start(DISTURBED);
    await makeCamp(player1, { who: PARTY });
    await finish(gm.actor(RANGER).delete());
    expect(night(player2).choices).toEqual([]);
    expect(night(player2).text).not.toContain("Waiting for");
    fixDice(QUIET);
    await makeCamp(player2);
    expect(isRested(CLERIC)).toBe(true);
  });
});
