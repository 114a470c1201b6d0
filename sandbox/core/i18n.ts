import type { Data } from "../common/data.ts";
import type { ModulePackage } from "../common/module-package.ts";
import { deepClone, expandObject, getProperty } from "../common/objects.ts";
import { reused } from "../common/reused.ts";

const ListFormat = reused(Intl.ListFormat);
const expandedFiles = new WeakMap<Data, Data>();

function expanded(file: Data | undefined): Data {
  if (!file) return {};
  const known = expandedFiles.get(file) ?? expandObject(file);
  expandedFiles.set(file, known);
  return known;
}

/**
 * `game.i18n`, with English as the fallback. [types: client/helpers/localization]
 * Foundry shows a missing key or value to the user; the sandbox also reports it as an error.
 */
export class Localization {
  /** An installed system's text, which it may edit. */
  translations: Data = {};
  _fallback: Data = {};
  readonly #translations: Data;
  readonly #english: Data;
  readonly #report: (error: unknown) => void;

  constructor(
    readonly lang: string,
    files: ModulePackage["translations"],
    report: (error: unknown) => void,
  ) {
    this.#translations = expanded(files[lang]);
    this.#english = expanded(files.en);
    this.#report = report;
  }

  addSystem(files: ModulePackage["translations"]): void {
    this.translations = deepClone(expanded(files[this.lang] ?? files.en));
    this._fallback = expanded(files.en);
  }

  has(key: string, fallback = true): boolean {
    return this.#lookUp(key, fallback) !== undefined;
  }

  localize(key: string): string {
    if (typeof key !== "string") return key;
    const text = this.#lookUp(key, true);
    const root = /^([\w-]+)\.\S+$/.exec(key)?.[1];
    if (text === undefined && root && root in this.#english) this.#report(new Error(`No translation for ${key}.`));
    return text ?? key;
  }

  format(key: string, values: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_placeholder, name: string) => {
      if (values[name] === undefined && !this.#ofSystem(key))
        this.#report(new Error(`No value for {${name}} in ${key}.`));
      return String(values[name]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new ListFormat(this.lang, { style, type });
  }

  #lookUp(key: string, fallback: boolean): string | undefined {
    const text = getProperty(this.#translations, key) ?? (fallback ? getProperty(this.#english, key) : undefined);
    return typeof text === "string" ? text : this.#ofSystem(key);
  }

  #ofSystem(key: string): string | undefined {
    const text = getProperty(this.translations, key) ?? getProperty(this._fallback, key);
    return typeof text === "string" ? text : undefined;
  }
}
