export const TABLE_KINDS = ["wakes", "wilderness"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];
