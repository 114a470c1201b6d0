// Fields that hold one value. They clean and cast it, and validate nothing. [types: common/data/fields]
import { type Data, isPlainObject } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import type { DataModel } from "./data-model.ts";

export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

export interface CleanOptions {
  /** For an update: what is left out stays out. */
  partial?: boolean;
  /** The data of the whole model. */
  source?: Data;
}

/** One line of an active effect. */
export interface Change {
  key: string;
  value: unknown;
  mode: number;
  priority?: number | null;
}

const defaultsByClass = new WeakMap<object, Data>();

export class DataField {
  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(readonly options: Data = {}) {
    const defaults = defaultsByClass.get(new.target) ?? new.target._defaults;
    defaultsByClass.set(new.target, defaults);
    for (const key in defaults) (this as Data)[key] = key in options ? options[key] : defaults[key];
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** What the model shows for a stored value. A function becomes a getter. */
  initialize(value: unknown, _model?: DataModel, _options?: Data): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** Brings older data up to date, in place. */
  migrateSource(_source: Data, _value: unknown): void {}

  /** The value after one line of an active effect. */
  applyChange(value: unknown, model: DataModel, change: Change): unknown {
    const mode = ["Custom", "Multiply", "Add", "Downgrade", "Upgrade", "Override"] as const;
    const delta = this._castChangeDelta(change.value);
    return this[`_applyChange${mode[change.mode] ?? "Custom"}`](value, delta, model, change);
  }

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  /** The initial value of a required field that names none. */
  _emptyValue(): unknown {
    return undefined;
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  _castChangeDelta(delta: unknown): unknown {
    return this._cast(delta);
  }

  _applyChangeCustom(value: unknown, ..._rest: unknown[]): unknown {
    return value;
  }

  _applyChangeAdd(value: unknown, delta: unknown, ..._rest: unknown[]): unknown {
    return (value as number) + (delta as number);
  }

  _applyChangeMultiply(value: unknown, delta: unknown, ..._rest: unknown[]): unknown {
    return (value as number) * (delta as number);
  }

  _applyChangeOverride(_value: unknown, delta: unknown, ..._rest: unknown[]): unknown {
    return delta;
  }

  _applyChangeUpgrade(value: unknown, delta: unknown, ..._rest: unknown[]): unknown {
    return (delta as number) > (value as number) ? delta : value;
  }

  _applyChangeDowngrade(value: unknown, delta: unknown, ..._rest: unknown[]): unknown {
    return (delta as number) < (value as number) ? delta : value;
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override _emptyValue(): boolean {
    return false;
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  override _applyChangeAdd(value: unknown, delta: unknown): unknown {
    return value || delta;
  }
}

export class NumberField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, min: undefined, max: undefined, integer: false, choices: undefined };
  }

  declare min: number | undefined;
  declare max: number | undefined;
  declare integer: boolean;

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  /** A number out of range is brought into it, in silence. */
  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const { min = -Infinity, max = Infinity } = this;
    return Math.min(max, Math.max(min, this.integer ? Math.round(value) : value));
  }
}

export class StringField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  declare blank: boolean;
  declare trim: boolean;

  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank ? undefined : text, options);
  }

  override _emptyValue(): string | undefined {
    return this.blank ? "" : undefined;
  }

  override _cast(value: unknown): string {
    return String(value);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model?: DataModel, _options?: Data): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }

  override _emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): unknown {
    return isPlainObject(value) ? value : ((value as Partial<DataModel>).toObject?.() ?? {});
  }
}

function withDefaults(Base: typeof DataField, defaults: Data): typeof DataField {
  return class extends Base {
    static override get _defaults(): Data {
      return { ...super._defaults, ...defaults };
    }
  };
}

const REFERENCE = { required: true, blank: false, nullable: true, initial: null };

export const AngleField = withDefaults(NumberField, { required: true, nullable: false, initial: 0 });
export const IntegerSortField = withDefaults(AngleField, { integer: true });
export const HTMLField = withDefaults(StringField, { required: true });
export const FilePathField = withDefaults(StringField, { ...REFERENCE, required: false });
export const ColorField = FilePathField;
export const DocumentIdField = withDefaults(StringField, REFERENCE);
export const DocumentUUIDField = withDefaults(StringField, REFERENCE);
export const DocumentFlagsField = ObjectField;
