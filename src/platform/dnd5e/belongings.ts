import { sendWrite } from "../foundry/connection";
import { flagUpdate } from "../foundry/flags";
import { MODULE_ID } from "../foundry/module";
import { randomId } from "../foundry/users";
import { listedInRestRecovery } from "../modules/rest-recovery";
import { sameValue } from "../schema.rules";
import type { Amounts, Belonging } from "./belongings.rules";
import { itemsOf, type Item5e, type ItemUpdate, type RestResult, type Update } from "./documents";

// Reads and changes the quantities and uses of an actor's physical items.

/** As dnd5e rounds it. */
const POUNDS_IN_KILOGRAM = 2.5;

function wholeNumber(value: unknown): number {
  return typeof value === "number" && value > 0 ? Math.floor(value) : 0;
}

export function isCarried(item: Item5e): boolean {
  return item.system.quantity !== undefined;
}

export function belongingOf(item: Item5e): Belonging {
  const { quantity, uses, type, weight, identified = true, container } = item.system;
  const notes = structuredClone(item.flags[MODULE_ID] ?? {});
  return {
    id: item.id,
    name: item.name,
    identifier: item.identifier,
    type: item.type,
    kind: type?.value ?? "",
    pounds: (weight?.value ?? 0) * (weight?.units === "kg" ? POUNDS_IN_KILOGRAM : 1),
    quantity: wholeNumber(quantity),
    uses: wholeNumber(uses?.max),
    spent: wholeNumber(uses?.spent),
    used: wholeNumber(notes.used),
    autoDestroy: uses?.autoDestroy === true,
    identified,
    container: container ?? undefined,
    restRecovery: listedInRestRecovery(item),
    notes,
  };
}

/** Includes the items inside containers. */
export function belongingsOf(actor: Actor): Belonging[] {
  return itemsOf(actor).filter(isCarried).map(belongingOf);
}

/** Calls back on the client that used an item from a sheet, if that spent some of the item itself. */
export function onItemConsumed(listener: (actor: Actor | null, item: Belonging) => void): void {
  Hooks.on("dnd5e.postActivityConsumption", ({ item }, _usage, _message, updates) => {
    const isSpent = updates.delete?.includes(item.id) === true || updates.item?.some(({ _id }) => _id === item.id);
    if (isSpent) listener(item.actor, belongingOf(item));
  });
}

/** A character's species and features, and the magic items that they are attuned to. */
export function traitsOf(actor: Actor): { identifier: string; rules?: string | undefined; text: string }[] {
  return itemsOf(actor)
    .filter(({ type, system }) => ["race", "feat"].includes(type) || system.attuned === true)
    .map(({ identifier, system }) => {
      // An item's description is left out, since it may describe a creature other than the owner.
      const html = system.attuned ? "" : (system.description?.value ?? "");
      return { identifier, rules: system.source?.rules, text: html.replace(/(<[^<>]*>|&nbsp;|\s)+/g, " ") };
    });
}

/** An update with only the fields that change. */
export function amountsUpdate(item: Belonging, { quantity, spent, used }: Amounts): ItemUpdate {
  return {
    _id: item.id,
    ...(quantity !== item.quantity && { "system.quantity": quantity }),
    ...(spent !== item.spent && item.uses > 0 && { "system.uses.spent": spent }),
    ...(used !== item.used && { [`flags.${MODULE_ID}.used`]: used }),
  };
}

/** Puts changes to items into a rest's write to the actor, so that a reload cannot apply one without the other. */
export function addToRestWrite(actor: Actor, result: RestResult, updates: ItemUpdate[]): void {
  for (const update of updates) {
    const item = actor.items.get(update._id);
    const planned = result.updateItems.find(({ _id }) => _id === update._id);
    // The rest also recharges this item, and its values take precedence.
    if (planned) foundry.utils.mergeObject(planned, update, { overwrite: false });
    else if (item) {
      // For an unlinked token, Foundry needs the item's whole data.
      const entry = actor.isToken ? foundry.utils.mergeObject(item.toObject(), update) : update;
      result.updateData.items = [result.updateData.items ?? [], entry].flat();
      result.itemsInUpdate = [...(result.itemsInUpdate ?? []), update];
    }
  }
}

/** Sets paths under the module's flags on several items, by id, in one write. */
export async function noteOnItems(actor: Actor, notes: Map<string, Map<string, unknown>>): Promise<void> {
  const updates: ItemUpdate[] = [...notes].map(([_id, values]) => ({ _id, ...flagUpdate(values) }));
  if (updates.length > 0) await sendWrite(() => actor.updateEmbeddedDocuments("Item", updates));
}

/**
 * Writes the amounts and tally that `revise` gives for an item. If another user's write lands just before this one, it
 * is overwritten, so `revise` is applied to that user's values and the item is written again.
 */
export async function rewriteItem(
  actor: Actor,
  id: string,
  revise: (item: Belonging) => Belonging | undefined,
): Promise<void> {
  const current = (): Belonging | undefined => belongingsOf(actor).find((item) => item.id === id);
  const stateOf = ({ quantity, spent, used, uses, notes }: Belonging): Update => ({
    "system.quantity": quantity,
    ...(uses > 0 && { "system.uses.spent": spent }),
    [`flags.${MODULE_ID}.used`]: used,
    [`flags.${MODULE_ID}.tally`]: notes.tally ?? [],
  });

  let found = current();
  for (let now = found; now && found; now = current()) {
    const due = stateOf(revise(found) ?? found);
    if (sameValue(due, stateOf(now))) return;
    const options = { diff: false, [MODULE_ID]: randomId(8) };
    const before = stateOf(now);
    let landed = false;
    let overwritten: Belonging | undefined;
    const listener = Hooks.on("updateItem", (item: Item, _changes: object, heard: object) => {
      if (item.parent !== actor || item.id !== id) return;
      landed ||= MODULE_ID in heard && heard[MODULE_ID] === options[MODULE_ID];
      if (!landed) overwritten = current();
    });
    const written = await sendWrite(() =>
      actor.updateEmbeddedDocuments("Item", [{ _id: id, ...due }], options),
    ).finally(() => {
      Hooks.off("updateItem", listener);
    });
    if (written.length === 0 || !overwritten || sameValue(stateOf(overwritten), before)) return;
    found = overwritten;
  }
}
