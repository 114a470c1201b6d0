/** The average of a bonus such as "1d4 + 1". Terms that are neither dice nor numbers count for nothing. */
export function averageOf(formula: string): number {
  const terms = formula.replace(/\[[^\]]*\]|\s/g, "").matchAll(/([+-]|^)(\d*)(?:d(\d+))?(?=[+-]|$)/gi);
  return [...terms].reduce((sum, [, sign, count = "", faces]) => {
    const size = faces ? (Number(count || 1) * (Number(faces) + 1)) / 2 : Number(count);
    return sign === "-" ? sum - size : sum + size;
  }, 0);
}
