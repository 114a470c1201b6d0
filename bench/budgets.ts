export const BUDGETS = {
  startUpBytes: 30_000,
  quietNightWrites: 6,
  clickMs: 16,
  flagBytes: 32_000,
  /** How many times the time and the memory that ten times as much may take. */
  growth: 12,
};
