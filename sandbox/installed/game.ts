// `game`, `Hooks` and `ui` for an installed system: the client's own, with what only a system asks of them.
import type { Data } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import { Collection } from "../core/collection.ts";
import type { SettingConfig } from "../core/settings.ts";
import { DataModel } from "../data-layer/data-model.ts";
import { DataField } from "../data-layer/fields.ts";
import { inert, orInert } from "./inert.ts";

export function systemGame(client: Client, system: Data): object {
  const { game } = client;
  const added = {
    system,
    settings: systemSettings(client),
    userId: game.user.id,
    // The version that made the world, which therefore needs no migration.
    world: { id: game.world.id, flags: { dnd5e: { version: system.version } } },
    // To the system, a module has no manifest to register anything from.
    modules: new Collection(game.modules.map((module) => [module.id, { ...module, flags: {} }])),
    items: new Collection(),
    compendiumArt: { enabled: false },
    keybindings: { register: () => undefined, get: () => [] },
    keyboard: { downKeys: new Set() },
    tooltip: inert,
    combat: null,
  };
  return Object.setPrototypeOf(added, game) as object;
}

function systemSettings({ settings }: Client) {
  settings.register("core", "uiConfig", { type: Object, default: {} });
  settings.register("core", "collectionSortingModes", { type: Object, default: {} });
  return {
    settings: settings.settings,
    get: settings.get.bind(settings),
    set: settings.set.bind(settings),
    registerMenu: () => undefined,
    register(namespace: string, key: string, config: SettingConfig): void {
      const setting = { scope: "client" as const, ...config, namespace, key, cast: castTo(config.type) };
      settings.settings.set(`${namespace}.${key}`, setting);
    },
  };
}

/** A setting's type may be a data model or a field. [types: client/helpers/client-settings] */
function castTo(type: unknown): (stored: unknown) => unknown {
  if (type instanceof DataField) return (stored) => type.initialize(type.clean(stored));
  const Model = type as typeof DataModel | undefined;
  return Model?.prototype instanceof DataModel ? (stored) => new Model((stored ?? {}) as Data) : (stored) => stored;
}

export function systemHooks({ hooks, host }: Client): object {
  return {
    on: hooks.on.bind(hooks),
    once: hooks.once.bind(hooks),
    off: hooks.off.bind(hooks),
    call: hooks.call.bind(hooks),
    callAll: hooks.callAll.bind(hooks),
    onError: (_place: string, error: unknown) => host.report(error),
  };
}

export function systemUi({ notifications }: Client): object {
  const notify =
    (type: "info" | "warn" | "error") =>
    (message: string, { localize = false, format }: { localize?: boolean; format?: Data } = {}) =>
      notifications[type](message, { localize, ...(format && { format }) });
  return orInert({ notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") } });
}
