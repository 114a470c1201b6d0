import { overwriteNote } from "../../platform/beast-overwrites";
import { characterOf } from "../../platform/dnd5e/characters";
import { isBeast, type Character, type Update } from "../../platform/dnd5e/documents";
import { flagUpdate } from "../../platform/foundry/flags";
import { whenMended } from "../../platform/late-writes";
import { attempt, warn } from "../../platform/foundry/notices";
import { onOverwrite, type Overwrite } from "../../platform/overwrites";
import { retrying } from "../../platform/foundry/retry";
import { findEpisode, type Entry } from "../record/record.rules";
import { readableRecordOf } from "../record/store";

// The sender of a late write puts back what it overwrote, but they may be gone by then, or never have heard of it.
// So every other owner who did hear notes it in the journal, where it is a conflict until its sender has mended it.

export function registerOverwrites(): void {
  const batch = new Map<string, Overwrite["changes"]>();
  onOverwrite((overwrite) => {
    // Everyone gives one write's note the same key. The letter keeps a key from being all digits.
    const key = `o${overwrite.mark.split("/").at(-1) ?? ""}${overwrite.to}`;
    if (batch.get(key)?.push(...overwrite.changes)) return;
    batch.set(key, overwrite.changes);
    attempt(async () => {
      // The other items of the same write are heard of first.
      await Promise.resolve();
      batch.delete(key);
      await note(key, overwrite);
    });
  });
}

async function note(key: string, { actor, mark, isOwn, changes }: Overwrite): Promise<void> {
  const isMended =
    isOwn &&
    (await whenMended(actor).then(
      () => true,
      () => false,
    ));
  if (isBeast(actor)) {
    await write(actor, overwriteNote(key, isMended ? { mended: true } : { lost: changes }));
    return;
  }
  const character = characterOf(actor);
  const record = character?.isOwner ? readableRecordOf(character) : undefined;
  const episode = record && (findEpisode(record, mark.split("/")[0]) ?? record.episodes.at(-1))?.id;
  if (!character || !episode) return;
  if (isMended) await add(character, `m${key}`, { mends: key });
  else await add(character, key, { episode, events: [], overwrote: changes });
}

function add(character: Character, key: string, entry: Entry): Promise<unknown> {
  return write(character, flagUpdate(new Map([[`journal.${key}`, entry]])));
}

function write(actor: Actor, update: Update): Promise<unknown> {
  return retrying(() => actor.update(update)).catch(warn);
}
