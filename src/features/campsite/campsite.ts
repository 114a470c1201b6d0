import { overrides } from "../../engine/episode/ask";
import { correct } from "../../engine/episode/correction";
import { lastStep, type Episode, type Plan } from "../../engine/episode/episode.rules";
import type { Line, Values } from "../../engine/episode/view";
import { standingOf } from "../../engine/party/owed";
import { everyoneIn } from "../../engine/party/position";
import { closedToAll } from "../../engine/rest/obstacles";
import { ruleset } from "../../engine/ruleset/settings";
import type { Kind, Party } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { survivalOf } from "../../platform/dnd5e/survival";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { placeName } from "../place/names";
import { placeOf, stillOffered } from "../place/place";
import { placeIn } from "../place/place.rules";
import { visibleWeather } from "../place/weather";
import { innRangeOf } from "../travel/pace";
import { campsiteRules, companionRules } from "./campsite.rules";
import { tentsFor } from "./gear";
import { weatherLine } from "./oracle-stages";
import { mayHandOver, prospectOf } from "./prospect";
import { chosenSky } from "./ruling";
import { isUnderground } from "./site-conditions";
import { claimsIn } from "./unusual";

/** A night as it would be asked for. If any camper must travel on first, the party does. */
export function planNight(party: Party, input: Values): Plan<"campsite"> {
  const { leader, token } = party;
  const campers = everyoneIn(party);
  const standings = overrides(party) ? [] : campers.map(standingOf);
  const failed = standings.flatMap(({ mustMoveOn }) => mustMoveOn ?? []);
  const ruling = standings.find((standing) => standing.ruling)?.ruling;

  const chosenByGM = isGM() && (input.terrain ?? input.population) !== undefined;
  const ruledBefore = !chosenByGM && stillOffered(ruling?.place?.terrain) ? ruling?.place : undefined;
  const ruledSky = (isGM() ? chosenSky(input.weather) : undefined) ?? ruling?.sky;
  const keptWeather = ruledSky ? [] : failed.flatMap(({ weather = [] }) => weather);
  return {
    kind: "campsite",
    place: ruledBefore ?? placeOf(leader, input, party),
    ruled: chosenByGM || ruledBefore ? true : undefined,
    innRange: innRangeOf(campers),
    sky: ruledSky ?? visibleWeather(formOf(leader, token)),
    spell: input.spell ? true : undefined,
    hasTent: tentsFor(campers, party.group).sleeps > 0 || undefined,
    handedOver: (mayHandOver(leader) && Boolean(input.handOver)) || undefined,
    shortAtBest: ruleset().bestOutdoors === "short" || undefined,
    travelFirst: failed.length > 0 || undefined,
    keptWeather: keptWeather.length > 0 ? keptWeather : undefined,
  };
}

function openingLines({ request, steps }: Episode<"campsite">): Line[] {
  // Another terrain, or a GM's choice, replaces the weather that a night given up left behind.
  const searched = steps.flatMap((step) =>
    step.type === "travelOn" || step.type === "search" ? step.place.terrain : [],
  );
  const kept = lastStep(steps, "approve")?.sky
    ? undefined
    : request.keptWeather?.find(({ terrain }) => terrain === searched[0]);
  const lines: (Line | undefined | false)[] = [
    request.shortAtBest && { icon: "cloud-sun", text: t("Story.ShortAtBest") },
    request.travelFirst && { icon: "shoe-prints", text: t("Story.NoSecondTry") },
    request.spell && { icon: "wand-sparkles", text: t("Field.spell") },
    kept && !isUnderground(kept) && { ...weatherLine(kept.wet), detail: t("Story.Sky.kept") },
  ];
  return lines.flatMap((line) => line || []);
}

export const campsite: Kind<"campsite"> = {
  ...campsiteRules,
  icon: "fire",
  title: (episode) => t(isUnderground(placeIn(episode)) ? "Way.underground" : "Way.campsite"),
  subtitle: (episode) => placeName(placeIn(episode) ?? episode.request.place),
  opening: openingLines,
  unusual: claimsIn,
  announced: ({ place }) => ({ terrain: place.terrain }),
  way: {
    closed(party) {
      if (!survivalOf(formOf(party.leader, party.token))) return t("Obstacle.noSurvival");
      return overrides(party) ? undefined : closedToAll(party);
    },
    offer: (party, input) => prospectOf(party, planNight(party, input), input),
    plan: planNight,
  },
};

export const companion: Kind<"companion"> = {
  ...companionRules,
  icon: "users",
  title: ({ request }) => t(isUnderground(request.place) ? "Way.underground" : "Way.companion"),
  subtitle: ({ request: { place } }) => (place ? placeName(place) : ""),
};

export function correctMustMoveOn(character: Character, must: boolean): Promise<void> {
  const values = { mustMoveOn: must ? {} : null };
  return correct(character, { type: "set", values }, "mustMoveOn", t(must ? "Ledger.Restless" : "Story.Waived"));
}
