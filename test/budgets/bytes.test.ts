import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { gzippedSize, shippedCode, startUpCode } from "../../bench/bytes.ts";

it("the scripts and styles that load at start-up fit their budget", () => {
  expect(gzippedSize(startUpCode())).toBeLessThanOrEqual(BUDGETS.startUpBytes);
});

it("all scripts and styles together fit their budget", () => {
  expect(gzippedSize(shippedCode())).toBeLessThanOrEqual(BUDGETS.allBytes);
});
