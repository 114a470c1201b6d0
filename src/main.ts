import "../styles/base.css";
import "../styles/card.css";
import "../styles/head.css";
import "../styles/story.css";
import "../styles/controls.css";
import "../styles/party.css";
import "../styles/sheet.css";
import "../styles/travel.css";
import "../styles/windows.css";
import "../styles/forms.css";
import "../styles/ledger.css";
import { api } from "./api/api";
import { registerCommands } from "./api/chat";
import { registerAutoClock } from "./engine/episode/auto-clock";
import { install } from "./engine/installed";
import { registerDeletedLeaders } from "./engine/party/deleted-leaders";
import { registerTrust } from "./engine/party/leaving";
import { registerRestsAtOnce } from "./engine/party/rest-together";
import { registerClockRecovery } from "./engine/rest/new-day";
import { registerRestPipeline } from "./engine/rest/pipeline";
import { registerSettings, ruleset } from "./engine/ruleset/settings";
import { FEATURES } from "./features";
import { missingFromSystem } from "./platform/dnd5e/documents";
import { watchCaches } from "./platform/foundry/cache";
import { listOf, t } from "./platform/foundry/i18n";
import { onInit, onReadyForGM, publishApi } from "./platform/foundry/module";
import { attempt, notify } from "./platform/foundry/notices";
import { openCamp } from "./screens/camp/camp-window";
import { registerScreens } from "./screens/launch";
import { announceToAll } from "./screens/shared/changes";

install(FEATURES);

onInit(() => {
  watchCaches();
  registerSettings(announceToAll);
  // Before the check of dnd5e, since a scene's regions are invalid without the data models that features register.
  for (const feature of FEATURES) feature.init?.();

  const missing = missingFromSystem();
  if (missing.length > 0) {
    onReadyForGM(() => {
      notify("error", t("Notice.Unsupported", { parts: listOf(missing) }));
    });
    return;
  }

  registerRestPipeline(openCamp);
  registerClockRecovery();
  registerAutoClock();
  registerDeletedLeaders();
  registerTrust();
  registerRestsAtOnce();
  registerScreens();
  registerCommands();
  publishApi(api);
  // Tells a GM at once if the stored house rules cannot be read.
  onReadyForGM(() => {
    attempt(ruleset);
  });
});
