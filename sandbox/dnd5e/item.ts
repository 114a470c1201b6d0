import type { Data, Source } from "../common/data.ts";
import { Collection } from "../core/collection.ts";
import { ClientDocument } from "../core/documents/document.ts";
import type { ActiveEffect5e } from "./effect.ts";
import type { ActivitySource, ItemSystemSource } from "./sources.ts";
import { type Periods, prepareUses, recoverUses } from "./uses.ts";

type ItemData = ReturnType<typeof prepareItem>;

/** [dnd5e: documents/item] */
export class Item5e extends ClientDocument<Source & { system?: ItemSystemSource }> {
  #prepared: { source: Source; system: ItemData } | undefined;

  get system(): ItemData {
    if (this.#prepared?.source !== this._source) {
      this.#prepared = { source: this._source, system: prepareItem(this, this._source.system ?? {}) };
    }
    return this.#prepared.system;
  }

  get effects(): Collection<ActiveEffect5e> {
    return this.getEmbeddedCollection("ActiveEffect") as Collection<ActiveEffect5e>;
  }

  get identifier(): string {
    const words = this.name
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^a-z\d\s/-]/g, "");
    return this._source.system?.identifier || words.trim().replace(/[\s/-]+/g, "-");
  }

  getRollData(): Data {
    return { item: this.system };
  }
}

function prepareItem(item: Item5e, { hd, uses, activities, properties, ...rest }: ItemSystemSource) {
  const prepared = Object.entries(activities ?? {}).map(
    ([id, activity]) => [id, prepareActivity(item.id, activity, rest.attuned === true)] as const,
  );
  const recover: (periods: Periods) => ReturnType<typeof recoverUses> = (periods) => recoverUses(item, periods);
  return Object.freeze({
    ...rest,
    properties: properties && new Set(properties),
    hd: hd && { ...hd, value: (rest.levels ?? 0) - hd.spent },
    uses: uses && prepareUses(uses),
    activities: activities && new Collection(prepared),
    recoverUses: (uses ?? activities) && recover,
  });
}

/** [dnd5e: documents/activity/mixin] */
function prepareActivity(itemId: string, source: ActivitySource, attuned: boolean) {
  const { _id: id, type, activation = { type: "action" }, uses, visibility, flags = {} } = source;
  return {
    id,
    type,
    activation,
    flags,
    uses: uses && prepareUses(uses),
    canUse: attuned || !visibility?.requireAttunement,
    relativeUUID: `.Item.${itemId}.Activity.${id}`,
  };
}
