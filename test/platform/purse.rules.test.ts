import fc from "fast-check";
import { expect, it } from "vitest";
import { pay } from "../../src/rules/index.ts";

const COPPER = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
const COINS = Object.keys(COPPER);
const EMPTY = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
const value = (purse) => COINS.reduce((sum, coin) => sum + purse[coin] * COPPER[coin], 0);

it.each([
  ["uses gold where there is enough", { pp: 1, gp: 5, sp: 30 }, 200, { pp: 1, gp: 3, sp: 30 }],
  ["uses gold even for the price of a platinum", { pp: 1, gp: 10 }, 1000, { pp: 1 }],
  ["makes up with small coins before it breaks one", { pp: 1, gp: 1, ep: 1, sp: 5 }, 200, { pp: 1 }],
  ["gets 8 gp back from 1 pp", { pp: 1 }, 200, { gp: 8 }],
  ["keeps the silver that a broken platinum makes needless", { pp: 1, sp: 5 }, 200, { gp: 8, sp: 5 }],
  ["keeps the electrum too", { pp: 1, gp: 1, ep: 1 }, 200, { gp: 9, ep: 1 }],
  ["breaks the smallest coin that will do", { pp: 1, gp: 1, sp: 1 }, 3, { pp: 1, gp: 1, cp: 7 }],
  ["gets no electrum in change", { gp: 1 }, 25, { sp: 7, cp: 5 }],
  ["manages 11 sp and 91 cp", { sp: 11, cp: 91 }, 200, { cp: 1 }],
  ["manages 17 sp and 43 cp", { sp: 17, cp: 43 }, 200, { cp: 13 }],
  ["can empty the purse", { ep: 4 }, 200, {}],
  ["nothing needs no coin", {}, 0, {}],
])("paying %s", (_rule, purse, copper, left) => {
  expect(pay(Object.freeze(purse), copper)).toEqual({ ...EMPTY, ...left });
});

it("refuses a purse that is one copper short", () => {
  expect(pay({ gp: 1, sp: 9, cp: 9 }, 200)).toBeNull();
});

it.each([-1, 0.5, NaN, Infinity, "200"])("takes %s for no price", (copper) => {
  expect(() => pay({ gp: 5 }, copper)).toThrow(RangeError);
});

/** Tries every handful of coins. */
function hasExactly(purse, copper) {
  let sums = new Set([0]);
  for (const coin of COINS) {
    const handfuls = Array.from({ length: purse[coin] + 1 }, (_, count) => count * COPPER[coin]);
    sums = new Set([...sums].flatMap((sum) => handfuls.map((more) => sum + more)).filter((sum) => sum <= copper));
  }
  return sums.has(copper);
}

it("conserves value in whole coins, refuses only when short, and breaks a coin only when it must", () => {
  const some = (most) => fc.oneof(fc.constant(0), fc.nat(most));
  const purses = fc.record({ pp: some(2), gp: some(12), ep: some(5), sp: some(25), cp: some(25) });
  const prices = fc.oneof(fc.constant(200), fc.nat(300), fc.nat(2500));
  fc.assert(
    fc.property(purses, prices, (purse, copper) => {
      const left = pay(purse, copper);
      expect(left === null).toBe(value(purse) < copper);
      if (!left) return;
      expect(value(left)).toBe(value(purse) - copper);
      expect(COINS.every((coin) => Number.isInteger(left[coin]) && left[coin] >= 0)).toBe(true);
      expect(COINS.some((coin) => left[coin] > purse[coin])).toBe(!hasExactly(purse, copper));
    }),
    { seed: 200, numRuns: 2000 },
  );
});
