import { expect, it } from "vitest";
import { DISTURBED, makeCamp, nextDraw, start } from "../../support/steps/index.ts";

it.each([
  ["de", false, /noch 40\sFuß entfernt/],
  ["de", true, /noch 12\sm entfernt/],
  ["en", false, /40 feet/],
  ["en", true, /12\sm\b/],
])("a built-in result in %s has the world's unit (metric: %s)", async (lang, metric, length) => {
  const table = await start({ ...DISTURBED, settings: { "dnd5e.metricLengthUnits": metric } });
  nextDraw("wakes", "bracken-parting", "forest");
  await makeCamp(table.player1);
  table.options.lang = lang;
  await table.player2.reload();
  expect(table.player2.card().text).toMatch(length);
});
