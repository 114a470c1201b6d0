import * as v from "valibot";
import { sendWrite } from "../foundry/connection";
import { flagUpdate, mergeInto, valueIn } from "../foundry/flags";
import { MODULE_ID } from "../foundry/module";
import { count, optionalBoolean } from "../schema.rules";
import { isBeast, type Beast, type Update } from "./documents";
import { appliedToSheet, plannedRecovery, storedValue } from "./rest/recovery";
import {
  combined,
  HIT_POINTS,
  isChanged,
  reversed,
  sheetChange,
  type RestLength,
  type SheetChange,
} from "./rest/recovery.rules";
import { offersActivities } from "./rest/rest-cards";
import { runSystemRest } from "./rest/rests";
import { singleWriteFor, writeToSheet } from "./rest/sheet-writes";

// A beast has no record, only a note of its last rest with each group.

const MISSING_FOR_A_DIE = 3;
const NPC_HIT_DICE = "system.attributes.hd.spent";

/** `changes` are what an undo takes back. */
const lastRest = v.object({ serial: count, hitPoints: count, changes: v.optional(v.array(sheetChange)) });
const notes = v.object({ rested: v.record(v.string(), lastRest) });

export function findBeast(id: string | undefined): Beast | undefined {
  const actor = id ? game.actors.get(id) : undefined;
  return isBeast(actor) ? actor : undefined;
}

/** The serial of the last of a group's rests that a beast has taken, and the hit points that it gave. */
export function lastRestWith(beast: Beast, group: string): v.InferOutput<typeof lastRest> | undefined {
  const flags: unknown = beast.flags[MODULE_ID];
  return v.is(notes, flags) ? flags.rested[group] : undefined;
}

const format2Notes = v.object({
  overwrites: v.record(v.string(), v.object({ lost: v.optional(v.array(sheetChange)), mended: optionalBoolean })),
});

/** The values that a late write overwrote, as format 2 noted them. The beast's next rest deletes the note. */
export function overwrittenOn(beast: Beast): SheetChange[] {
  const flags: unknown = beast.flags[MODULE_ID];
  const noted = v.is(format2Notes, flags) ? Object.values(flags.overwrites) : [];
  return noted.flatMap(({ lost = [], mended }) => (mended ? [] : lost));
}

export interface BeastRest {
  group: string;
  serial: number;
  length: RestLength;
  newDay: boolean;
}

/** Spends hit dice as needed, then runs dnd5e's rest. The note lands in the same write, so nothing heals twice. */
export async function restBeast(beast: Beast, { group, serial, length, newDay }: BeastRest): Promise<boolean> {
  const before = beast.system.attributes.hp.value ?? 0;
  const beforeDice = [HIT_POINTS, NPC_HIT_DICE].map((path) => ({ path, before: storedValue(beast, { path }) }));
  const isTaken = (): boolean => (lastRestWith(beast, group)?.serial ?? 0) >= serial;

  const listener = Hooks.on("dnd5e.preRestCompleted", (actor, result) => {
    if (actor !== beast) return true;
    if (isTaken()) return false;
    const after = Number(valueIn(result.updateData, HIT_POINTS) ?? beast.system.attributes.hp.value);
    const dice = beforeDice.map((change) => ({ ...change, after: storedValue(beast, change) }));
    const planned = plannedRecovery(beast, result);
    const changes = combined({ ...planned, changes: dice }, planned).changes.filter(isChanged);
    mergeInto(result.updateData, noteUpdate(group, { serial, hitPoints: Math.max(0, after - before), changes }));
    if (overwrittenOn(beast).length > 0) mergeInto(result.updateData, flagUpdate(new Map([["overwrites", undefined]])));
    return true;
  });
  try {
    // Another tab may finish the same rest while this one is still rolling.
    while (length === "short" && needsHitDie(beast) && !isTaken()) {
      if (!(await sendWrite(() => beast.rollHitDie()))) break;
    }
    const chat = offersActivities(beast, length) ? undefined : false;
    return await sendWrite(() => runSystemRest(beast, length, { dialog: false, newDay, chat }));
  } finally {
    Hooks.off("dnd5e.preRestCompleted", listener);
  }
}

function noteUpdate(group: string, note: Partial<v.InferOutput<typeof lastRest>>): Update {
  return flagUpdate(new Map(Object.entries(note).map(([field, value]) => [`rested.${group}.${field}`, value])));
}

/** What undoing one of a group's rests would change on a beast's sheet. Nothing, once the beast has taken a later one. */
export function beastChangesToUndo(beast: Beast, group: string, serial: number): SheetChange[] {
  const last = lastRestWith(beast, group);
  return last?.serial === serial ? appliedToSheet(beast, (last.changes ?? []).map(reversed)) : [];
}

export async function undoBeastRest(beast: Beast, group: string, serial: number): Promise<void> {
  const changes = beastChangesToUndo(beast, group, serial);
  if (changes.length === 0) return;
  const writes = singleWriteFor(beast, changes);
  mergeInto(writes.updateData, noteUpdate(group, { hitPoints: 0, changes: [] }));
  await writeToSheet(beast, writes);
}

/** By the rule of dnd5e's `autoHD`, which is not used because it shows an error once an NPC's dice have run out. */
function needsHitDie({ system: { attributes } }: Beast): boolean {
  const { hp, hd } = attributes;
  return Boolean(hd?.value) && (hp.effectiveMax ?? 0) - (hp.value ?? 0) >= MISSING_FOR_A_DIE;
}
