import { key } from "../platform/foundry/i18n";
import { MODULE_ID, onReadyForGM } from "../platform/foundry/module";
import { attempt } from "../platform/foundry/notices";
import { registerCards } from "./card/card";
import { addActionHandler } from "./card/card-source";
import { registerCues } from "./card/cue";
import { drawMessage } from "./card/messages";
import { showHouseRules } from "./house-rules/rules-window";
import { registerWelcome, welcomeToNewWorld } from "./house-rules/welcome";
import { addRoleField } from "./item/item-sheet";
import { announceBacklog } from "./ledger/backlog";
import { showLedger } from "./ledger/ledger-window";
import { addPlaceFields } from "./scene/scene-config";
import { showSelfCheck } from "./self-check/check-window";
import { hasScratch, removeScratch } from "./self-check/scratch";
import { registerChanges } from "./shared/changes";
import { registerFocus } from "./shared/focus";
import { registerSheets } from "./sheet/sheet";
import { registerShortcuts } from "./shortcuts";
import { takeNextStep } from "./travel/next-steps";

export function registerScreens(): void {
  registerChanges();
  registerSheets();
  registerShortcuts();
  registerCards();
  registerCues();
  registerFocus();
  registerWelcome();
  addActionHandler(takeNextStep);
  registerMenu("Ledger", "book", showLedger);
  registerMenu("Rules", "scale-balanced", showHouseRules);
  registerMenu("SelfCheck", "stethoscope", showSelfCheck);
  onReadyForGM(() => {
    // A reload may have cut an installation check short.
    if (hasScratch()) attempt(removeScratch);
    attempt(welcomeToNewWorld);
    attempt(announceBacklog);
  });
  Hooks.on("dnd5e.renderChatMessage", (message, element) => {
    if (message.flags[MODULE_ID]) attempt(() => drawMessage(message, element));
  });
  Hooks.on("renderSceneConfig", ({ document: scene }, element) => {
    attempt(() => addPlaceFields(scene, element));
  });
  Hooks.on("renderItemSheet5e", (sheet, element) => {
    attempt(() => addRoleField(sheet, element));
  });
}

/** Foundry makes a new window for each click on a menu. This one shows the window that is already open, if one is. */
function registerMenu(name: string, icon: string, show: () => Promise<void>): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      attempt(show);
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
