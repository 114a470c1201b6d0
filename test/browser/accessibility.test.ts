import axe from "axe-core";
import type { Locator } from "playwright-core";
import { expect, it } from "vitest";
import { misfitsIn } from "./support/overflow.ts";
import { TOURS } from "./support/states.ts";
import { useVenue } from "./support/suite.ts";
import { follow, OURS, setTheme, THEMES } from "./support/tour.ts";

const sitDown = useVenue();

it.each(TOURS)("everything fits, and axe-core reports nothing, on $name", { timeout: 300_000 }, async (tour) => {
  await follow(tour, await sitDown(tour.options), async (state, element) => {
    expect.soft(await misfitsIn(element), state).toEqual([]);
    for (const theme of THEMES) {
      await setTheme(element, theme);
      expect.soft(await violationsIn(element), `${state}, ${theme}`).toEqual([]);
    }
  });
});

async function violationsIn(element: Locator): Promise<string[]> {
  // Contrast is checked only for what is in view.
  await element.scrollIntoViewIfNeeded();
  if (!(await element.evaluate(() => "axe" in window))) {
    await element.evaluate((_, source) => void window.eval(source), axe.source);
  }
  return element.evaluate(async (root, ours) => {
    const parts = root.matches(ours) ? [root] : [...root.querySelectorAll(ours)];
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await run(parts, { resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, OURS);
}
