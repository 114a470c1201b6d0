import { describe, expect, it } from "vitest";
import { RANGER } from "../../../sandbox/seed/world.ts";
import {
  isRested,
  makeCamp,
  openHouseRules,
  QUIET,
  rulesFile,
  shortRest,
  shortRests,
  start,
} from "../../support/steps/index.ts";

describe.each<[string, unknown, RegExp]>([
  ["cut short", rulesFile().slice(0, 99), /house rules are damaged/],
  ["with a wrong value", rulesFile({ shortRests: -1 }), /house rules are damaged/],
  ["of a newer format", rulesFile({ version: 2 }), /newer Make Camp wrote the house rules/],
])("stored house rules %s", (_, text, message) => {
  const settings = { "make-camp.ruleset": text };

  it("are explained to the GM and to a player who camps, and not overwritten", async () => {
    const { gm, player1 } = await start({ settings });
    expect(gm.notifications).toEqual([expect.stringMatching(message)]);
    await player1.click("Camp");
    expect(player1.notifications).toEqual([expect.stringMatching(message)]);
    expect((await openHouseRules(gm)).text).toContain("cannot be read");
    await shortRest(player1);
    expect([gm.game.settings.get("make-camp", "ruleset"), shortRests(RANGER)]).toEqual([text, 1]);
  });

  it("are reset by a GM", async () => {
    const { gm, player1 } = await start({ ...QUIET, settings });
    const editor = await openHouseRules(gm);
    await editor.click("Reset to the defaults");
    await editor.click("Save");
    await makeCamp(player1);
    expect(isRested(RANGER)).toBe(true);
  });
});
