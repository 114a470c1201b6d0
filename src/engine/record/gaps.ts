import type { Character } from "../../platform/dnd5e";
import { ownFlags } from "../../platform/flags";
import { MODULE_ID } from "../../platform/module";
import { refuse } from "../../platform/notices";
import { reread } from "../../platform/reread";
import type { Entry } from "./record.rules";
import { journalOf } from "./store";

// An entry that does not fit has lost a race, or follows one that this tab never heard of. Only the server can say.

const lostRaces = new WeakMap<Character, Set<string>>();

function unexplained(character: Character): string[] {
  const known = lostRaces.get(character);
  return journalOf(character).replayed.flatMap(({ key, isOutOfStep }) => (isOutOfStep && !known?.has(key) ? key : []));
}

/** Whether to ask before storing these. What a sheet has been given already goes on record whatever was missed. */
export function mayHaveGap(character: Character, entries: Entry[]): boolean {
  const isDecision = entries.some(({ events = [] }) =>
    ["open", "steps", "lease", "undo"].includes(events.at(-1)?.type ?? ""),
  );
  return isDecision && unexplained(character).length > 0;
}

export async function refuseIfBehind(character: Character): Promise<void> {
  const stored = await reread(character);
  const isBehind = JSON.stringify(stored?.flags[MODULE_ID]?.journal) !== JSON.stringify(ownFlags(character)?.journal);
  if (stored && isBehind) refuse("OutOfDate", { name: character.name });
  lostRaces.set(character, new Set([...(lostRaces.get(character) ?? []), ...unexplained(character)]));
}
