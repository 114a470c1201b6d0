import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import { gear, item } from "../../../sandbox/seed/documents.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import type { Seat } from "../../support/seat.ts";
import {
  api,
  askToCamp,
  FAIL,
  finish,
  give,
  group,
  IN_THE_SWAMP,
  isRested,
  makeCamp,
  night,
  NO,
  openCamp,
  openHouseRules,
  PASS,
  pickUp,
  QUIET,
  RAINY,
  rolled,
  rollFor,
  start,
  YES,
} from "../../support/steps/index.ts";

const WET = "Rain or snow sets in";
const knowsTinyHut = (world) => give(world, RANGER, item("Tiny Hut", "spell", { identifier: "tiny-hut" }));

function changeScene(gm: Seat, changes: Data) {
  return finish(gm.game.scenes.contents[0].update(changes));
}

async function approve(gm: Seat, fields: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(fields)) await night(gm).fill(label, value);
  await night(gm).click("Approve");
}

async function travelOn(seat: Seat, terrain?: string) {
  if (terrain) await night(seat).fill("Terrain", terrain);
  await night(seat).click("Travel on");
  if (seat.dialogs.length === 0) await night(seat).click("Roll Survival");
  await seat.answer("Normal");
}

describe("a request that waits", () => {
  it("takes the terrain that the scene has been given meanwhile", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1);
    await changeScene(gm, { "flags.make-camp.terrain": "swamp" });
    await approve(gm);
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).toMatch(/Swamp · Wild.*against DC 12/);
  });

  it.each([
    ["", "rain", WET],
    ["rain", "", "The night is dry"],
  ])("takes the scene's weather when it changes from %j to %j", async (before, weather, line) => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await changeScene(gm, { weather: before });
    await askToCamp(player1);
    await changeScene(gm, { weather });
    await approve(gm);
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).toContain(line);
  });

  it("can be played in another terrain, by name, when its own is removed from the house rules", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1, { terrain: "iceSteppe" });
    await approve(gm);
    const editor = await openHouseRules(gm);
    await editor.click("Terrains");
    await group(editor, "Ice Steppe").click("Remove");
    await editor.click("Save");
    expect(night(player1).text).toContain("no longer in the house rules");
    expect(night(player1).text).not.toContain("iceSteppe");
    await night(player1).fill("Terrain", "Hills");
    await rollFor(player1, "Roll Survival");
    expect(isRested(RANGER)).toBe(true);
  });
});

describe("a GM's ruling", () => {
  it("of rain holds underground", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1, { terrain: "Subterranean" });
    await gm.card("A night underground").fill("Weather", "Rain or snow");
    await gm.card("A night underground").click("Approve");
    const card = player1.card("A night underground");
    await card.click("Roll Survival");
    await player1.answer("Normal");
    expect(card.text).toContain(`${WET} The GM's choice`);
  });

  it("of rain holds after a dry night given up", async () => {
    const { gm, player1 } = await start({ d20: [FAIL, PASS], d100: [NO, NO], approval: "default" });
    await askToCamp(player1, IN_THE_SWAMP);
    await approve(gm);
    await rollFor(player1, "Roll Survival");
    await night(player1).click("Give up");
    await askToCamp(player1);
    await approve(gm, { Weather: "Rain or snow" });
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).toContain(`${WET} The GM's choice`);
  });

  it("is not shaken off by withdrawing and asking again", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await askToCamp(player1);
    await approve(gm, { Terrain: "Swamp", Weather: "Rain or snow" });
    await night(player1).click("Withdraw");
    await gm.disconnect();
    const result = api(player1).rest(player1.character, { dialog: false });
    await expect(finish(result)).rejects.toThrow("still waiting");
    expect(night(player1).text).toMatch(new RegExp(`against DC 12.*${WET} The GM's choice`));
  });
});

it("swamp, mountain and swamp again rolls each terrain's weather once", async () => {
  const { player1 } = await start({ d20: [FAIL, FAIL, FAIL], d100: [YES, 90, NO, 91] });
  await makeCamp(player1, IN_THE_SWAMP);
  await travelOn(player1, "Mountain");
  await travelOn(player1, "Swamp");
  expect(rolled(100)).toEqual([YES, 90, NO, 91]);
});

describe("shelter", () => {
  it("can be a tent that is handed over after the search", async () => {
    const { player1 } = await start(RAINY);
    await makeCamp(player1);
    await pickUp(RANGER, gear("Tent", "tent"));
    await night(player1).click("Pitch the tent");
    expect(isRested(RANGER)).toBe(true);
  });

  it("by a spell is not on offer to someone who cannot cast it", async () => {
    const { player1 } = await start();
    expect((await openCamp(player1)).text).not.toContain("Shelter spell cast");
  });

  it("by a spell that a macro claims is shown to the GM who approves", async () => {
    const { gm, player1 } = await start({ ...QUIET, approval: "default" });
    await expect(finish(api(player1).rest(player1.character, { spell: true }))).rejects.toThrow("still waiting");
    expect(night(gm).text).toMatch(/Shelter spell cast.*Approve/);
  });

  it("by a spell stays behind on travelling on", async () => {
    const { player1 } = await start({ d20: [FAIL, PASS], d100: [YES, NO], world: knowsTinyHut });
    await makeCamp(player1, { ...IN_THE_SWAMP, fields: { "Shelter spell cast": true } });
    await travelOn(player1);
    expect(night(player1).buttons).toContain("Build a bivouac");
  });
});
