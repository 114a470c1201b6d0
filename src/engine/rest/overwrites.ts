import * as v from "valibot";
import { characterOf } from "../../platform/characters";
import type { Character } from "../../platform/dnd5e";
import { flagUpdate } from "../../platform/flags";
import { onValuesWritten, type Heard } from "../../platform/heard-values";
import { MODULE_ID } from "../../platform/module";
import { attempt } from "../../platform/notices";
import { overwrittenBy } from "../../platform/recovery.rules";
import { storedJournal } from "../record/store";

// The sender of a late write puts back what it overwrote, but they may be gone by then, or never have heard of it.
// So every owner who did hear notes it on that write's entry, which is a conflict until its sender has mended it.

const withEntries = v.object({
  flags: v.object({ [MODULE_ID]: v.object({ journal: v.record(v.string(), v.unknown()) }) }),
});

const added = v.object({ episode: v.string() });

export function registerOverwrites(): void {
  onValuesWritten((actor, changes, heard) => {
    const character = characterOf(actor);
    if (character !== actor || !v.is(withEntries, changes)) return;
    noteOverwrites(character, changes.flags[MODULE_ID].journal, heard);
  });
}

function noteOverwrites(character: Character, written: Record<string, unknown>, heard: Heard): void {
  const journal = storedJournal(character);
  const entries = "replayed" in journal ? journal.replayed.filter(({ key }) => v.is(added, written[key])) : [];
  for (const { key, entry, accepted } of entries) {
    const event = entry.events?.at(-1);
    if (!accepted || !event || !("recovery" in event) || !event.recovery || event.type === "finished") continue;
    const lost = overwrittenBy(event.recovery.changes, heard, event.type === "rested" ? "prevails" : "adds");
    if (lost.length > 0) attempt(() => character.update(flagUpdate(new Map([[`journal.${key}.overwrote`, lost]]))));
  }
}
