/** Thousandths, so that legs entered in kilometres add up to a limit and not just past it. */
export function roundMiles(miles: number): number {
  return Math.round(miles * 1000) / 1000;
}
