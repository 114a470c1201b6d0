import type { Field, Values } from "../../engine/episode/view";
import type { EpisodeSnapshot, Stage } from "../../engine/seams";
import { t } from "../../platform/foundry/i18n";
import { placeName } from "../place/names";
import { placeAt, populationCalled, populationField, stillOffered, terrainField } from "../place/place";
import type { Place } from "../place/place.rules";
import type { Sky } from "./campsite.rules";
import { groundAt, hasLostTerrain, placeNow, skyNow, skyOver } from "./site-conditions";
import { isWetIn, mustTravelFirst } from "./stages.rules";

// What a GM can correct in the click that approves a night outdoors.

export function chosenSky(weather: string | undefined): Sky | undefined {
  return weather ? { source: "gm", wet: weather === "wet" } : undefined;
}

/** `blank` names what leaving it alone means. */
export function weatherField(value: string | undefined, blank: string): Field {
  const chosen = (["dry", "wet"] as const).map((weather) => ({ value: weather, label: t(`Weather.${weather}`) }));
  const options = [{ value: "", label: blank }, ...chosen];
  return { type: "select", name: "weather", label: t("Field.weather"), value: value ?? "", options };
}

function chosenPlace(snapshot: EpisodeSnapshot, { terrain, population }: Values): Place {
  const now = placeNow(snapshot);
  return placeAt(stillOffered(terrain) ?? now.terrain, population ? populationCalled(population) : now.population);
}

export const ruling: NonNullable<Stage["ruling"]> = {
  show(snapshot, input) {
    const place = chosenPlace(snapshot, input);
    const wet =
      isWetIn(snapshot.episode, place.terrain) ?? skyOver(groundAt(snapshot.episode, place), skyNow(snapshot))?.wet;
    const asItIs = wet === undefined ? t("Weather.oracle") : t(wet ? "Weather.seenWet" : "Weather.seenDry");
    const waive: Field = { type: "checkbox", name: "waive", label: t("Field.waive"), value: Boolean(input.waive) };
    const fields = [
      terrainField(place.terrain),
      populationField(place.population),
      weatherField(input.weather, asItIs),
    ];
    return {
      fields: mustTravelFirst(snapshot.episode) ? [...fields, waive] : fields,
      notes: hasLostTerrain(snapshot.episode) ? [t("Place.ChooseAnother")] : [],
    };
  },
  read(snapshot, input) {
    const [now, place] = [placeNow(snapshot), chosenPlace(snapshot, input)];
    const corrected =
      place.terrain !== now.terrain || place.population !== now.population || hasLostTerrain(snapshot.episode);
    return {
      place: corrected ? place : undefined,
      sky: chosenSky(input.weather),
      waive: input.waive ? true : undefined,
    };
  },
  describe: ({ place, waive }) =>
    [place && placeName(place), waive ? t("Story.Waived") : undefined].flatMap((text) => text ?? []),
};
