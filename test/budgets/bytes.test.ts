import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { gzippedSize, startUpCode } from "../../bench/bytes.ts";

it("the scripts and styles that load at start-up fit their budget", () => {
  expect(gzippedSize(startUpCode())).toBeLessThanOrEqual(BUDGETS.startUpBytes);
});
