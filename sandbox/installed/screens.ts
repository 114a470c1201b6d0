// Puts the sandbox's sheets and dialogs in place of an installed dnd5e's, and turns off what only serves its other windows.
import type { Data } from "../common/data.ts";
import { getProperty, setProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import type { Roll } from "../data-layer/roll.ts";
import type { Actor5e } from "../dnd5e/actor.ts";
import type { Item5e } from "../dnd5e/item.ts";
import { ContainerSheet, ItemSheet5e } from "../dnd5e/item-sheet.ts";
import { RestDialog } from "../dnd5e/rest-dialog.ts";
import type { RollMessageConfig } from "../dnd5e/roll-process.ts";
import { sheetFor } from "../dnd5e/sheets.ts";
import { askAboutRoll } from "../dnd5e/skill-roll.ts";

/** By their paths in the global `dnd5e`. */
const TURNED_OFF = [
  "documents.Bastion.prototype.initializeUI",
  "registry.classes.initialize",
  "registry.subclasses.initialize",
  "registry.spellLists.register",
];

export function replaceScreens(client: Client, dnd5e: Data): void {
  const find = (path: string) => {
    const found = path.split(".").reduce<unknown>((holder, key) => (holder as Data | undefined)?.[key], dnd5e);
    if (!found) throw new Error(`This dnd5e has no dnd5e.${path}, which sandbox/installed/screens.ts replaces.`);
    return found;
  };
  for (const path of TURNED_OFF) {
    const [, holder = "", method = ""] = /(.*)\.(\w+)/.exec(path) ?? [];
    Object.assign(find(holder), { [method]: () => undefined });
  }
  setProperty(dnd5e, "config.calendar.application", null);

  Object.assign(find("applications.actor.BaseRestDialog"), RestDialog);
  Object.assign(find("applications.dice.RollConfigurationDialog"), {
    configure(this: { rollType: RollClass }, ...given: RollProcess) {
      return configureRolls(client, this.rollType, ...given);
    },
  });
  giveSheets(find("documents.Actor5e.prototype"), (actor: Actor5e) => sheetFor(actor));
  giveSheets(find("documents.Item5e.prototype"), (item: Item5e) =>
    item.type === "container" ? new ContainerSheet(item) : new ItemSheet5e(item),
  );
}

function giveSheets<D extends object>(prototype: object, create: (document: D) => object): void {
  const sheets = new WeakMap<D, object>();
  Object.defineProperty(prototype, "sheet", {
    get(this: D) {
      if (!sheets.has(this)) sheets.set(this, create(this));
      return sheets.get(this);
    },
  });
}

interface RollConfig {
  parts: string[];
  data: Data;
  options: Data;
}

interface RollClass {
  fromConfig(roll: RollConfig, process: object): Roll & { configureModifiers?(): void };
  ADV_MODE?: object;
}

type RollProcess = [
  config: { rolls: Partial<RollConfig>[] },
  dialog: { options?: { buildConfig?(process: object, roll: RollConfig, form: null, index: number): void } },
  message: RollMessageConfig,
];

/** [dnd5e: applications/dice/roll-configuration-dialog and d20-configuration-dialog] */
async function configureRolls(client: Client, Class: RollClass, ...[config, dialog, message]: RollProcess) {
  const build = (bonus: string) =>
    config.rolls.map((given, index) => {
      const roll = { parts: [...(given.parts ?? [])], data: { ...given.data }, options: { ...given.options } };
      dialog.options?.buildConfig?.(config, roll, null, index);
      return Class.fromConfig({ ...roll, parts: bonus ? [...roll.parts, bonus] : roll.parts }, config);
    });
  const title = client.i18n.localize((getProperty(dialog, "options.window.title") ?? "") as string);
  const { formula = "", options } = build("")[0] ?? {};
  if (!Class.ADV_MODE) {
    const buttons = [{ label: "Roll", default: true }];
    return (await client.ask({ kind: "roll", title, content: () => formula, buttons })) ? build("") : [];
  }

  const choice = await askAboutRoll({ client }, title, formula, Number(options?.advantageMode ?? 0), message);
  return (choice ? build(choice.bonus) : []).map((roll) => {
    roll.options.advantageMode = choice?.mode;
    roll.configureModifiers?.();
    return roll;
  });
}
