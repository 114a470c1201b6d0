export const BUDGETS = {
  /** The script and the stylesheet together, gzipped. */
  codeBytes: 140_000,
  quietNightWrites: 6,
  clickMs: 16,
  flagBytes: 48_000,
  /** What a quiet night sends to each client, dnd5e's own writes included. */
  quietNightBytes: 8000,
  /** The same for each member, when a party of twelve has such a night. */
  partyMemberBytes: 5000,
  /** How many times the time and the memory that ten times as much may take. */
  growth: 12,
};
