// Everything that is not needed at start-up, as one download. Split further, it compresses worse.
export { enterSettlement } from "../play/corrections";
export { calls } from "./api-calls";
export { showCamp } from "./camp-window";
export { announce } from "./changes";
export { runCommand } from "./commands";
export { showLedger } from "./ledger-window";
export { drawMessage } from "./messages";
export { showHouseRules } from "./rules-window";
export { addPlaceFields } from "./scene-config";
export { loadTemplates } from "./templates";
