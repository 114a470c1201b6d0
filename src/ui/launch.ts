import { key } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { attempt } from "../foundry/notices";

// Opens windows, loading each the first time.

export function openCamp(actor: Actor): void {
  attempt(async () => (await import("./camp-window")).showCamp(actor));
}

export function openLedger(): void {
  attempt(async () => (await import("./ledger-window")).showLedger());
}

function openHouseRules(): void {
  attempt(async () => (await import("./rules-window")).showHouseRules());
}

export function registerGmTools(): void {
  registerMenu("Ledger", "book", openLedger);
  registerMenu("Rules", "scale-balanced", openHouseRules);
  Hooks.on("renderSceneConfig", (sheet, element) => {
    attempt(async () => (await import("./scene-config")).addPlaceFields(sheet.document, element));
  });
}

/** A settings menu wants its class at start-up, so it gets one that only opens the real window. */
function registerMenu(name: string, icon: string, open: () => void): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      open();
      return Promise.resolve(this);
    }
  }
  game.settings.registerMenu(MODULE_ID, name.toLowerCase(), {
    name: key(`${name}.Title`),
    label: key(`${name}.Open`),
    hint: key(`${name}.Hint`),
    icon: `fa-solid fa-${icon}`,
    type: Launcher,
    restricted: true,
  });
}
