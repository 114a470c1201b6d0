// What each simulated tab runs: the whole module, with the calls that its buttons make laid open.
import "../../src/main.ts";
import { RULEBOOK } from "../../src/features/index.ts";

export { act, actionsOffered, press } from "../../src/engine/episode/actions.ts";
export { begin } from "../../src/engine/episode/advance.ts";
export { beastsAlong } from "../../src/engine/party/beasts.ts";
export { showCard } from "../../src/engine/episode/card-text.ts";
export { correctShortRests } from "../../src/engine/episode/correction.ts";
export { markReviewed } from "../../src/engine/episode/history.ts";
export { owedTo, standingOf } from "../../src/engine/party/owed.ts";
export { companionsIn, look } from "../../src/engine/episode/seen.ts";
export { beastActions, companionActions } from "../../src/engine/party/row-actions.ts";
export { catchUpOrRefuse, shareFor } from "../../src/engine/party/catch-up.ts";
export { recordOf } from "../../src/engine/record/store.ts";
export { requestRest } from "../../src/engine/rest/ways.ts";
export { saveRuleset } from "../../src/engine/ruleset/settings.ts";
export { partyOf } from "../../src/engine/party/leaders.ts";
export { closeQuest, endQuest, startQuest } from "../../src/features/quest/quest.ts";
export { grantSettlement } from "../../src/features/travel/corrections.ts";
export { requestTravel } from "../../src/features/travel/leg.ts";
export { askNext, nextOffers } from "../../src/features/journey/next.ts";
export { renameSettlement } from "../../src/features/travel/rename.ts";
export { findCharacter } from "../../src/platform/dnd5e/characters.ts";
export { formOf } from "../../src/platform/dnd5e/forms.ts";
export { findGroup } from "../../src/platform/dnd5e/groups.ts";
export { attempt } from "../../src/platform/foundry/notices.ts";
export { findCard } from "../../src/screens/card/card-source.ts";
export { cardView } from "../../src/screens/card/card-view.ts";

export const FEATURE_ACTIONS = RULEBOOK.stages.flatMap(({ actions = [] }) => actions.map(({ id }) => id));
