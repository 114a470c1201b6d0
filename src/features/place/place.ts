import * as v from "valibot";
import { alone } from "../../engine/episode/ask";
import type { Episode } from "../../engine/episode/episode.rules";
import type { Field, Values } from "../../engine/episode/view";
import { standingOf } from "../../engine/party/owed";
import { partyStanding } from "../../engine/party/position";
import { readableRecordOf } from "../../engine/record/store";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { viewedMap } from "../../platform/foundry/overland";
import { tokenOf } from "../../platform/foundry/scenes";
import { isGM } from "../../platform/foundry/users";
import { populationOptions, terrainOptions } from "./names";
import { findTerrain, POPULATIONS, type Place, type Population, type Terrain } from "./place.rules";
import { markingsAt, sceneMarking } from "./regions";
import { terrainCalled } from "./typed-terrain";

const marking = v.object({
  terrain: v.fallback(v.string(), ""),
  population: v.fallback(v.optional(v.picklist(POPULATIONS)), undefined),
});

const safeMarking = v.object({ safe: v.literal(true) });

/** Each of the two comes from the first marking that has it. */
export function placeFrom(markings: unknown[]): Partial<Place> {
  const marks = markings.flatMap((mark) => (v.is(marking, mark) ? v.parse(marking, mark) : []));
  const terrain = marks.find((mark) => findTerrain(ruleset(), mark.terrain))?.terrain;
  const population = marks.find((mark) => mark.population)?.population;
  return { ...(terrain && { terrain }), ...(population && { population }) };
}

/** A character who is still on the way to their token is where their last leg ended. */
function markingsOf(character: Character): unknown[] {
  const spot = readableRecordOf(character) && standingOf(character).spot;
  const ahead = spot?.ahead && viewedMap()?.tokens.get(spot.token);
  return ahead ? markingsAt(ahead, spot.at) : markingsAt(tokenOf(formOf(character)));
}

/** What a GM has marked where the character's token stands. */
export function markedPlace(character: Character): Partial<Place> {
  return placeFrom(markingsOf(character));
}

/** Whether a GM has marked the scene, or a region that the character's token is in, as safe to rest in. */
export function isInSafePlace(character: Character): boolean {
  return markingsOf(character).some((mark) => v.is(safeMarking, mark));
}

export function viewedPlace(): Partial<Place> {
  return placeFrom([sceneMarking()]);
}

/** What the map has settled, and this user may not change. */
export function fixedPlace(character: Character): Partial<Place> {
  return isGM() ? {} : markedPlace(character);
}

function openPopulations(): Population[] {
  return POPULATIONS.filter((population) => isGM() || population !== "deserted");
}

export function populationCalled(words: string): Population {
  const population = openPopulations().find((open) => open === words.trim().toLowerCase());
  return population ?? refuse("UnknownPopulation", { population: words });
}

/** `terrain` is an id or a name. `marked` is the terrain that the map has there, if any. */
export function placeAt(terrain: string, population: Population, marked?: string): Place {
  const { id, name } = terrainCalled(terrain, ruleset());
  return { terrain: id, population, name, ...(id === marked && { mapped: true }) };
}

/** Where a character is: the map's word, then the user's choice, then the last place. A GM's choice comes first. */
export function placeOf(character: Character, choice: Values = {}, party: Party = alone(character)): Place {
  const rules = ruleset();
  const fixed = fixedPlace(character);
  const marked = markedPlace(character);
  const last = readableRecordOf(character) && partyStanding(party).lastPlace;
  const remembered = findTerrain(rules, last?.terrain ?? "") ?? rules.terrains[0];
  return placeAt(
    fixed.terrain ?? choice.terrain ?? marked.terrain ?? remembered?.id ?? "",
    fixed.population ??
      (choice.population === undefined ? undefined : populationCalled(choice.population)) ??
      marked.population ??
      openPopulations().find((population) => population === last?.population) ??
      "wild",
    marked.terrain,
  );
}

/** Where travelling on leads. Unless the map says otherwise, only a new terrain stops being deserted. */
export function placeAfter(character: Character, here: Place, terrain: string | undefined): Place {
  const marked = markedPlace(character);
  const chosen = fixedPlace(character).terrain ?? terrain ?? marked.terrain ?? here.terrain;
  if (chosen === here.terrain) return { ...here, population: marked.population ?? here.population };
  const population = marked.population ?? (here.population === "deserted" ? "wild" : here.population);
  return placeAt(chosen, population, marked.terrain);
}

/** A terrain as an episode has frozen it, or else as the world has it. */
export function terrainIn({ rules }: Episode, id: string): Terrain | undefined {
  return findTerrain(rules ?? {}, id) ?? findTerrain(ruleset(), id);
}

/** A GM may have removed a terrain since it was chosen in a field. */
export function stillOffered(terrain: string | undefined): string | undefined {
  return findTerrain(ruleset(), terrain ?? "")?.id;
}

type Select = Extract<Field, { type: "select" }>;

export function terrainField(value: string | undefined, locked = false): Select {
  return { type: "select", name: "terrain", label: t("Field.terrain"), value, options: terrainOptions(), locked };
}

export function populationField(value: string | undefined, locked = false): Select {
  const options = populationOptions(locked ? POPULATIONS.filter((id) => id === value) : openPopulations());
  return { type: "select", name: "population", label: t("Field.population"), value, options, locked };
}
