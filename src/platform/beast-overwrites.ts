import * as v from "valibot";
import type { Beast, Update } from "./dnd5e/documents";
import { flagUpdate } from "./foundry/flags";
import { MODULE_ID } from "./foundry/module";
import { sheetChange, type SheetChange } from "./dnd5e/rest/recovery.rules";
import { optionalBoolean } from "./schema.rules";

// With no record to note them in, a beast's conflicts are kept in its own flags.

const overwriteNotes = v.object({
  overwrites: v.record(v.string(), v.object({ lost: v.optional(v.array(sheetChange)), mended: optionalBoolean })),
});

/** What late writes overwrote on a beast, and nobody has put right. */
export function overwrittenOn(beast: Beast): SheetChange[] {
  const flags: unknown = beast.flags[MODULE_ID];
  const noted = v.is(overwriteNotes, flags) ? Object.values(flags.overwrites) : [];
  return noted.flatMap(({ lost = [], mended }) => (mended ? [] : lost));
}

export function overwriteNote(key: string, note: { lost: SheetChange[] } | { mended: true }): Update {
  return flagUpdate(new Map([[`overwrites.${key}`, note]]));
}

export function clearingOverwrites(): Update {
  return flagUpdate(new Map([["overwrites", undefined]]));
}
