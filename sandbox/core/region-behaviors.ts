import type { Data } from "../common/data.ts";
import { expectOnly } from "../common/strict.ts";
import type { Region, RegionBehavior } from "./documents/region.ts";
import type { Token } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";

interface StringOptions {
  required?: boolean;
  blank?: boolean;
  initial?: string;
  label?: string;
  hint?: string;
  choices?: Data | (() => Data);
}

interface InputConfig {
  options?: { value: string; label: unknown }[];
  blank?: string;
}

/** [types: common/data/fields] */
export class StringField {
  constructor(readonly options: StringOptions = {}) {
    expectOnly("a StringField", options, ["required", "blank", "initial", "label", "hint", "choices"]);
  }

  /** The sandbox draws no form. This is what Foundry would build the field's input from. */
  protected _toInput(config: InputConfig): InputConfig {
    const { choices } = this.options;
    const labels = Object.entries((typeof choices === "function" ? choices() : choices) ?? {});
    return { options: labels.map(([value, label]) => ({ value, label })), ...config };
  }

  toInput(config: InputConfig = {}): InputConfig {
    return this._toInput(config);
  }

  /** A stored value outside the choices makes the whole document invalid. With choices, blank must be asked for. */
  clean(stored: unknown): string | undefined {
    const { choices, initial, required, blank = !choices } = this.options;
    const value = typeof stored === "string" ? stored.trim() : (initial ?? (required ? "" : undefined));
    if (value === undefined) return undefined;
    const allowed = typeof choices === "function" ? choices() : choices;
    if (value === "" ? !blank : allowed && !(value in allowed)) throw new Error(`"${value}" is not a valid choice.`);
    return value;
  }
}

/** [types: common/data/fields] */
export class BooleanField {
  toInput(config: InputConfig = {}): InputConfig {
    return config;
  }

  clean(stored: unknown): boolean {
    return stored === true;
  }
}

export interface RegionEvent {
  name: string;
  /** `movement` is null unless the token has moved. [Foundry's API: RegionTokenEnterExitEventData] */
  data: { token: Token; movement: object | null };
  region: Region;
  user: User | undefined;
}

/** [types: client/data/region-behaviors/base] */
export class RegionBehaviorType {
  static events: Partial<Record<string, (this: RegionBehaviorType, event: RegionEvent) => unknown>> = {};

  static defineSchema(): Record<string, StringField | BooleanField> {
    throw new Error("A type of behaviour must define its schema.");
  }

  readonly parent: RegionBehavior;

  constructor(source: Data, { parent }: { parent: RegionBehavior }) {
    this.parent = parent;
    for (const [name, field] of Object.entries(new.target.defineSchema())) {
      Reflect.set(this, name, field.clean(source[name]));
    }
  }

  get region(): Region {
    return this.parent.region;
  }
}

/** `CONFIG.RegionBehavior` */
export interface RegionBehaviorConfig {
  dataModels: Partial<Record<string, typeof RegionBehaviorType>>;
  typeIcons: Record<string, string>;
}
