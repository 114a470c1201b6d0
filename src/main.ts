import "../styles/sheet.css";
import { missingFromSystem } from "./foundry/dnd5e";
import { listOf, t } from "./foundry/i18n";
import { MODULE_ID } from "./foundry/module";
import { attempt, notify } from "./foundry/notices";
import { registerPlaceBehavior } from "./foundry/place-behavior";
import { registerSettings, ruleset } from "./foundry/settings";
import { registerRestGate } from "./play/rest-gate";
import { registerRestRecord } from "./play/rest-record";
import { api } from "./ui/api";
import { registerChat } from "./ui/chat";
import { openCamp, redrawAll, registerGmTools, whenLoaded } from "./ui/launch";
import { registerSheets } from "./ui/sheet";

// Only what has to answer a hook at once is loaded here. Cards, windows and nights load when first needed.

Hooks.once("init", () => {
  registerSettings(redrawAll);
  registerPlaceBehavior((actor, settlement) => {
    whenLoaded(({ enterSettlement }) => enterSettlement(actor, settlement));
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
  registerSheets();
  registerChat();
  registerGmTools();
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api });
  Hooks.once("ready", () => {
    // Tells a GM at once if the stored house rules cannot be read.
    if (game.user.isGM) attempt(ruleset);
  });
});
