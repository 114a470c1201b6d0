import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { Campaign } from "../../bench/campaign.ts";
import { bytesOfQuietNight } from "../../bench/writes.ts";

const NIGHTS = 300;
/** By then the history is full. */
const FILLED = 100;

it("a character's flags stop growing, below their budget", { timeout: 300_000 }, async () => {
  const campaign = await Campaign.begin();
  const sizes: number[] = [];
  while (sizes.length < NIGHTS) sizes.push((await campaign.measureNight()).flagBytes);

  expect(Math.max(...sizes)).toBeLessThanOrEqual(BUDGETS.flagBytes);
  const total = (start: number) => sizes.slice(start, start + FILLED).reduce((sum, size) => sum + size);
  // The dice move a mean by some hundreds of bytes. A leak of one id a night would move it by more.
  expect(total(2 * FILLED) / FILLED).toBeLessThan(total(FILLED) / FILLED + 1500);
});

it("a quiet night sends no more than its budget, however long the unreviewed history", async () => {
  expect(await bytesOfQuietNight(FILLED)).toBeLessThanOrEqual(BUDGETS.quietNightBytes);
});
