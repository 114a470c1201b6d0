import * as v from "valibot";
import { isBeast, type Beast } from "./dnd5e";
import { flagUpdate, mergeInto } from "./flags";
import { MODULE_ID } from "./module";
import type { RestLength } from "./recovery.rules";
import { offersActivities } from "./rest-cards";
import { runSystemRest } from "./rests";
import { count } from "./schema.rules";

// A beast has no record, only a note of its last rest with each group.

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

export interface BeastRest {
  group: string;
  serial: number;
  length: RestLength;
  newDay: boolean;
}

/** Runs dnd5e's rest, which spends the hit dice by itself. The note lands in the same write, so nothing heals twice. */
export async function restBeast(beast: Beast, { group, serial, length, newDay }: BeastRest): Promise<boolean> {
  const before = beast.system.attributes.hp.value ?? 0;
  const listener = Hooks.on("dnd5e.preRestCompleted", (actor, { updateData }) => {
    if (actor !== beast) return true;
    const healed = foundry.utils.flattenObject(updateData) as Record<string, unknown>;
    const after = Number(healed["system.attributes.hp.value"] ?? beast.system.attributes.hp.value);
    mergeInto(
      updateData,
      flagUpdate(new Map([[`rested.${group}`, { serial, hitPoints: Math.max(0, after - before) }]])),
    );
    return true;
  });
  try {
    const chat = offersActivities(beast, length) ? undefined : false;
    return await runSystemRest(beast, length, { dialog: false, autoHD: length === "short", newDay, chat });
  } finally {
    Hooks.off("dnd5e.preRestCompleted", listener);
  }
}
