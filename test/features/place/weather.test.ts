import { describe, expect, it } from "vitest";
import type { Data } from "../../../sandbox/common/data.ts";
import type { WorldData } from "../../../sandbox/common/protocol.ts";
import { RANGER } from "../../../sandbox/seed/world.ts";
import { calendaria } from "../../support/stand-ins/calendaria.ts";
import {
  askToCamp,
  isRested,
  makeCamp,
  night,
  openCamp,
  QUIET,
  RAINY,
  rolled,
  rollFor,
  start,
} from "../../support/steps/index.ts";

const scene = (changes: Data) => (world: WorldData) => void Object.assign(world.Scene[0]!, changes);

describe("weather that the table can see", () => {
  const RAIN = { type: "rain", intensity: 0.6 };
  const CLEAR = { type: null, intensity: 0 };

  it.each(["rain", "rainStorm", "snow", "blizzard"])("is the scene's %s, with no die rolled", async (weather) => {
    const { player1 } = await start({ ...QUIET, world: scene({ weather }) });
    await makeCamp(player1);
    expect(night(player1).text).toContain("Rain or snow sets in From the scene's weather");
    expect(rolled(100)).toEqual([]);
  });

  it.each(["", "fog", "leaves"])("is unknown, not dry, when the scene's is “%s”", async (weather) => {
    const { player1 } = await start({ ...RAINY, world: scene({ weather }) });
    await makeCamp(player1);
    expect(night(player1).text).toContain("Rain or snow sets in Rain or snow? d100 1 against 35");
  });

  it.each([
    ["rain", RAIN, "", "Rain or snow sets in"],
    ["clear sky", CLEAR, "rain", "The night is dry"],
    ["fog", { type: "drizzle", intensity: 0.1 }, "", "The night is dry"],
  ])("is Calendaria's %s before the scene's", async (_, precipitation, weather, line) => {
    const standIns = [calendaria("before", { precipitation })];
    const { player1 } = await start({ ...QUIET, standIns, world: scene({ weather }) });
    await makeCamp(player1);
    expect(night(player1).text).toContain(`${line} From Calendaria`);
  });

  it("is the scene's when Calendaria has none", async () => {
    const { player1 } = await start({ ...QUIET, standIns: [calendaria("before")], world: scene({ weather: "snow" }) });
    await makeCamp(player1);
    expect(night(player1).text).toContain("From the scene's weather");
  });

  it("is the GM's choice before any other", async () => {
    const standIns = [calendaria("before", { precipitation: RAIN })];
    const world = scene({ weather: "rain" });
    const { gm, player1 } = await start({ ...QUIET, approval: "default", standIns, world });
    await askToCamp(player1);
    await night(gm).fill("Weather", "Dry");
    await night(gm).click("Approve");
    await rollFor(player1, "Roll Survival");
    expect(night(player1).text).toContain("The night is dry The GM's choice");
  });

  it("can be chosen by a GM who leads the night", async () => {
    const { gm } = await start(QUIET);
    const window = await openCamp(gm, RANGER);
    await window.fill("Weather", "Rain or snow");
    await window.click("Find a campsite");
    await gm.answer("Normal");
    expect(night(gm).text).toContain("Rain or snow sets in The GM's choice");
  });

  it("never reaches underground", async () => {
    const standIns = [calendaria("before", { precipitation: RAIN })];
    const { player1 } = await start({ ...QUIET, standIns, world: scene({ weather: "rain" }) });
    await makeCamp(player1, { terrain: "Subterranean" });
    expect(player1.card("A night underground").text).not.toMatch(/rain/i);
    expect(isRested(RANGER)).toBe(true);
  });
});
