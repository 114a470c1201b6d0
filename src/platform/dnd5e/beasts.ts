import * as v from "valibot";
import { sendWrite } from "../foundry/connection";
import { flagUpdate, mergeInto, valueIn } from "../foundry/flags";
import { MODULE_ID } from "../foundry/module";
import { count, optionalBoolean } from "../schema.rules";
import { isBeast, type Beast } from "./documents";
import { HIT_POINTS, sheetChange, type RestLength, type SheetChange } from "./rest/recovery.rules";
import { offersActivities } from "./rest/rest-cards";
import { runSystemRest } from "./rest/rests";

// A beast has no record, only a note of its last rest with each group.

const MISSING_FOR_A_DIE = 3;

const lastRest = v.object({ serial: count, hitPoints: count });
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
  const notePath = (field: string): string => `flags.${MODULE_ID}.rested.${group}.${field}`;
  const isTaken = (): boolean => (lastRestWith(beast, group)?.serial ?? 0) >= serial;

  const listener = Hooks.on("dnd5e.preRestCompleted", (actor, result) => {
    if (actor !== beast) return true;
    if (isTaken()) return false;
    const after = Number(valueIn(result.updateData, HIT_POINTS) ?? beast.system.attributes.hp.value);
    mergeInto(result.updateData, {
      [notePath("serial")]: serial,
      [notePath("hitPoints")]: Math.max(0, after - before),
    });
    if (overwrittenOn(beast).length > 0) mergeInto(result.updateData, flagUpdate(new Map([["overwrites", undefined]])));
    return true;
  });
  try {
    // Another tab may finish the same rest while this one is still rolling.
    while (length === "short" && needsHitDie(beast) && !isTaken()) {
      if (!(await sendWrite(() => beast.rollHitDie()))) break;
    }
    const chat = offersActivities(beast, length) ? undefined : false;
    return await runSystemRest(beast, length, { dialog: false, newDay, chat });
  } finally {
    Hooks.off("dnd5e.preRestCompleted", listener);
  }
}

/** By the rule of dnd5e's `autoHD`, which is not used because it shows an error once an NPC's dice have run out. */
function needsHitDie({ system: { attributes } }: Beast): boolean {
  const { hp, hd } = attributes;
  return Boolean(hd?.value) && (hp.effectiveMax ?? 0) - (hp.value ?? 0) >= MISSING_FOR_A_DIE;
}
