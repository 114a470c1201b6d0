const COPPER_IN = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const;
export type Coin = keyof typeof COPPER_IN;
export type Purse = Record<Coin, number>;

/** Largest first. */
export const COINS: readonly Coin[] = ["pp", "gp", "ep", "sp", "cp"];
const SMALLEST_FIRST = COINS.toReversed();
const CHANGE: readonly Coin[] = ["gp", "sp", "cp"];

export function goldToCopper(gold: number): number {
  return Math.round(gold * COPPER_IN.gp);
}

export function worth(purse: Partial<Purse>): number {
  return COINS.reduce((sum, coin) => sum + (purse[coin] ?? 0) * COPPER_IN[coin], 0);
}

/** Splits an amount of copper into the fewest gold, silver and copper coins. */
export function inCoins(copper: number): [Coin, number][] {
  let left = copper;
  return CHANGE.map((coin) => {
    const count = Math.floor(left / COPPER_IN[coin]);
    left -= count * COPPER_IN[coin];
    return [coin, count];
  });
}

/** The purse after paying, or `null` if it holds too little. */
export function pay(purse: Partial<Purse>, copper: number): Purse | null {
  if (!Number.isInteger(copper) || copper < 0) throw new RangeError(`${copper} is not a price in whole copper`);
  if (worth(purse) < copper) return null;

  const { pp = 0, gp = 0, ep = 0, sp = 0, cp = 0 } = purse;
  const before: Purse = { pp, gp, ep, sp, cp };
  const after = { ...before };
  let owed = copper;
  for (const coin of worth({ gp }) >= copper ? COINS.slice(1) : COINS) {
    const count = Math.min(after[coin], Math.floor(owed / COPPER_IN[coin]));
    after[coin] -= count;
    owed -= count * COPPER_IN[coin];
  }

  // Every coin that is left is worth more than what is still owed, so one has to be changed.
  const broken = SMALLEST_FIRST.find((coin) => after[coin] > 0);
  if (owed === 0 || !broken) return after;
  after[broken] -= 1;
  let change = COPPER_IN[broken] - owed;

  // The change is first given in the small coins that were just paid.
  for (const coin of SMALLEST_FIRST) {
    const count = Math.min(before[coin] - after[coin], Math.floor(change / COPPER_IN[coin]));
    after[coin] += count;
    change -= count * COPPER_IN[coin];
  }
  for (const [coin, count] of inCoins(change)) after[coin] += count;
  return after;
}
