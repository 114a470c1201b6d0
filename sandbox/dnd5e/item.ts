import type { Data, Source } from "../common/data.ts";
import { slugify } from "../common/text.ts";
import { Collection } from "../core/collection.ts";
import { ClientDocument } from "../core/documents/document.ts";
import type { Actor5e } from "./actor.ts";
import type { ActiveEffect5e } from "./effect.ts";
import { ContainerSheet, ItemSheet5e } from "./item-sheet.ts";
import type { ActivitySource, ItemSystemSource } from "./sources.ts";
import { type Periods, prepareUses, recoverUses } from "./uses.ts";

type ItemData = ReturnType<typeof prepareItem>;

/** [dnd5e: documents/item] */
export class Item5e extends ClientDocument<Source & { system?: ItemSystemSource }> {
  #prepared: { source: Source; system: ItemData } | undefined;
  #sheet: ItemSheet5e | undefined;

  /** An unidentified item goes by its other name, if it has one. [dnd5e: data/item/templates/identifiable] */
  override get name(): string {
    const { identified, unidentified } = this._source.system ?? {};
    return (identified === false && unidentified?.name) || super.name;
  }

  get actor(): Actor5e | null {
    return this.parent as Actor5e | null;
  }

  get container(): Item5e | undefined {
    return this.actor?.items.get(this._source.system?.container);
  }

  get sheet(): ItemSheet5e {
    return (this.#sheet ??= this.type === "container" ? new ContainerSheet(this) : new ItemSheet5e(this));
  }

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
    return this._source.system?.identifier || slugify(this.name);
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
    ...(rest.quantity !== undefined && { identified: true }),
    ...rest,
    /** A container's. Everything inside is in the actor's own list too. */
    get contents(): Collection<Item5e> | undefined {
      const inside = item.actor?.items.filter(({ _source }) => _source.system?.container === item.id) ?? [];
      return item.type === "container" ? new Collection(inside.map((each) => [each.id, each])) : undefined;
    },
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
