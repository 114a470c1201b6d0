// [types: common/abstract/data; common/abstract/type-data]
import { applyUpdate } from "../common/apply.ts";
import { type Data, deepFreeze, type Source } from "../common/data.ts";
import { deepClone, expandObject } from "../common/objects.ts";
import { diff } from "../core/diff.ts";
import type { Document } from "./document.ts";
import type { CleanOptions, DataField } from "./fields.ts";
import { expose, type Schema, SchemaField } from "./nested-fields.ts";

export interface ModelOptions extends Data {
  parent?: unknown;
}

const schemas = new WeakMap<object, SchemaField>();

/**
 * Data with a schema. `_source` is frozen, unlike Foundry's, and frozen data counts as clean: a world's data is migrated
 * and cleaned once, not by each model on each client. The constructor runs overridden methods, so the subclasses in
 * this folder declare their fields and give them no initial value.
 */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  static defineSchema(): Schema {
    throw new Error(`${this.name} defines no schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static *_initializationOrder(): Generator<[string, DataField]> {
    yield* this.schema.entries();
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }

  /** Foundry logs a migration that fails, and goes on. Here it throws. */
  static migrateDataSafe(source: Data): Data {
    this.migrateData(source);
    return source;
  }

  declare _source: Data;
  declare readonly parent: unknown;

  constructor(data: Data | DataModel = {}, { parent = null, ...options }: ModelOptions = {}) {
    Object.defineProperties(this, { parent: { value: parent }, _source: { writable: true } });
    this._source = this._initializeSource(data, options);
    this._configure(options);
    this._initialize(options);
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  protected get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  reset(): void {
    this._initialize();
  }

  clone(changes: Data = {}, options: ModelOptions = {}): this {
    const source = applyUpdate(this._source as Source, this._cleanChanges(changes));
    return new this._class(source, { parent: this.parent, ...options }) as this;
  }

  /** @returns What has changed. */
  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const difference = diff(this._source, this._cleanChanges(changes), 13);
    if (dryRun) return difference;
    this._source = applyUpdate(this._source as Source, deepClone(difference));
    this._initialize();
    return difference;
  }

  /** @param stored False for the prepared values. */
  toObject(stored = true): Data {
    return stored ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }

  _cleanChanges(changes: Data): Data {
    return this._class.cleanData(this._class.migrateDataSafe(expandObject(changes)), { partial: true });
  }

  _initializeSource(given: Data | DataModel, _options: Data): Data {
    const data = given instanceof DataModel ? given._source : given;
    return Object.isFrozen(data)
      ? data
      : deepFreeze(this._class.cleanData(this._class.migrateDataSafe(deepClone(data))));
  }

  _configure(_options: Data): void {}

  _initialize(_options?: Data): void {
    for (const [name, field] of this._class._initializationOrder()) {
      expose(this, name, field.initialize(this._source[name], this));
    }
  }
}

/** The model of a document's `system`. */
export class TypeDataModel extends DataModel {
  get modelProvider(): unknown {
    return (this.parent as Document).client.system.namespace;
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._given: unknown[]): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(..._given: unknown[]): Promise<unknown> {
    return undefined;
  }
  async _preDelete(..._given: unknown[]): Promise<unknown> {
    return undefined;
  }
  _onCreate(..._given: unknown[]): void {}
  _onUpdate(..._given: unknown[]): void {}
  _onDelete(..._given: unknown[]): void {}
}
