import { MODULE_ID } from "./module";
import { refuse } from "./notices";

type Stored<Key extends string> = `${typeof MODULE_ID}.${Key}`;
type KeyOf<Value> = {
  [Name in keyof SettingConfig]: Name extends Stored<infer Own>
    ? SettingConfig[Name] extends Value
      ? Own
      : never
    : never;
}[keyof SettingConfig];
type Key = KeyOf<string>;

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

/** A world setting with a tick box, off by default. Gives the function that reads it. */
export function registerSwitch(key: KeyOf<boolean>, labels: Omit<SettingLabels, "choices">): () => boolean {
  game.settings.register(MODULE_ID, key, { scope: "world", type: Boolean, default: false, config: true, ...labels });
  return () => game.settings.get(MODULE_ID, key);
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
