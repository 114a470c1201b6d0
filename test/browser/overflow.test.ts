import type { Locator } from "playwright-core";
import { describe, expect, it } from "vitest";
import manifest from "../../module.json" with { type: "json" };
import type { Data } from "../../sandbox/common/data.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import { houseRules } from "../support/steps/rulesets.ts";
import { TOURS } from "./support/states.ts";
import { useVenue } from "./support/suite.ts";
import type { TableOptions } from "./support/table.ts";
import { follow, OURS } from "./support/tour.ts";

/** German has the longest words. */
const LANGUAGES = manifest.languages.map(({ lang }) => lang).filter((lang) => ["en", "de"].includes(lang));
const sitDown = useVenue();

const lengthened = (name: string) => `${name} ${"Wolkenschwemme".repeat(3)}`;

describe.each(LANGUAGES)("with very long names, in %s", (lang) => {
  it.each(TOURS)("nothing sticks out of a 300 px card or a window on $name", { timeout: 300_000 }, async (tour) => {
    const table = await sitDown({ ...withLongNames(tour.options), lang });
    const check = async (state: string, element: Locator) => expect.soft(await overflowIn(element), state).toEqual([]);
    await follow(tour, table, check, lengthened);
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

/** The elements that are wider inside than out, or that reach past the side of the card or window. */
function overflowIn(element: Locator): Promise<string[]> {
  return element.evaluate((root, ours) => {
    const { left, right } = root.getBoundingClientRect();
    const parts = root.querySelectorAll(`:is(${ours}):not(.make-camp-sheet), :is(${ours}) *`);
    return [...parts]
      .filter((part) => part.checkVisibility() && !part.closest(".window-header"))
      .filter((part) => {
        const box = part.getBoundingClientRect();
        const cutsItsOwnText = part.matches("input, select, i");
        const bursts = !cutsItsOwnText && part.clientWidth > 0 && part.scrollWidth > part.clientWidth + 1;
        return bursts || box.left < left - 1 || box.right > right + 1;
      })
      .map((part) => `<${part.localName} class="${part.className}"> ${part.textContent.trim().slice(0, 40)}`);
  }, OURS);
}
