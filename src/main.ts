import "../styles/base.css";
import "../styles/card.css";
import "../styles/controls.css";
import "../styles/party.css";
import "../styles/sheet.css";
import "../styles/travel.css";
import "../styles/windows.css";
import "../styles/forms.css";
import "../styles/ledger.css";
import { api } from "./api/api";
import { registerCommands } from "./api/chat";
import { registerBequests } from "./engine/episode/bequests";
import { install, withFeatures } from "./engine/installed";
import { registerDawns } from "./engine/rest/dawns";
import { registerRestPipeline } from "./engine/rest/pipeline";
import { registerSettings, ruleset } from "./engine/ruleset/settings";
import { registerRegions } from "./features/place/regions";
import { RULEBOOK } from "./features/rulebook.rules";
import { onOwnCombatEnded } from "./platform/foundry/combat-end";
import { missingFromSystem } from "./platform/dnd5e/documents";
import { listOf, t } from "./platform/foundry/i18n";
import { onInit, onReadyForGM, publishApi } from "./platform/foundry/module";
import { attempt, notify } from "./platform/foundry/notices";
import { openCamp, registerScreens } from "./screens/launch";
import { announceToAll, registerChanges } from "./screens/shared/changes";
import { registerSheets } from "./screens/sheet/sheet";

// Only what has to answer a hook at once is loaded here. Cards, windows and nights load when first needed.

install(RULEBOOK, async () => (await import("./features")).FEATURES);

onInit(() => {
  registerSettings(announceToAll);
  registerRegions((actor, settlement) => {
    attempt(async () =>
      (await withFeatures(import("./features/travel/corrections"))).enterSettlement(actor, settlement),
    );
  });

  const missing = missingFromSystem();
  if (missing.length > 0) {
    onReadyForGM(() => {
      notify("error", t("Notice.Unsupported", { parts: listOf(missing) }));
    });
    return;
  }

  registerRestPipeline(
    {
      openCamp,
      resume(rest) {
        attempt(async () => (await withFeatures(import("./engine/rest/resume"))).resumeRest(rest));
      },
    },
    async (rest) => (await withFeatures(import("./engine/rest/effects"))).contextForSheet(rest),
  );
  registerDawns((passed, periods) => {
    attempt(async () => (await import("./engine/rest/new-day")).recoverWithClock(passed, periods));
  });
  registerBequests();
  onOwnCombatEnded((combat) => {
    attempt(async () => (await withFeatures(import("./features/fight/end"))).afterCombat(combat));
  });
  registerChanges();
  registerSheets();
  registerScreens();
  registerCommands();
  publishApi(api);
  // Tells a GM at once if the stored house rules cannot be read.
  onReadyForGM(() => {
    attempt(ruleset);
  });
});
