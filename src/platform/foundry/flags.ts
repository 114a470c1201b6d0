import type { Character, Update } from "../dnd5e/documents";
import { MODULE_ID } from "./module";
import { deleteKeyUpdate } from "./versions";

// Features add the flags that they keep on items and scenes to these, by declaration merging.
export interface ItemFlags {}
export interface SceneFlags {}

export function ownFlags(actor: Character): Character["flags"][typeof MODULE_ID] {
  return actor.flags[MODULE_ID];
}

const listeners: ((actor: Actor, changes: object, userId: string) => void)[] = [];

/** The listeners share one hook, so an update without this module's flags is checked only once. */
export function onOwnFlagsChanged(listener: (typeof listeners)[number]): void {
  if (listeners.push(listener) > 1) return;
  Hooks.on("updateActor", (actor: Actor, changes, _options, userId) => {
    if (MODULE_ID in (changes.flags ?? {})) for (const each of listeners) each(actor, changes, userId);
  });
}

/** The update that sets paths under the module's flags. A value of `undefined` deletes the path. */
export function flagUpdate(values: ReadonlyMap<string, unknown>): Update {
  const updates = [...values].flatMap(([path, value]) => {
    const keys = ["flags", MODULE_ID, ...path.split(".")];
    const last = keys.pop() ?? "";
    // The JSON round trip removes fields that are undefined.
    const leaf = value === undefined ? deleteKeyUpdate(last) : { [last]: JSON.parse(JSON.stringify(value)) as unknown };
    // The key is dotted, so that it does not replace other flags in the same update.
    return Object.entries(leaf).map(([key, data]) => [[...keys, key].join("."), data] as const);
  });
  return Object.fromEntries(updates);
}

export async function eraseFlags(actor: Character): Promise<void> {
  await actor.update({ flags: deleteKeyUpdate(MODULE_ID) });
}

/** Adds to an update whose keys may be dotted or nested. */
export function mergeInto(update: Update, more: Update): void {
  foundry.utils.mergeObject(update, more);
}

/** Reads from an update whose keys may be dotted or nested. */
export function valueIn(update: Update, path: string): unknown {
  return (foundry.utils.flattenObject(update) as Update)[path];
}
