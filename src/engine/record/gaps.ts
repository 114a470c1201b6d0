import { isCharacter, type Character } from "../../platform/dnd5e/documents";
import { onOwnFlagsChanged, ownFlags } from "../../platform/foundry/flags";
import { MODULE_ID } from "../../platform/foundry/module";
import { refuse, warn } from "../../platform/foundry/notices";
import { reread } from "../../platform/foundry/reread";
import type { Entry } from "./record.rules";
import { storedJournal } from "./store";

// An entry that does not fit has lost a race, or follows one that this tab never heard of. Only the server can say.

/** The entries that the server has been asked about. */
const asked = new WeakMap<Character, { keys: Set<string>; answer: Promise<void> }>();
const behind = new WeakSet<Character>();

/** Asks at once: the entry may soon be filed away, and dnd5e's hooks cannot wait for an answer. */
export function watchForGaps(): void {
  onOwnFlagsChanged((actor) => {
    if (isCharacter(actor) && actor.isOwner) lookIntoGaps(actor)?.catch(warn);
  });
}

function lookIntoGaps(character: Character): Promise<void> | undefined {
  const journal = storedJournal(character);
  const keys =
    "replayed" in journal ? journal.replayed.flatMap(({ key, isOutOfStep }) => (isOutOfStep ? key : [])) : [];
  const last = asked.get(character);
  if (keys.length === 0) return undefined;
  if (last && keys.every((key) => last.keys.has(key))) return last.answer;
  const answer = compareWithServer(character);
  asked.set(character, { keys: new Set(keys), answer });
  answer.catch(() => asked.delete(character));
  return answer;
}

async function compareWithServer(character: Character): Promise<void> {
  const stored = await reread(character);
  const isSame = JSON.stringify(stored?.flags[MODULE_ID]?.journal) === JSON.stringify(ownFlags(character)?.journal);
  if (stored && !isSame) behind.add(character);
  else behind.delete(character);
}

export function isKnownBehind(character: Character): boolean {
  return behind.has(character);
}

function refuseIfKnownBehind(character: Character): void {
  if (behind.has(character)) refuse("OutOfDate", { name: character.name });
}

export async function refuseIfBehind(character: Character): Promise<void> {
  await compareWithServer(character);
  refuseIfKnownBehind(character);
}

/** What to wait for before storing these. What a sheet has been given already goes on record whatever was missed. */
export function clearanceFor(character: Character, entries: Entry[]): Promise<void> | undefined {
  const isDecision = entries.some(({ events = [] }) =>
    ["open", "steps", "lease", "undo"].includes(events.at(-1)?.type ?? ""),
  );
  if (!isDecision) return undefined;
  // The last answer may only have crossed a write.
  if (behind.has(character)) return refuseIfBehind(character);
  return lookIntoGaps(character)?.then(() => {
    refuseIfKnownBehind(character);
  });
}
