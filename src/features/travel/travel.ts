import { approvalFor } from "../../engine/episode/approval";
import { isKind, type Plan } from "../../engine/episode/episode.rules";
import { awaits, rulesOf, secrecyIn } from "../../engine/episode/snapshot";
import { verdict } from "../../engine/episode/story";
import { HOUR } from "../../engine/episode/time.rules";
import { standingOf } from "../../engine/party/owed";
import { ruleset } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import type { Kind, Move, EpisodeSnapshot, Stage } from "../../engine/seams";
import { distance } from "../../platform/dnd5e/units";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { serverTime } from "../../platform/foundry/time";
import { carryOn, encounterWorking, rollEncounter, terrainAround } from "../encounters/encounters";
import { rollInWords, rollPercentile, shownPercentile } from "../oracle/oracle";
import { isYes } from "../oracle/oracle.rules";
import { terrainNameAt } from "../place/names";
import { encounterChanceIn } from "../place/place.rules";
import { loadSaveLinks, marchLines } from "./day";
import { meansText } from "./pace";
import { discoveryChance } from "./range.rules";
import { wayTo } from "./roads.rules";
import { settlementNamed } from "./settlements.rules";
import { dangerRules, reachedBy, roadRules, travelRules } from "./travel.rules";

export function whereText(settlement: string | null, miles: number): string {
  if (settlement === null) return t("Travel.Nowhere");
  return t(miles > 0 ? "Travel.From" : "Travel.At", { settlement, distance: distance(miles) });
}

/** A leg in a few words: how far, which way, through what and by what. */
export function legText(leg: Plan<"travel">): string {
  const { miles, place, direction, destination, toward } = leg;
  const settlement = destination ?? toward ?? "";
  if (miles === 0) return settlement;
  const heading = destination ? "to" : toward ? "toward" : direction;
  const words = { distance: distance(miles), terrain: terrainNameAt(place), settlement };
  return [t(`Card.Leg.${heading}`, words), ...meansText(leg)].join(" · ");
}

/** What an offer says of its leg. */
export function legNotes(leg: Plan<"travel">): string[] {
  const miles = leg.spot?.ahead?.miles;
  return [legText(leg), ...(miles ? [t("Travel.StillAhead", { distance: distance(miles) })] : [])];
}

export const travel: Kind<"travel"> = {
  ...travelRules,
  icon: "person-hiking",
  title: () => t("Way.travel"),
  subtitle: ({ request }) => legText(request),
  opening: ({ request }) => marchLines(request),
  status(episode) {
    if (episode.progress.outcome !== "done") return undefined;
    const settlement = reachedBy(episode);
    if (settlement !== undefined) return t("Outcome.arrived", { settlement });
    const { miles } = episode.request;
    return miles > 0 ? t("Outcome.travelled", { distance: distance(miles) }) : t("Outcome.notTravel");
  },
  giveUp: ({ progress }) => t(progress.need === "name" ? "Action.passBy" : "Action.stopHere"),
  announced: ({ place }) => ({ terrain: place.terrain }),
  lasts: ({ hours = 0 }) => Math.round(hours * HOUR),
};

async function rollForTheRoad(snapshot: EpisodeSnapshot): Promise<Move | undefined> {
  const { episode } = snapshot;
  if (episode.progress.need === "encounter") {
    const [rolled, roll] = await rollEncounter(
      snapshot,
      encounterChanceIn(rulesOf(episode), terrainAround(snapshot).id),
    );
    return { step: { type: "encounter", ...rolled }, rolls: [roll] };
  }
  if (episode.progress.need !== "discovery" || !isKind(episode, "travel")) return undefined;
  const [rolled, roll] = await rollPercentile(
    discoveryChance(episode.request.miles, rulesOf(episode)),
    secrecyIn(snapshot),
  );
  return { step: { type: "discovery", ...rolled }, rolls: [roll] };
}

const isLeg = (plan: Plan): boolean => plan.kind === "travel" && plan.miles > 0;

export const danger: Stage = { ...dangerRules, appliesTo: isLeg, actions: carryOn.actions ?? [] };

export const road: Stage = {
  ...roadRules,
  appliesTo: isLeg,
  automatic: rollForTheRoad,
  actions: [
    {
      id: "setOut",
      fallback: true,
      offered: (snapshot) => awaits(snapshot, "encounter", "discovery"),
      button: () => ({ label: t("Action.setOut"), icon: "person-hiking", weight: "primary" }),
      move: rollForTheRoad,
    },
    {
      id: "name",
      offered: (snapshot) => awaits(snapshot, "name"),
      button: (_snapshot, { settlement }) => ({
        label: t("Action.name"),
        icon: "signs-post",
        weight: "primary",
        fields: [{ type: "text", name: "settlement", label: t("Field.settlementName"), value: settlement }],
      }),
      move({ character }, { settlement: typed = "" }) {
        const standing = standingOf(character);
        const settlement = settlementNamed(tidyName(typed), standing, ruleset()) || refuse("NoName");
        const away = wayTo(settlement, standing, ruleset())?.miles;
        if (away) refuse("KnownElsewhere", { settlement, distance: distance(away) });
        return { step: { type: "name", settlement, approval: approvalFor(character, "travel"), at: serverTime() } };
      },
    },
  ],
  load: (_step, { request }) => (request.kind === "travel" ? loadSaveLinks(request) : undefined),
  lines(step) {
    switch (step.type) {
      case "encounter":
        return [{ icon: "person-hiking", ...verdict("Encounter", isYes(step), false), ...encounterWorking(step) }];
      case "discovery": {
        const { text } = verdict("Discovery", isYes(step), true);
        const detail = t("Story.DiscoveryRoll", rollInWords(step));
        return [
          { icon: "house-chimney", text, tone: isYes(step) ? "good" : undefined, ...shownPercentile(step), detail },
        ];
      }
      case "name":
        return [{ icon: "signs-post", text: t("Story.Named", { settlement: step.settlement }) }];
      default:
        return [];
    }
  },
};
