import { MODULE_ID } from "./module";
import { refuse } from "./notices";

type Stored<Key extends string> = `${typeof MODULE_ID}.${Key}`;
type Key = { [Name in keyof SettingConfig]: Name extends Stored<infer Own> ? Own : never }[keyof SettingConfig];

/** How a setting shows in Foundry's settings. All are keys of the language files. */
export interface SettingLabels {
  name: string;
  hint: string;
  choices: Record<string, string>;
}

/** A world setting that holds text. Without a listing it is not shown. */
export function registerSetting(key: Key, initial: string, onChange: () => void, listing?: SettingLabels): void {
  const config = listing !== undefined;
  game.settings.register(MODULE_ID, key, {
    scope: "world",
    type: String,
    default: initial,
    config,
    onChange,
    ...listing,
  });
}

export function setting(key: Key): string {
  return game.settings.get(MODULE_ID, key);
}

export async function saveSetting(key: Key, value: string): Promise<void> {
  if (!game.user.can("SETTINGS_MODIFY")) refuse("NoSettingsPermission");
  await game.settings.set(MODULE_ID, key, value);
}
