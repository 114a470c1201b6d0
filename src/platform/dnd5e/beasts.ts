import * as v from "valibot";
import { mergeInto } from "../foundry/flags";
import { MODULE_ID } from "../foundry/module";
import { count } from "../schema.rules";
import { isBeast, type Beast, type Update } from "./documents";
import { HIT_POINTS, type RestLength } from "./rest/recovery.rules";
import { offersActivities } from "./rest/rest-cards";
import { runSystemRest } from "./rest/rests";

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
  const notePath = (field: string): string => `flags.${MODULE_ID}.rested.${group}.${field}`;
  const isTaken = (): boolean => (lastRestWith(beast, group)?.serial ?? 0) >= serial;

  const listener = Hooks.on("dnd5e.preRestCompleted", (actor, result) => {
    if (actor !== beast) return true;
    if (isTaken()) return false;
    const healed = foundry.utils.flattenObject(result.updateData) as Update;
    const after = Number(healed[HIT_POINTS] ?? beast.system.attributes.hp.value);
    mergeInto(result.updateData, {
      [notePath("serial")]: serial,
      [notePath("hitPoints")]: Math.max(0, after - before),
    });
    return true;
  });
  // Another tab may finish the same rest while this one is still rolling.
  const dieListener = Hooks.on("dnd5e.preRollHitDie", ({ subject }) => subject !== beast || !isTaken());
  try {
    const chat = offersActivities(beast, length) ? undefined : false;
    return await runSystemRest(beast, length, { dialog: false, autoHD: length === "short", newDay, chat });
  } finally {
    Hooks.off("dnd5e.preRollHitDie", dieListener);
    Hooks.off("dnd5e.preRestCompleted", listener);
  }
}
