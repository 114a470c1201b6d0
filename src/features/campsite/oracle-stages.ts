import { awaits, secrecyIn } from "../../engine/episode/snapshot";
import { verdict } from "../../engine/episode/story";
import type { Line } from "../../engine/episode/view";
import type { EpisodeSnapshot, Stage } from "../../engine/seams";
import type { Secret } from "../../platform/foundry/dice.rules";
import { signed, t } from "../../platform/foundry/i18n";
import { rollPercentile, workingOf } from "../oracle/oracle";
import { isYes, type OracleAnswer } from "../oracle/oracle.rules";
import { groundAt, isUnderground, placeNow, skyNow, skyOver, type Ground } from "./site-conditions";
import { likelihoodAsked } from "./questions.rules";
import { disturbanceRules, siteIn, sleepRules, weatherRules } from "./stages.rules";

// The three questions that a night outdoors puts to the oracle. Nobody has to click for any of them.

function groundOf(snapshot: EpisodeSnapshot): Ground {
  return groundAt(snapshot.episode, placeNow(snapshot));
}

async function consult(snapshot: EpisodeSnapshot, secret?: Secret): Promise<[OracleAnswer, Roll]> {
  const { rules } = groundOf(snapshot);
  const likelihood = likelihoodAsked(snapshot.episode, rules);
  if (!likelihood) throw new Error("The night has no question for the oracle");
  const [rolled, roll] = await rollPercentile(rules.chances[likelihood], secret ?? secrecyIn(snapshot));
  return [{ ...rolled, likelihood }, roll];
}

/** The question comes first, or "no" under "The night is dry" would read as a contradiction. */
function asked(question: "weather" | "interruption" | "fullRest", answer: OracleAnswer): ReturnType<typeof workingOf> {
  const working = workingOf(answer);
  return { ...working, detail: `${t(`Story.Asked.${question}`)} ${working.detail}` };
}

export function weatherLine(wet: boolean): Line {
  return { ...verdict("Weather", wet, false), icon: wet ? "cloud-rain" : "star" };
}

const appliesTo: Stage["appliesTo"] = (plan) => plan.kind === "campsite";

export const weather: Stage = {
  ...weatherRules,
  appliesTo,
  async automatic(snapshot) {
    if (!awaits(snapshot, "weather")) return undefined;
    const sky = skyOver(groundOf(snapshot), skyNow(snapshot));
    if (sky) return { step: { type: "sky", ...sky } };
    const [answer, roll] = await consult(snapshot);
    return { step: { type: "weather", ...answer }, rolls: [roll] };
  },
  lines(step, before) {
    if (step.type !== "sky" && step.type !== "weather") return [];
    const wet = step.type === "sky" ? step.wet : isYes(step);
    if (!wet && isUnderground(siteIn(before)?.search.place)) return [];
    const source = step.type === "sky" ? { detail: t(`Story.Sky.${step.source}`) } : asked("weather", step);
    return [{ ...weatherLine(wet), ...source }];
  },
};

export const disturbance: Stage = {
  ...disturbanceRules,
  appliesTo,
  async automatic(snapshot) {
    const site = siteIn(snapshot.episode.steps);
    if (!site || !awaits(snapshot, "interruption")) return undefined;
    // The likelihood would give a hidden search's margin away.
    const [answer, roll] = await consult(snapshot, site.search.secret);
    return { step: { type: "interruption", ...answer, calls: isYes(answer) ? "wakes" : undefined }, rolls: [roll] };
  },
  lines(step, before) {
    if (step.type !== "interruption") return [];
    const { detail, ...rolled } = asked("interruption", step);
    const site = siteIn(before);
    const population = site && t(`Population.${site.search.place.population}`);
    const source = population ? t("Story.InterruptionSource", { margin: signed(site.margin), population }) : "";
    const icon = isYes(step) ? "eye" : "moon";
    return [{ icon, ...verdict("Interruption", isYes(step), false), ...rolled, detail: `${detail} ${source}` }];
  },
};

export const sleep: Stage = {
  ...sleepRules,
  appliesTo,
  async automatic(snapshot) {
    if (!awaits(snapshot, "fullRest")) return undefined;
    const [answer, roll] = await consult(snapshot);
    return { step: { type: "fullRest", ...answer }, rolls: [roll] };
  },
  lines: (step) =>
    step.type === "fullRest"
      ? [{ icon: "bed", ...verdict("FullRest", isYes(step), true), ...asked("fullRest", step) }]
      : [],
};
