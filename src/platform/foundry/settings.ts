import { MODULE_ID } from "./module";
import { refuse } from "./notices";

type Stored<Key extends string> = `${typeof MODULE_ID}.${Key}`;
type Key = { [Name in keyof SettingConfig]: Name extends Stored<infer Own> ? Own : never }[keyof SettingConfig];

/** How a setting shows in Foundry's settings. All values are language keys. */
export interface SettingLabels {
  name: string;
  hint: string;
  choices: Record<string, string>;
}

/** A world setting that holds text. Without `labels` it is hidden from Foundry's settings. */
export function registerSetting(key: Key, initial: string, onChange: () => void, labels?: SettingLabels): void {
  const config = labels !== undefined;
  game.settings.register(MODULE_ID, key, {
    scope: "world",
    type: String,
    default: initial,
    config,
    onChange,
    ...labels,
  });
}

export function setting(key: Key): string {
  return game.settings.get(MODULE_ID, key);
}

export async function saveSetting(key: Key, value: string): Promise<void> {
  if (!game.user.can("SETTINGS_MODIFY")) refuse("NoSettingsPermission");
  await game.settings.set(MODULE_ID, key, value);
}

export function onSettingChanged(name: Key, listener: () => void): void {
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key === `${MODULE_ID}.${name}`) listener();
    });
  }
}
