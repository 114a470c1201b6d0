import { formOf } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { markedPlace, visibleSky } from "../foundry/map";
import { terrainCalled } from "../foundry/names";
import { refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { readableLedgerOf } from "../foundry/store";
import type { Place, Sky } from "../rules/night-schema";
import { findTerrain, POPULATIONS, type Population } from "../rules/ruleset";

export interface PlaceChoice {
  terrain?: string | undefined;
  population?: string | undefined;
}

/** What the map has settled, and this user may not change. */
export function fixedPlace(character: Character): Partial<Place> {
  return game.user.isGM ? {} : markedPlace(formOf(character), ruleset());
}

export function openPopulations(): Population[] {
  return POPULATIONS.filter((population) => game.user.isGM || population !== "deserted");
}

export function populationCalled(words: string): Population {
  const population = openPopulations().find((open) => open === words.trim().toLowerCase());
  return population ?? refuse("UnknownPopulation", { population: words });
}

/** Where a character is: the map's word, then the user's choice, then the last place. A GM's choice comes first. */
export function placeOf(character: Character | undefined, choice: PlaceChoice = {}): Place {
  const rules = ruleset();
  const fixed = character && fixedPlace(character);
  const marked = character && markedPlace(formOf(character), rules);
  const last = character && readableLedgerOf(character)?.standing.lastPlace;
  const remembered = findTerrain(rules, last?.terrain ?? "") ?? rules.terrains[0];
  return {
    terrain: terrainCalled(fixed?.terrain ?? choice.terrain ?? marked?.terrain ?? remembered?.id ?? "", rules).id,
    population:
      fixed?.population ??
      (choice.population === undefined ? undefined : populationCalled(choice.population)) ??
      marked?.population ??
      openPopulations().find((population) => population === last?.population) ??
      "wild",
  };
}

/** A GM's choice of "wet" or "dry", or else the weather that the table can see. */
export function skyFor(actor: Character, weather: string | undefined): Sky | undefined {
  return weather && game.user.isGM ? { source: "gm", wet: weather === "wet" } : visibleSky(actor);
}

/** Where travelling on leads. Unless the map says otherwise, only a new terrain stops being deserted. */
export function placeAfter(character: Character, here: Place, terrain: string | undefined): Place {
  const marked = markedPlace(formOf(character), ruleset());
  const chosen = fixedPlace(character).terrain ?? terrain ?? marked.terrain ?? here.terrain;
  if (chosen === here.terrain) return { ...here, population: marked.population ?? here.population };
  const population = marked.population ?? (here.population === "deserted" ? "wild" : here.population);
  return { terrain: terrainCalled(chosen, ruleset()).id, population };
}
