// [types: client/applications/api/application]
import { type Data, isPlainObject } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface HeaderControl {
  icon: string;
  label: string;
  action?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: Event) => unknown;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLElement, data: FormDataExtended) => unknown;
  submitOnChange: boolean;
  closeOnSubmit: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: { title: string; icon: string; contentClasses: string[]; controls: HeaderControl[] };
  position: { width: number | "auto"; height: number | "auto" };
  actions: Partial<Record<string, (event: Event, target: HTMLElement) => unknown>>;
  form: FormOptions;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  window?: { title?: string };
}

export const BASE_OPTIONS: Omit<ApplicationOptions, "uniqueId"> = {
  id: "app-{id}",
  tag: "div",
  classes: ["application"],
  window: { title: "", icon: "", contentClasses: [], controls: [] },
  position: { width: "auto", height: "auto" },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
};

export interface ApplicationClass {
  name: string;
  DEFAULT_OPTIONS?: Data;
}

/** A class and its ancestors, the most derived first. */
export function inheritanceChain(derived: ApplicationClass): ApplicationClass[] {
  const parent = Object.getPrototypeOf(derived) as ApplicationClass;
  return parent === Function.prototype ? [derived] : [derived, ...inheritanceChain(parent)];
}

/** Each class's own defaults, then the given options. Objects merge and arrays are joined. */
export function collectOptions(derived: ApplicationClass, given: Data): Data {
  const own = inheritanceChain(derived).filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
  return [...own.reverse().map((each) => each.DEFAULT_OPTIONS ?? {}), given].reduce(combine, {});
}

function combine(target: Data, layer: Data): Data {
  for (const [key, value] of Object.entries(layer)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = current.concat(value);
    else target[key] = isPlainObject(current) && isPlainObject(value) ? combine(current, value) : deepClone(value);
  }
  return target;
}
