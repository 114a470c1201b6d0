// The script that each simulated tab runs: the whole module, plus exports for what its screens show and call.
import "../../src/main.ts";

export { correctShortRests } from "../../src/engine/episode/correction.ts";
export { currentParty } from "../../src/engine/party/company.ts";
export { owedRests, standingOf } from "../../src/engine/party/owed.ts";
export { recordOf } from "../../src/engine/record/store.ts";
export { saveRuleset } from "../../src/engine/ruleset/settings.ts";
export { closeQuest } from "../../src/features/quest/quest.ts";
export { grantSettlement } from "../../src/features/travel/corrections.ts";
export { requestTravel } from "../../src/features/travel/leg.ts";
export { renameSettlement } from "../../src/features/travel/rename.ts";
export { findCharacter } from "../../src/platform/dnd5e/characters.ts";
export { formOf } from "../../src/platform/dnd5e/forms.ts";
export { attempt } from "../../src/platform/foundry/notices.ts";
export { actInCamp, campSubject } from "../../src/screens/camp/camp-actions.ts";
export { campView, inProgress } from "../../src/screens/camp/camp-view.ts";
export { findCard } from "../../src/screens/card/card-source.ts";
export { playInView } from "../../src/screens/card/cue.ts";
export { orProblem } from "../../src/screens/shared/screen-window.ts";
export { legFrom, misnamedIn } from "../../src/screens/travel/travel-fields.ts";
export { travelView } from "../../src/screens/travel/travel-view.ts";
