// [types: common/documents/active-effect; client/documents/active-effect]
import type { Data } from "../common/data.ts";
import { getProperty, setProperty } from "../common/objects.ts";
import type { DataModel } from "./data-model.ts";
import { Document } from "./document.ts";
import * as fields from "./fields.ts";
import { ACTIVE_EFFECT_MODES as MODES, type Change, type DataField } from "./fields.ts";
import { ArrayField, type Schema, SchemaField, SetField } from "./nested-fields.ts";

const { BooleanField, HTMLField, IntegerSortField, NumberField, ObjectField, StringField } = fields;

type Legacy = [model: DataModel, change: Change, current: unknown, delta: unknown, changes: Data];

/** Its duration never runs out. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      value: new StringField({ required: true }),
      mode: new NumberField({ initial: MODES.ADD }),
      priority: new NumberField(),
    });
    return {
      ...super.defineSchema(),
      changes: new ArrayField(change),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      description: new HTMLField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField()),
      sort: new IntegerSortField(),
    };
  }

  static async fromStatusEffect(statusId: string, options?: Data): Promise<Document> {
    const status = this.config.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`There is no status "${statusId}".`);
    const { id, name, statuses = [], ...rest } = status;
    const data = { ...rest, name: this.client.i18n.localize(String(name)), statuses: [id, ...(statuses as string[])] };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(_statusId: string, data: Data, options?: Data): Promise<Document> {
    return new this(data, options);
  }

  static applyField(model: DataModel, change: Change, field: DataField): unknown {
    const value = field.applyChange(getProperty(model, change.key), model, change);
    setProperty(model, change.key, value);
    return value;
  }

  declare changes: Change[];
  declare disabled: boolean;
  declare duration: Data;
  declare transfer: boolean;
  declare statuses: Set<string>;

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isSuppressed(): boolean {
    return Boolean((this.system as Data).isSuppressed);
  }

  get isTemporary(): boolean {
    return ["seconds", "rounds", "turns"].some((unit) => Number(this.duration[unit]) > 0) || this.statuses.size > 0;
  }

  get target(): Document | null {
    if (this.parent?.documentName === "Actor") return this.parent;
    return this.transfer ? (this.parent?.parent ?? null) : null;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  _displayScrollingStatus(): void {}

  /** @returns The new values by their keys. */
  apply(model: DataModel & Partial<Pick<Document, "system">>, change: Change): Data {
    const { key } = change;
    const field = key.startsWith("system.") ? model.system?.schema?.getField(key.slice(7)) : model.schema.getField(key);
    if (field) return { [key]: (this.constructor as typeof ActiveEffect).applyField(model, change, field) };
    const changes = {};
    this._applyLegacy(model, change, changes);
    return changes;
  }

  /** For a value outside any schema, whose type is taken from what it holds. */
  _applyLegacy(model: DataModel, change: Change, changes: Data): void {
    const current = getProperty(model, change.key) ?? null;
    const delta = typeof current === "string" ? change.value : parsed(change.value);
    const given: Legacy = [model, change, current, delta, changes];
    if (change.mode === MODES.ADD) this._applyAdd(...given);
    else if (change.mode === MODES.MULTIPLY) changes[change.key] = Number(current) * Number(delta);
    else if (change.mode === MODES.OVERRIDE) this._applyOverride(...given);
    else if (change.mode !== MODES.CUSTOM) this._applyUpgrade(...given);
    if (change.key in changes) setProperty(model, change.key, changes[change.key]);
  }

  _applyAdd(...[, { key }, current, delta, changes]: Legacy): void {
    if (typeof current === "boolean") changes[key] = current || delta;
    else changes[key] = current === null ? delta : (current as number) + (delta as number);
  }

  _applyOverride(...[, { key }, , delta, changes]: Legacy): void {
    changes[key] = delta;
  }

  _applyUpgrade(...[, { key, mode }, current, delta, changes]: Legacy): void {
    changes[key] = Math[mode === MODES.UPGRADE ? "max" : "min"](Number(current), Number(delta));
  }
}

function parsed(value: unknown): unknown {
  try {
    return JSON.parse(value as string);
  } catch {
    return value;
  }
}
