// Actors, items and effects: data models that are stored. [types: common/abstract/document; client/documents/abstract]
import { isWhole, listIn } from "../common/apply.ts";
import { type Data, isPlainObject, type Source } from "../common/data.ts";
import { deepClone, expandObject, getProperty } from "../common/objects.ts";
import { type DocumentType, EMBEDDED_FIELDS, type EmbeddedType } from "../common/protocol.ts";
import type { Client } from "../core/client.ts";
import { Collection } from "../core/collection.ts";
import { databaseOf } from "../core/document-global.ts";
import { ClientDocument } from "../core/documents/document.ts";
import { DataModel, type ModelOptions, type TypeDataModel } from "./data-model.ts";
import { type CleanOptions, DataField, DocumentIdField, FilePathField, ObjectField, StringField } from "./fields.ts";
import { type Schema, TypeDataField } from "./nested-fields.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteRequest } from "./writes.ts";

/** `CONFIG.Actor` and the like. */
export interface DocumentConfig extends Data {
  documentClass: typeof Document;
  dataModels: Partial<Record<string, typeof DataModel>>;
}

/** What a client's document classes know of its `CONFIG`. */
export type Config = Record<"Actor" | "Item" | "ActiveEffect", DocumentConfig> & { statusEffects: Data[] };

/** What a document here has in common with the sandbox's others, taken from their class. */
const SHARED = ["id", "path", "uuid", "isOwner", "testUserPermission", "canUserModify", "render", "closeApps"] as const;

// eslint-disable-next-line @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging
export interface Document extends Pick<ClientDocument, (typeof SHARED)[number]> {}

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging
export class Document extends DataModel {
  /** Each client has subclasses of its own, which set these two. */
  declare static client: Client;
  declare static config: Config;
  declare static documentName: DocumentType;

  static {
    for (const name of SHARED) {
      Object.defineProperty(this.prototype, name, {
        ...Object.getOwnPropertyDescriptor(ClientDocument.prototype, name),
      });
    }
  }

  static get implementation(): typeof Document {
    return this.config[this.documentName as "Actor"].documentClass;
  }

  static get database() {
    return databaseOf(this.client, this.documentName);
  }

  static get metadata(): Data {
    return { name: this.documentName, collection: EMBEDDED_FIELDS[this.documentName as EmbeddedType], embedded: {} };
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(this.config[this.documentName as "Actor"].dataModels)];
  }

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      name: new StringField({ required: true }),
      type: new StringField({ initial: "base" }),
      img: new FilePathField(),
      system: new TypeDataField(() => this.config[this.documentName as "Actor"].dataModels),
      flags: new ObjectField(),
      _stats: new ObjectField(),
    };
  }

  static async create(data: Data, request?: WriteRequest): Promise<Document | undefined> {
    return (await this.createDocuments([data], request))[0];
  }

  static createDocuments(data: Data[], request: WriteRequest = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, request);
  }

  static updateDocuments(changes: Data[], request: WriteRequest = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, changes, request);
  }

  static deleteDocuments(ids: string[], request: WriteRequest = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, request);
  }

  declare _source: Source;
  declare readonly parent: Document | null;
  declare pack: string | null;
  declare apps: ClientDocument["apps"];
  declare collections: Partial<Record<string, Collection<Document>>>;
  declare name: string;
  declare type: string;
  declare flags: Partial<Record<string, Data>>;
  /** A plain object for a type without a model. */
  declare system: Partial<TypeDataModel>;

  get client(): Client {
    return this._class.client;
  }

  get documentName(): DocumentType {
    return this._class.documentName;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  protected override get _class(): typeof Document {
    return this.constructor as typeof Document;
  }

  getRelativeUUID(relative: Document): string {
    return this.uuid.startsWith(`${relative.uuid}.`) ? this.uuid.slice(relative.uuid.length) : this.uuid;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[scope] ?? {}, key);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  override clone(changes: Data = {}, { keepId = false, ...options }: ModelOptions = {}): this {
    return super.clone({ ...changes, ...(!keepId && { _id: null }) }, { pack: this.pack, ...options });
  }

  async update(changes: Data, request: WriteRequest = {}): Promise<Document | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    return (await this._class.updateDocuments(updates, Object.assign(request, { parent: this.parent })))[0];
  }

  async delete(request: WriteRequest = {}): Promise<Document | undefined> {
    return (await this._class.deleteDocuments([this.id], { ...request, parent: this.parent }))[0];
  }

  createEmbeddedDocuments(type: "Item", data: Data[], request?: WriteRequest): Promise<Document[]> {
    return this._class.config[type].documentClass.createDocuments(data, { ...request, parent: this });
  }

  updateEmbeddedDocuments(type: "Item", changes: Data[], request: WriteRequest = {}): Promise<Document[]> {
    return this._class.config[type].documentClass.updateDocuments(changes, Object.assign(request, { parent: this }));
  }

  deleteEmbeddedDocuments(type: "Item", ids: string[], request?: WriteRequest): Promise<Document[]> {
    return this._class.config[type].documentClass.deleteDocuments(ids, { ...request, parent: this });
  }

  /** @param name That of the documents' type, or of their field. */
  getEmbeddedCollection(name: string): Collection<Document> {
    const collection = this.collections[name] ?? this.collections[EMBEDDED_FIELDS[name as EmbeddedType]];
    if (!collection) throw new Error(`A document of type ${this.documentName} holds no ${name}.`);
    return collection;
  }

  getEmbeddedDocument(type: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(type).get(id);
  }

  /** Takes on new data. To save time, nothing is prepared again if only the flags of modules have changed. */
  adopt(source: Source): void {
    const before = this._source;
    this._source = source;
    const [flags, flagsBefore] = [source.flags as Data, before.flags as Data];
    const { dnd5e, core, ...ofModules } = flags;
    const same = (key: string) => ["flags", "_stats"].includes(key) || source[key] === before[key];
    const keepsScopes = Object.keys(flagsBefore).every((scope) => scope in flags);
    if (Object.keys(source).every(same) && keepsScopes && dnd5e === flagsBefore.dnd5e && core === flagsBefore.core) {
      Object.assign(this, { _stats: source._stats, flags: { ...this.flags, ...ofModules } });
    } else {
      this.reset();
    }
  }

  prepareData(): void {
    this.system.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const each of collection ?? []) each.prepareData();
  }

  prepareDerivedData(): void {}

  override _cleanChanges(changes: Data): Data {
    const { type, ...cleaned } = super._cleanChanges({ type: this.type, ...changes });
    for (const [field, collection] of Object.entries(this.collections)) {
      if (field in cleaned)
        cleaned[field] = listIn(cleaned, field).map(
          (entry) => collection?.get(entry._id)?._cleanChanges(entry) ?? entry,
        );
    }
    return type === this.type ? cleaned : { ...cleaned, type };
  }

  override _configure({ pack = null }: Data): void {
    // They exist before any field is initialized, as a field of `system` may point into one.
    const embedded = this.schema.entries().filter(([, field]) => field instanceof EmbeddedCollectionField);
    const collections = Object.fromEntries(embedded.map(([name]) => [name, new Collection()]));
    const own = { pack, apps: {}, collections };
    for (const [name, value] of Object.entries(own)) Object.defineProperty(this, name, { value });
  }

  /** @param options `unprepared` leaves the preparation to the parent, or to the end of the world's loading. */
  override _initialize({ unprepared = false }: Data = {}): void {
    super._initialize();
    if (!unprepared) this.prepareData();
  }

  async _preCreate(...given: unknown[]): Promise<unknown> {
    return this.system._preCreate?.(...given);
  }
  async _preUpdate(...given: unknown[]): Promise<unknown> {
    return this.system._preUpdate?.(...given);
  }
  async _preDelete(...given: unknown[]): Promise<unknown> {
    return this.system._preDelete?.(...given);
  }
  _onCreate(...given: unknown[]): unknown {
    return this.system._onCreate?.(...given);
  }
  _onUpdate(...given: unknown[]): unknown {
    return this.system._onUpdate?.(...given);
  }
  _onDelete(...given: unknown[]): unknown {
    return this.system._onDelete?.(...given);
  }
  _onCreateDescendantDocuments(..._given: unknown[]): void {}
  _onUpdateDescendantDocuments(..._given: unknown[]): void {}
  _onDeleteDescendantDocuments(..._given: unknown[]): void {}
}

/** A list of documents inside another. They keep their identity when their parent is initialized again. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly config: DocumentConfig) {
    super({ required: true, initial: [] });
  }

  override initialize(_value: unknown, model?: DataModel): unknown {
    const parent = model as Document;
    const collection = parent.getEmbeddedCollection(String(this.name));
    const before = new Map(collection.entries());
    collection.clear();
    for (const source of listIn(parent._source, String(this.name))) {
      const known = before.get(source._id);
      if (known) Object.assign(known, { _source: source })._initialize({ unprepared: true });
      const options = { parent, pack: parent.pack, unprepared: true };
      collection.set(source._id, known ?? new this.config.documentClass(source, options));
    }
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as Collection<Document>).map((each) => each.toObject(false));
  }

  /** In an update of the parent, an entry that is not whole is a difference, which its own document cleans. */
  override _cleanType(value: unknown, { partial }: CleanOptions): unknown {
    const { documentClass } = this.config;
    return (value as Data[]).map((entry) => {
      if (partial && !isWhole(entry)) return expandObject(entry);
      const data = isPlainObject(entry) ? entry : deepClone((entry as Document)._source);
      return documentClass.cleanData(documentClass.migrateDataSafe(data));
    });
  }
}
