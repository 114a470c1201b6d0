import { awaits, campersOf } from "../../engine/episode/snapshot";
import type { Line } from "../../engine/episode/view";
import type { Move, EpisodeSnapshot, Stage } from "../../engine/seams";
import { signed, t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { isYes } from "../oracle/oracle.rules";
import { terrainNameAt } from "../place/names";
import { canCastShelter } from "./gear";
import { groundAt, hasTentRoom, placeNow } from "./site-conditions";
import { limitWarnings } from "./short-rest-warnings";
import { oneChanceOf, stayingOdds } from "./odds";
import { checkLine, rollCheck, travelOn } from "./search";
import { isWetIn, shelterRules, siteIn } from "./stages.rules";

function needsBivouac(snapshot: EpisodeSnapshot): boolean {
  const site = siteIn(snapshot.episode.steps);
  return (
    site !== undefined &&
    isWetIn(snapshot.episode, site.search.place.terrain) === true &&
    !site.shelter &&
    !hasTentRoom(snapshot)
  );
}

/** With no shelter spell to choose instead, staying and building are one decision. */
function onlyBivouac(snapshot: EpisodeSnapshot): boolean {
  return needsBivouac(snapshot) && !campersOf(snapshot).some(canCastShelter);
}

async function rollBivouac(snapshot: EpisodeSnapshot): Promise<Move | undefined> {
  const { terrain, rules } = groundAt(snapshot.episode, placeNow(snapshot));
  const check = await rollCheck(snapshot, terrain.dc + rules.bivouacPenalty);
  return check && { step: { type: "bivouac", ...check.value }, rolls: [check.roll] };
}

function shelterLine(shelter: "tent" | "spell"): Line {
  return { icon: shelter === "tent" ? "tent" : "wand-sparkles", text: t(`Story.Shelter.${shelter}`), tone: "good" };
}

const PITCHED: Move = { step: { type: "tent" } };

export const shelter: Stage = {
  ...shelterRules,
  appliesTo: (plan) => plan.kind === "campsite",
  automatic: (snapshot) => (awaits(snapshot, "noShelter") && hasTentRoom(snapshot) ? PITCHED : undefined),
  actions: [
    {
      id: "stay",
      choice: true,
      offered: (snapshot) => awaits(snapshot, "noCampsite"),
      button: (snapshot) => ({
        label: t(onlyBivouac(snapshot) ? "Action.stayInBivouac" : "Action.stay"),
        icon: onlyBivouac(snapshot) ? "hammer" : "bed",
        weight: "primary",
        notes: needsBivouac(snapshot) && !onlyBivouac(snapshot) ? [t("Card.BivouacNext")] : [],
        warnings: limitWarnings(snapshot),
        ...oneChanceOf(stayingOdds(snapshot, needsBivouac(snapshot))),
      }),
      leadsTo: (snapshot) => (onlyBivouac(snapshot) ? "bivouac" : undefined),
      move: () => ({ step: { type: "stay" } }),
    },
    {
      id: "bivouac",
      choice: true,
      offered: (snapshot) => awaits(snapshot, "noShelter"),
      // A tent that has been handed over meanwhile takes the bivouac's place.
      button: (snapshot) => ({
        ...(needsBivouac(snapshot)
          ? { label: t("Action.bivouac"), icon: "hammer" }
          : { label: t("Action.tent"), icon: "tent" }),
        weight: "primary",
        warnings: limitWarnings(snapshot),
        ...oneChanceOf(stayingOdds(snapshot, needsBivouac(snapshot))),
      }),
      move: (snapshot) => (needsBivouac(snapshot) ? rollBivouac(snapshot) : PITCHED),
    },
    {
      id: "spell",
      choice: true,
      offered: (snapshot) => awaits(snapshot, "noShelter") && (isGM() || campersOf(snapshot).some(canCastShelter)),
      button: (snapshot) => ({
        label: t("Action.spell"),
        icon: "wand-sparkles",
        weight: "plain",
        ...oneChanceOf(stayingOdds(snapshot, false)),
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
