// [types: common/documents/item; client/documents/item]
import type { Data } from "../common/data.ts";
import type { Collection } from "../core/collection.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document, EmbeddedCollectionField } from "./document.ts";
import { DocumentIdField, IntegerSortField, ObjectField } from "./fields.ts";
import type { Schema } from "./nested-fields.ts";

export class Item extends Document {
  static override documentName = "Item" as const;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      effects: new EmbeddedCollectionField(this.config.ActiveEffect),
      folder: new DocumentIdField(),
      sort: new IntegerSortField(),
      ownership: new ObjectField({ initial: { default: 0 } }),
    };
  }

  declare effects: Collection<ActiveEffect>;

  get actor(): Document | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): Data {
    return this.system;
  }
}
