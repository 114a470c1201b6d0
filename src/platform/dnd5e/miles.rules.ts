/**
 * Rounds to thousandths, so that distances entered in kilometres add up to a limit exactly, without a rounding error.
 */
export function roundMiles(miles: number): number {
  return Math.round(miles * 1000) / 1000;
}
