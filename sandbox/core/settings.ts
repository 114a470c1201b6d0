import type { Data, Source } from "../common/data.ts";
import { deepClone } from "../common/objects.ts";
import { expectOnly, unmodelled } from "../common/strict.ts";
import type { Client } from "./client.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: never, options: Data, userId: string) => unknown;
  /** Makes the value of what is stored. The sandbox's own, for a system's setting whose type is a data model. */
  cast?: (stored: unknown) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options: { force: true }): unknown };
}

const SETTING_KEYS = ["name", "hint", "scope", "config", "type", "choices", "default", "requiresReload", "onChange"];
const TYPES: unknown[] = [String, Number, Boolean, Object];

/** The stored form of a world setting. */
export function settingSource(id: string, value: unknown): Source {
  return { _id: id, user: null, value: JSON.stringify(value) };
}

/** `game.settings`. World and user values are documents; client values stay in the browser. [types: client/helpers/client-settings] */
export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: Map<string, string>;
  readonly #client: Client;

  constructor(client: Client, sources: readonly Source[]) {
    this.#client = client;
    this.#stored = new Map(sources.map(({ _id, value }) => [_id, value as string]));
  }

  register(namespace: string, key: string, config: SettingConfig): void {
    expectOnly("a setting", config, SETTING_KEYS);
    if (!TYPES.includes(config.type)) unmodelled(`the type of the setting ${namespace}.${key}`);
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    expectOnly("a settings menu", config, ["name", "label", "hint", "icon", "restricted", "type"]);
    if (!(config.type.prototype instanceof this.#client.ApplicationV2)) {
      throw new Error(`The menu ${namespace}.${key} needs a subclass of ApplicationV2.`);
    }
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const json = this.#read(id);
    const { cast, default: initial } = this.#config(id);
    const stored: unknown = json === undefined ? deepClone(initial) : JSON.parse(json);
    return cast ? cast(stored) : stored;
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { scope, onChange } = this.#config(id);
    const { user } = this.#client.game;
    const json = JSON.stringify(value);
    if (json === this.#read(id)) return value;

    if (scope === "client") {
      this.#client.host.storage.setItem(id, json);
      onChange?.(value as never, options, user.id);
    } else {
      const source = { _id: this.#documentId(id), user: scope === "user" ? user.id : null, value: json };
      await this.#client.database.send([{ action: "create", type: "Setting", parents: [], data: [source], options }]);
    }
    return value;
  }

  /** Takes in a setting that some client has written. */
  receive({ _id, value, user }: Source, options: Data, userId: string): void {
    const hook = this.#stored.has(_id) ? "updateSetting" : "createSetting";
    this.#stored.set(_id, value as string);
    if (user !== null && user !== this.#client.game.user.id) return;
    const [id = _id] = _id.split("@");
    const { onChange, cast } = this.settings.get(id) ?? {};
    const stored: unknown = JSON.parse(value as string);
    onChange?.((cast ? cast(stored) : stored) as never, options, userId);
    // A stored setting is a document, with a document's hooks. [types: client/documents/setting]
    this.#client.hooks.callAll(hook, { key: id });
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`The setting ${id} is not registered.`);
    return config;
  }

  #documentId(id: string): string {
    return this.#config(id).scope === "user" ? `${id}@${this.#client.game.user.id}` : id;
  }

  #read(id: string): string | undefined {
    if (this.#config(id).scope === "client") return this.#client.host.storage.getItem(id) ?? undefined;
    return this.#stored.get(this.#documentId(id));
  }
}
