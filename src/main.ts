import "../styles/card.css";
import "../styles/sheet.css";
import "../styles/windows.css";
import { api } from "./api/api";
import { registerCommands } from "./api/chat";
import { missingFromSystem } from "./foundry/dnd5e";
import { listOf, t } from "./foundry/i18n";
import { MODULE_ID } from "./foundry/module";
import { attempt, notify } from "./foundry/notices";
import { registerPlaceBehavior } from "./foundry/place-behavior";
import { registerSettings, ruleset } from "./foundry/settings";
import { registerRestGate } from "./play/rest-gate";
import { registerRestRecord } from "./play/rest-record";
import { openCamp, registerScreens } from "./screens/launch";
import { announceToAll, registerChanges } from "./screens/shared/changes";
import { registerSheets } from "./screens/sheet/sheet";

// Only what has to answer a hook at once is loaded here. Cards, windows and nights load when first needed.

Hooks.once("init", () => {
  registerSettings(announceToAll);
  registerPlaceBehavior((actor, settlement) => {
    attempt(async () => (await import("./play/corrections")).enterSettlement(actor, settlement));
  });

  const missing = missingFromSystem();
  if (missing.length > 0) {
    Hooks.once("ready", () => {
      if (game.user.isGM) notify("error", t("Notice.Unsupported", { parts: listOf(missing) }));
    });
    return;
  }

  registerRestGate(openCamp);
  registerRestRecord();
  registerChanges();
  registerSheets();
  registerScreens();
  registerCommands();
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  Hooks.once("ready", () => {
    // Tells a GM at once if the stored house rules cannot be read.
    if (game.user.isGM) attempt(ruleset);
  });
});
