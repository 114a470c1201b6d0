// [types: common/documents/actor; client/documents/actor]
import type { Data } from "../common/data.ts";
import { expandObject } from "../common/objects.ts";
import type { Collection } from "../core/collection.ts";
import type { Token } from "../core/documents/scene.ts";
import { Actor5e as ImitatedActor } from "../dnd5e/actor.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { Document, EmbeddedCollectionField } from "./document.ts";
import { type CleanOptions, DocumentIdField, FilePathField, IntegerSortField, ObjectField } from "./fields.ts";
import type { Item } from "./item.ts";
import type { Schema } from "./nested-fields.ts";

const BLANK_PROTOTYPE = { actorLink: false, width: 1, height: 1, disposition: -1, texture: {}, sight: {}, flags: {} };

/** The sandbox draws no token, so this has no schema and only fills in what is read. */
class PrototypeTokenField extends ObjectField {
  override clean(value: unknown, { partial, source }: CleanOptions = {}): unknown {
    return partial ? value : { name: source?.name, ...BLANK_PROTOTYPE, ...(value as Data) };
  }
}

export class Actor extends Document {
  static override documentName = "Actor" as const;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      img: new FilePathField({ nullable: false, initial: "/sandbox/portraits/unknown.svg" }),
      prototypeToken: new PrototypeTokenField(),
      items: new EmbeddedCollectionField(this.config.Item),
      effects: new EmbeddedCollectionField(this.config.ActiveEffect),
      folder: new DocumentIdField(),
      sort: new IntegerSortField(),
      ownership: new ObjectField({ initial: { default: 0 } }),
    };
  }

  declare prototypeToken: Data;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare _itemTypes: Record<string, Item[]> | undefined;

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): Token | null {
    return this.parent as Token | null;
  }

  get hasPlayerOwner(): boolean {
    return this.client.game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get itemTypes(): Record<string, Item[]> {
    const { TYPES } = this._class.config.Item.documentClass;
    this._itemTypes ??= Object.fromEntries(
      TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
    return this._itemTypes;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  /** Lowest priority first. A change without one ranks by its mode. */
  applyActiveEffects(): void {
    const effects = this.appliedEffects;
    this.statuses = new Set(effects.flatMap(({ statuses }) => [...statuses]));
    const changes = effects
      .flatMap((effect) =>
        effect.changes.map((each) => ({ ...each, effect, priority: each.priority ?? each.mode * 10 })),
      )
      .filter(({ key }) => key)
      .sort((a, b) => a.priority - b.priority);
    this.overrides = expandObject(Object.assign({}, ...changes.map((each) => each.effect.apply(this, each))) as Data);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  getRollData(): Data {
    return this.system;
  }

  /** There is no canvas, and so no token but as a document. */
  getActiveTokens(linkedOnly = false, asDocuments = false): Token[] {
    return asDocuments ? ImitatedActor.prototype.getActiveTokens.call(this, linkedOnly, true) : [];
  }

  /** The sandbox has no files for a wildcard to match. */
  async getTokenImages(): Promise<unknown[]> {
    return [this._source.img];
  }

  getTokenDocument(data?: Data): Promise<Token> {
    return ImitatedActor.prototype.getTokenDocument.call(this, data);
  }

  /** @returns The new effect, or whether the status is now on. Undefined if it was off and stays off. */
  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const Effect = this._class.config.ActiveEffect.documentClass as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId);
    const existing = this.effects.get(effect.id);
    if (!existing) return active === false ? undefined : Effect.create(effect._source, { parent: this, keepId: true });
    if (!active) await existing.delete();
    return active === true;
  }

  override _initialize(options?: Data): void {
    this._itemTypes = undefined;
    this.statuses ??= new Set();
    super._initialize(options);
  }
}
