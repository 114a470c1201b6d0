import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import type { Data } from "../../sandbox/common/data.ts";
import { DEFAULT_RULESET, houseRules } from "../support/steps/rulesets.ts";
import { LONG_WORD, misfitsIn } from "./support/overflow.ts";
import { TOURS } from "./support/states.ts";
import { useVenue } from "./support/suite.ts";
import type { TableOptions } from "./support/table.ts";
import { follow } from "./support/tour.ts";

const sitDown = useVenue();

const lengthened = (name: string) => `${name} ${LONG_WORD.repeat(3)}`;

async function expectToFit(state: string, element: Locator): Promise<void> {
  expect.soft(await misfitsIn(element), state).toEqual([]);
}

// German has the longest words. English is checked on the tours of accessibility.test.ts, so that they are played once.
describe("in German", () => {
  it.each(TOURS)("nothing sticks out or is cut off on $name", { timeout: 300_000 }, async (tour) => {
    await follow(tour, await sitDown({ ...tour.options, lang: "de" }), expectToFit);
  });
});

describe("with very long names", () => {
  it.each(TOURS)("nothing sticks out of a 300 px card or a window on $name", { timeout: 300_000 }, async (tour) => {
    await follow(tour, await sitDown({ ...withLongNames(tour.options), lang: "de" }), expectToFit, lengthened);
  });
});

function withLongNames({ settings, world, ...options }: TableOptions): TableOptions {
  const rules = JSON.parse((settings?.["make-camp.ruleset"] as string | undefined) ?? "{}") as Data;
  const terrains = DEFAULT_RULESET.terrains.map((terrain) => ({ ...terrain, name: lengthened(terrain.id) }));
  return {
    ...options,
    settings: { ...settings, ...houseRules({ ...rules, terrains, homeSettlement: lengthened("Saltmarsh") }) },
    world(data) {
      world?.(data);
      for (const document of [...data.Actor, ...data.User]) document.name = lengthened(String(document.name));
    },
  };
}
