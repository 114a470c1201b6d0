// What each simulated tab runs: the whole module, with the calls that its buttons make laid open.
import "../../src/main.ts";

export { findCharacter, formOf } from "../../src/foundry/characters.ts";
export { findGroup } from "../../src/foundry/groups.ts";
export { attempt } from "../../src/foundry/notices.ts";
export { ruleset, saveRuleset } from "../../src/foundry/settings.ts";
export { ledgerOf } from "../../src/foundry/store.ts";
export { act, actionsOffered, shareActionsOffered } from "../../src/play/actions.ts";
export { begin } from "../../src/play/advance.ts";
export { showCard } from "../../src/play/card-text.ts";
export { correct } from "../../src/play/corrections.ts";
export { entitlementTo } from "../../src/play/entitlement.ts";
export { restingOf } from "../../src/play/rest-gate.ts";
export { closeQuest, endQuest, startQuest } from "../../src/play/quest.ts";
export { requestRest } from "../../src/play/request.ts";
export { companionsIn } from "../../src/play/party.ts";
export { requestTravel } from "../../src/play/travel.ts";
export { cardView } from "../../src/screens/card/card-view.ts";
