import { approvalFor } from "../../engine/episode/approval";
import { isKind } from "../../engine/episode/episode.rules";
import { standingOf } from "../../engine/episode/owed";
import { awaits, rulesOf, secrecyIn } from "../../engine/episode/seen";
import { verdict } from "../../engine/episode/story";
import { HOUR } from "../../engine/episode/time.rules";
import { tidyName } from "../../engine/ruleset/names";
import { ruleset } from "../../engine/ruleset/settings";
import type { Kind, Move, Seen, Stage } from "../../engine/seams";
import { t } from "../../platform/i18n";
import { refuse } from "../../platform/notices";
import { serverTime } from "../../platform/time";
import { distance } from "../../platform/units";
import { encounterWorking, rollEncounter } from "../encounters/encounters";
import { rollInWords, rollPercentile } from "../oracle/oracle";
import { isYes } from "../oracle/oracle.rules";
import { terrainNameAt } from "../place/names";
import { discoveryChance, reachedBy } from "./travel.rules";
import { settlementNamed } from "./whereabouts.rules";

export const travel: Kind<"travel"> = {
  id: "travel",
  icon: "person-hiking",
  title: () => t("Way.travel"),
  subtitle({ request: { miles, place, direction, destination: settlement } }) {
    const words = { distance: distance(miles), terrain: terrainNameAt(place) };
    return settlement === undefined ? t(`Card.Leg.${direction}`, words) : t("Card.Leg.to", { ...words, settlement });
  },
  status(episode) {
    if (episode.progress.outcome !== "done") return undefined;
    const settlement = reachedBy(episode);
    return settlement === undefined ? t("Outcome.travelled") : t("Outcome.arrived", { settlement });
  },
  giveUp: () => t("Action.passBy"),
  announced: ({ place }) => ({ terrain: place.terrain }),
  lasts: ({ hours = 0 }) => Math.round(hours * HOUR),
};

async function rollForTheRoad(seen: Seen): Promise<Move | undefined> {
  const { episode } = seen;
  if (episode.progress.need === "encounter") {
    const [rolled, roll] = await rollEncounter(seen);
    return { step: { type: "encounter", ...rolled }, rolls: [roll] };
  }
  if (episode.progress.need !== "discovery" || !isKind(episode, "travel")) return undefined;
  const [rolled, roll] = await rollPercentile(
    discoveryChance(episode.request.miles, rulesOf(episode)),
    secrecyIn(seen),
  );
  return { step: { type: "discovery", ...rolled }, rolls: [roll] };
}

export const road: Stage = {
  id: "road",
  appliesTo: (plan) => plan.kind === "travel",
  automatic: rollForTheRoad,
  actions: [
    {
      id: "setOut",
      fallback: true,
      offered: (seen) => awaits(seen, "encounter", "discovery"),
      button: () => ({ label: t("Action.setOut"), icon: "person-hiking", weight: "primary" }),
      move: rollForTheRoad,
    },
    {
      id: "name",
      offered: (seen) => awaits(seen, "name"),
      button: (_seen, { settlement }) => ({
        label: t("Action.name"),
        icon: "signs-post",
        weight: "primary",
        fields: [{ type: "text", name: "settlement", label: t("Field.settlementName"), value: settlement }],
      }),
      move({ character }, { settlement: typed = "" }) {
        const settlement = settlementNamed(tidyName(typed), standingOf(character), ruleset()) || refuse("NoName");
        return { step: { type: "name", settlement, approval: approvalFor(character, "travel"), at: serverTime() } };
      },
    },
  ],
  lines(step) {
    switch (step.type) {
      case "encounter":
        return [{ icon: "person-hiking", ...verdict("Encounter", isYes(step), false), ...encounterWorking(step) }];
      case "discovery": {
        const { text } = verdict("Discovery", isYes(step), true);
        const detail = t("Story.DiscoveryRoll", rollInWords(step));
        return [{ icon: "house-chimney", text, tone: isYes(step) ? "good" : undefined, roll: step.die, detail }];
      }
      case "name":
        return [{ icon: "signs-post", text: t("Story.Named", { settlement: step.settlement }) }];
      default:
        return [];
    }
  },
};
