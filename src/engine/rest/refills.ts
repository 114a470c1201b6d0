import type { Writes } from "../../platform/dnd5e/documents";
import { flagUpdate } from "../../platform/foundry/flags";
import { MARK } from "../../platform/marks";
import { MODULE_ID } from "../../platform/foundry/module";
import { recordOf } from "../record/store";
import type { Sleeper } from "./gate";

// Values cannot tell a refill that never landed from uses that have been spent again since. So an item lists the rests
// that have refilled it, each under a key of its own, which no other write replaces.

export function refillsOf(item: Item | undefined): string[] {
  return Object.keys(item?.flags[MODULE_ID]?.refills ?? {});
}

/** Adds a rest to the list of each item that it is about to refill. Earlier ones stay only while a rest is unfinished. */
export function noteRefills({ character, actor }: Sleeper, id: string, { updateItems }: Writes): void {
  const areNeeded = recordOf(character).episodes.some(({ progress }) => progress.need === "finish");
  for (const update of updateItems.filter((each) => MARK in each)) {
    const earlier = areNeeded ? [] : refillsOf(actor.items.get(update._id));
    const notes = new Map<string, unknown>(earlier.map((rest) => [`refills.${rest}`, undefined]));
    Object.assign(update, flagUpdate(notes.set(`refills.${id}`, true)));
  }
}
