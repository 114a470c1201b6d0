import * as v from "valibot";
import { clearingOverwrites } from "../beast-overwrites";
import { isBeast, type Beast, type Update, type Writes } from "./documents";
import { mergeInto } from "../foundry/flags";
import { guardWrite, type Guard } from "../guarded-writes";
import { MODULE_ID } from "../foundry/module";
import { plannedRecovery, storedValue } from "./rest/recovery";
import { HIT_POINTS, isCrossedDie, type Landed, type Precedence, type RestLength } from "./rest/recovery.rules";
import { offersActivities } from "./rest/rest-cards";
import { runSystemRest } from "./rest/rests";
import { count } from "../schema.rules";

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

  /** A write that is held up until another tab has rested the beast, or has spent the same die, is void. */
  const guard = (writes: Writes, note: Update, precedence: Precedence): void => {
    const noted = Object.entries(note).map(([path, after]) => ({ path, before: storedValue(beast, { path }), after }));
    const changes = [...plannedRecovery(beast, writes).changes, ...noted];
    const isOvertaken = (field: Landed): boolean =>
      field.path === notePath("serial") ? Number(field.found) >= serial : precedence === "adds" && isCrossedDie(field);
    let isVoid = false;
    const judge: Guard["judge"] = ({ fields }) => {
      isVoid ||= fields.some(isOvertaken);
      return { precedence: isVoid ? "void" : precedence };
    };
    guardWrite(beast, { label: "beast", changes, writes, judge });
  };

  const beforeDie = Hooks.on("dnd5e.preRollHitDie", ({ subject }) => subject !== beast || !isTaken());
  const onDie = Hooks.on("dnd5e.rollHitDie", (_rolls, { subject, updates }) => {
    if (subject !== beast) return true;
    // Another tab can spend the last die while this one rolls.
    if (isTaken() || !beast.system.attributes.hd?.value) return false;
    const unchanged = { [notePath("serial")]: storedValue(beast, { path: notePath("serial") }) };
    guard({ updateData: updates.actor, updateItems: [], deleteItems: [] }, unchanged, "adds");
    return true;
  });
  const onRest = Hooks.on("dnd5e.preRestCompleted", (actor, result) => {
    if (actor !== beast) return true;
    if (isTaken()) return false;
    const healed = foundry.utils.flattenObject(result.updateData) as Update;
    const after = Number(healed[HIT_POINTS] ?? beast.system.attributes.hp.value);
    const note = { [notePath("serial")]: serial, [notePath("hitPoints")]: Math.max(0, after - before) };
    guard(result, note, "prevails");
    // A long rest leaves nothing wrong that an earlier late write did.
    const cleared = length === "long" ? clearingOverwrites() : {};
    mergeInto(result.updateData, { ...note, ...cleared });
    return true;
  });
  try {
    const chat = offersActivities(beast, length) ? undefined : false;
    return await runSystemRest(beast, length, { dialog: false, autoHD: length === "short", newDay, chat });
  } finally {
    Hooks.off("dnd5e.preRollHitDie", beforeDie);
    Hooks.off("dnd5e.rollHitDie", onDie);
    Hooks.off("dnd5e.preRestCompleted", onRest);
  }
}
