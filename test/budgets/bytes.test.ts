import { expect, it } from "vitest";
import { BUDGETS } from "../../bench/budgets.ts";
import { gzippedSize, shippedCode } from "../../bench/bytes.ts";

it("the module ships one script and one stylesheet, which fit their budget", () => {
  expect(shippedCode().sort()).toEqual(["dist/make-camp.css", "dist/make-camp.js"]);
  expect(gzippedSize(shippedCode())).toBeLessThanOrEqual(BUDGETS.codeBytes);
});
