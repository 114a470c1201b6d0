import { withFeatures } from "../engine/installed";
import { DEFAULT_RULESET, forecast, interruptionLikelihood, parseQuestion, parseRuleset, pay } from "../rules";
import type { calls } from "./api-calls";

type Calls = typeof calls;
type Call = (...parameters: never[]) => unknown;

function onDemand(name: keyof Calls): Call {
  return async (...parameters) => {
    const call: Call = (await withFeatures(import("./api-calls"))).calls[name];
    return call(...parameters);
  };
}

/** `game.modules.get("make-camp").api`, as docs/api.md describes it. */
export const api: Record<keyof Calls, Call> & { rules: typeof import("../rules") } = {
  rules: { DEFAULT_RULESET, forecast, interruptionLikelihood, parseQuestion, parseRuleset, pay },
  open: onDemand("open"),
  rest: onDemand("rest"),
  travel: onDemand("travel"),
  ask: onDemand("ask"),
  ledger: onDemand("ledger"),
  startQuest: onDemand("startQuest"),
  endQuest: onDemand("endQuest"),
  catchUp: onDemand("catchUp"),
  recap: onDemand("recap"),
  ruleset: onDemand("ruleset"),
};
