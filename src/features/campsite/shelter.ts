import { awaits, campersOf } from "../../engine/episode/seen";
import type { Line } from "../../engine/episode/view";
import type { Move, Seen, Stage } from "../../engine/seams";
import { signed, t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { isYes } from "../oracle/oracle.rules";
import { terrainNameAt } from "../place/names";
import { canCastShelter } from "./gear";
import { groundAt, hasTentRoom, placeNow } from "./ground";
import { limitWarnings } from "./limit";
import { oneChanceOf, stayingOdds } from "./odds";
import { checkLine, rollCheck, travelOn } from "./search";
import { isWetIn, shelterRules, siteIn } from "./stages.rules";

function needsBivouac(seen: Seen): boolean {
  const site = siteIn(seen.episode.steps);
  return (
    site !== undefined &&
    isWetIn(seen.episode, site.search.place.terrain) === true &&
    !site.shelter &&
    !hasTentRoom(seen)
  );
}

/** With no shelter spell to choose instead, staying and building are one decision. */
function onlyBivouac(seen: Seen): boolean {
  return needsBivouac(seen) && !campersOf(seen).some(canCastShelter);
}

async function rollBivouac(seen: Seen): Promise<Move | undefined> {
  const { terrain, rules } = groundAt(seen.episode, placeNow(seen));
  const check = await rollCheck(seen, terrain.dc + rules.bivouacPenalty);
  return check && { step: { type: "bivouac", ...check.value }, rolls: [check.roll] };
}

function shelterLine(shelter: "tent" | "spell"): Line {
  return { icon: shelter === "tent" ? "tent" : "wand-sparkles", text: t(`Story.Shelter.${shelter}`), tone: "good" };
}

const PITCHED: Move = { step: { type: "tent" } };

export const shelter: Stage = {
  ...shelterRules,
  appliesTo: (plan) => plan.kind === "campsite",
  automatic: (seen) => (awaits(seen, "noShelter") && hasTentRoom(seen) ? PITCHED : undefined),
  actions: [
    {
      id: "stay",
      choice: true,
      offered: (seen) => awaits(seen, "noCampsite"),
      button: (seen) => ({
        label: t(onlyBivouac(seen) ? "Action.stayInBivouac" : "Action.stay"),
        icon: onlyBivouac(seen) ? "hammer" : "bed",
        weight: "primary",
        notes: needsBivouac(seen) && !onlyBivouac(seen) ? [t("Card.BivouacNext")] : [],
        warnings: limitWarnings(seen),
        ...oneChanceOf(stayingOdds(seen, needsBivouac(seen))),
      }),
      leadsTo: (seen) => (onlyBivouac(seen) ? "bivouac" : undefined),
      move: () => ({ step: { type: "stay" } }),
    },
    {
      id: "bivouac",
      choice: true,
      offered: (seen) => awaits(seen, "noShelter"),
      // A tent that has been handed over meanwhile takes the bivouac's place.
      button: (seen) => ({
        ...(needsBivouac(seen)
          ? { label: t("Action.bivouac"), icon: "hammer" }
          : { label: t("Action.tent"), icon: "tent" }),
        weight: "primary",
        warnings: limitWarnings(seen),
        ...oneChanceOf(stayingOdds(seen, needsBivouac(seen))),
      }),
      move: (seen) => (needsBivouac(seen) ? rollBivouac(seen) : PITCHED),
    },
    {
      id: "spell",
      choice: true,
      offered: (seen) => awaits(seen, "noShelter") && (isGM() || campersOf(seen).some(canCastShelter)),
      button: (seen) => ({
        label: t("Action.spell"),
        icon: "wand-sparkles",
        weight: "plain",
        ...oneChanceOf(stayingOdds(seen, false)),
      }),
      move: () => ({ step: { type: "spell" } }),
    },
    travelOn,
  ],
  lines(step, before) {
    const search = siteIn(before)?.search;
    switch (step.type) {
      case "stay":
        return [{ icon: "bed", text: t("Story.Stay") }];
      case "tent":
      case "spell":
        return [shelterLine(step.type)];
      case "weather":
      case "sky":
        return search?.shelter && (step.type === "sky" ? step.wet : isYes(step)) ? [shelterLine(search.shelter)] : [];
      case "bivouac": {
        const base = search?.dc ?? step.dc;
        const terrain = search ? terrainNameAt(search.place) : "";
        return [checkLine("Bivouac", "hammer", step, { terrain, base, penalty: signed(step.dc - base) })];
      }
      default:
        return [];
    }
  },
};
