// The rules that macros may rely on, as `api.rules`.
export { forecast } from "./forecast";
export { interruptionLikelihood } from "./oracle";
export { pay } from "./purse";
export { parseQuestion } from "./question";
export { DEFAULT_RULESET } from "./ruleset";
export { parseRuleset } from "./ruleset-file";
