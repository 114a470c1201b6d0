import type { Source } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import { inBackground } from "../core/database.ts";
import { deletion } from "../core/diff.ts";
import { ClientDocument } from "../core/documents/document.ts";
import type { Actor5e } from "./actor.ts";
import { MAX_EXHAUSTION } from "./config.ts";
import { EXHAUSTION_ID } from "./exhaustion.ts";
import type { Item5e } from "./item.ts";

interface EffectSource extends Source {
  statuses?: string[];
  disabled?: boolean;
  origin?: string | null;
  duration?: { expiry?: string };
  /** dnd5e 6 only. */
  system?: { type?: string; level?: number | null };
}

/** An effect here carries statuses and waits to expire; it changes no field. [dnd5e: documents/active-effect] */
export class ActiveEffect5e extends ClientDocument<EffectSource> {
  get duration(): { expiry?: string } {
    return this._source.duration ?? {};
  }

  get disabled(): boolean {
    return this._source.disabled ?? false;
  }

  get active(): boolean {
    return !this.disabled;
  }

  get origin(): string | null {
    return this._source.origin ?? null;
  }

  get system(): NonNullable<EffectSource["system"]> {
    return this._source.system ?? {};
  }

  /** The last level of exhaustion is death, with no effect of its own and whatever the hit points. */
  get statuses(): Set<string> {
    const fatal = this.id === EXHAUSTION_ID && levelOf(this) >= MAX_EXHAUSTION;
    return new Set([...(this._source.statuses ?? []), ...(fatal ? ["dead"] : [])]);
  }

  get isAppliedEnchantment(): boolean {
    return this.type === "enchantment" && this.origin !== null && this.origin !== this.parent?.uuid;
  }
}

/** The level of exhaustion that the effect stands for. [dnd5e: data/actor/templates/attributes, prepareExhaustionLevel] */
export function levelOf({ client, flags, system }: ActiveEffect5e): number {
  return client.generation === 13 ? Number(flags.dnd5e?.exhaustionLevel ?? 0) : (system.level ?? 1);
}

/**
 * When an effect is deleted, the active GM's client deletes what depended on it, one write each. With no GM, it stays.
 * An item names the effect by its UUID; an activity or effect on the same item, by its id.
 * [dnd5e: documents/active-effect, _onDelete; registry, DependentsRegistry]
 */
export function deleteDependents({ hooks, game, generation }: Client): void {
  hooks.on("deleteActiveEffect", ({ id, uuid, parent }: ActiveEffect5e) => {
    if (!game.user.isActiveGM) return;
    const item = parent?.documentName === "Item" ? (parent as Item5e) : undefined;
    const actor = (item?.parent ?? parent) as Actor5e;
    const dependsOn = (key: string) => (each: { flags: { dnd5e?: object } }) =>
      Reflect.get(each.flags.dnd5e ?? {}, "dependentOn") === key;

    const documents = [...actor.items, ...actor.effects].filter(dependsOn(uuid));
    for (const document of [...documents, ...(item?.effects.filter(dependsOn(id)) ?? [])])
      inBackground(document.delete());
    for (const activity of item?.system.activities?.filter(dependsOn(id)) ?? []) {
      if (item) inBackground(item.update({ system: { activities: deletion(activity.id, generation) } }));
    }
  });
}
