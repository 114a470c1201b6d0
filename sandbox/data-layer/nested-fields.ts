// Fields that hold other fields, a model or a document. [types: common/data/fields]
import { DELETION_PREFIX } from "../common/apply.ts";
import { type Data, isPlainObject } from "../common/data.ts";
import type { DataModel } from "./data-model.ts";
import type { Document } from "./document.ts";
import { type CleanOptions, DataField, DocumentIdField, ObjectField } from "./fields.ts";

export type Schema = Record<string, DataField>;

/** Gives an object a field's value, or a getter for it. */
export function expose(target: object, name: string, value: unknown): void {
  if (typeof value !== "function") (target as Data)[name] = value;
  else Object.defineProperty(target, name, { get: value as () => unknown, set: () => undefined, configurable: true });
}

function mapValues(object: unknown, transform: (value: unknown) => unknown): unknown {
  if (!object) return object;
  return Object.fromEntries(Object.entries<unknown>(object as Data).map(([key, value]) => [key, transform(value)]));
}

export class SchemaField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  readonly fields: Schema = {};

  constructor(fields: Schema, options?: Data) {
    super(options);
    this.extendFields(fields);
  }

  extendFields(fields: Schema): void {
    for (const [name, field] of Object.entries(fields))
      this.fields[name] = Object.assign(field, { name, parent: this });
  }

  [Symbol.iterator](): Iterator<DataField> {
    return Object.values(this.fields).values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return name in this.fields;
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : [...path]);
  }

  override initialize(value: unknown, model?: DataModel, options?: Data): unknown {
    if (!value) return value;
    const initialized = {};
    for (const name in this.fields) {
      expose(initialized, name, this.fields[name]?.initialize((value as Data)[name], model, options));
    }
    return initialized;
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    const plain: Data = {};
    for (const name in this.fields) plain[name] = this.fields[name]?.toObject((value as Data)[name]);
    return plain;
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const [name, field] of this.entries()) {
      const inner = (value as Data)[name];
      if (inner && typeof inner === "object") field.migrateSource(source, inner);
    }
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }

  override _emptyValue(): unknown {
    return this.clean({});
  }

  override _cast(value: unknown): unknown {
    return ObjectField.prototype._cast(value);
  }

  /** In place. A key that the schema lacks is dropped, in silence. */
  override _cleanType(value: unknown, given: CleanOptions): unknown {
    const data = value as Data;
    const options = { source: data, ...given };
    for (const [name, field] of this.entries()) {
      if (!options.partial || data[name] !== undefined) data[name] = field.clean(data[name], options);
    }
    for (const key of Object.keys(data)) if (!this.has(key)) Reflect.deleteProperty(data, key);
    return data;
  }
}

export class ArrayField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  constructor(
    readonly element: DataField,
    options?: Data,
  ) {
    super(options);
    element.parent = this;
  }

  override initialize(value: unknown, model?: DataModel, options?: Data): unknown {
    return (value as unknown[] | null)?.map((each) => this.element.initialize(each, model, options)) ?? value;
  }

  override toObject(value: unknown): unknown {
    return value && Array.from(value as unknown[], (each) => this.element.toObject(each));
  }

  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const each of value.filter(isPlainObject)) this.element.migrateSource(source, each);
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element._getField(path.slice(1));
  }

  override _emptyValue(): unknown {
    return [];
  }

  override _cast(value: unknown): unknown[] {
    if (isPlainObject(value)) return Object.values(value);
    return Array.isArray(value) || value instanceof Set ? [...(value as unknown[])] : [value];
  }

  /** An array is always written whole. */
  override _cleanType(value: unknown, options: CleanOptions): unknown {
    return (value as unknown[]).map((each) => this.element.clean(each, { ...options, partial: false }));
  }

  override _castChangeDelta(delta: unknown): unknown[] {
    const parsed: unknown = typeof delta === "string" && delta.startsWith("[") ? JSON.parse(delta) : delta;
    return this._cast(parsed).map((each) => this.element._castChangeDelta(each));
  }

  override _applyChangeAdd(value: unknown, delta: unknown): unknown {
    return [...(value as unknown[]), ...(delta as unknown[])];
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel, options?: Data): unknown {
    return value && new Set(super.initialize(value, model, options) as unknown[]);
  }

  override _applyChangeAdd(value: unknown, delta: unknown): unknown {
    return new Set(super._applyChangeAdd(value, delta) as unknown[]);
  }

  override _applyChangeOverride(_value: unknown, delta: unknown): unknown {
    return new Set(delta as unknown[]);
  }
}

/** Any keys, with values of one type. */
export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: Data,
  ) {
    super(options);
    element.parent = this;
  }

  override initialize(value: unknown, model?: DataModel, options?: Data): unknown {
    return mapValues(value, (each) => this.element.initialize(each, model, options));
  }

  override toObject(value: unknown): unknown {
    return mapValues(value, (each) => this.element.toObject(each));
  }

  override migrateSource(source: Data, value: unknown): void {
    for (const each of Object.values(value as Data).filter(isPlainObject)) this.element.migrateSource(source, each);
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown {
    const data = value as Data;
    for (const key of Object.keys(data)) {
      if (!key.startsWith(DELETION_PREFIX)) data[key] = this.element.clean(data[key], options);
    }
    return data;
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options?: Data,
  ) {
    super(model.defineSchema(), options);
  }

  override initialize(value: unknown, parent?: DataModel, options?: Data): unknown {
    return value && new this.model(value as Data, { ...options, parent });
  }

  override toObject(value: unknown): unknown {
    return (value as DataModel | null)?.toObject(false) ?? value;
  }

  override migrateSource(_source: Data, value: unknown): void {
    this.model.migrateDataSafe(value as Data);
  }
}

/** The id of a world document, shown as that document. */
export class ForeignDocumentField extends DocumentIdField {
  static override get _defaults(): Data {
    return { ...super._defaults, idOnly: false };
  }

  declare idOnly: boolean;

  constructor(
    readonly model: Pick<typeof Document, "client" | "documentName">,
    options?: Data,
  ) {
    super(options);
  }

  override initialize(id: unknown): unknown {
    const { client, documentName } = this.model;
    return this.idOnly ? id : () => client.collection(documentName, null).get(id as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }

  override _cast(value: unknown): unknown {
    return (value as Partial<Document>).id ?? value;
  }
}

/** `system`, whose model depends on the document's type. */
export class TypeDataField extends ObjectField {
  constructor(readonly models: () => Partial<Record<string, typeof DataModel>>) {
    super();
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const data = this._cast(value ?? {}) as Data;
    return this.#model(options?.source)?.cleanData(data, { ...options, source: data }) ?? data;
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const Model = this.#model(parent?._source);
    return Model ? new Model(value as Data, { parent }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return (value as Partial<DataModel>).toObject?.(false) ?? super.toObject(value);
  }

  override migrateSource(source: Data, value: unknown): void {
    this.#model(source)?.migrateDataSafe(value as Data);
  }

  #model(source: Data | undefined): typeof DataModel | undefined {
    return this.models()[String(source?.type)];
  }
}
