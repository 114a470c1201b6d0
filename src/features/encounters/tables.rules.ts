export const TABLE_KINDS = ["wakes", "wilderness"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** A result whose name starts with this gets a creature. It is in the name so that a GM can type it in any table. */
export const DANGER_MARK = "Danger:";

/** The id of a table in the module's compendium. Foundry's ids have exactly 16 characters. */
export function builtInTableId(kind: TableKind, terrainId: string): string {
  return `${kind === "wakes" ? "wakes" : "wilds"}${terrainId}`.slice(0, 16).padEnd(16, "0");
}

export function readResultName(name: string): { title: string; dangerous: boolean } {
  const trimmed = name.trim();
  const dangerous = trimmed.toLowerCase().startsWith(DANGER_MARK.toLowerCase());
  return { title: dangerous ? trimmed.slice(DANGER_MARK.length).trim() : trimmed, dangerous };
}
