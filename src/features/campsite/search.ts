import { awaits, campersOf, isPlaying, look } from "../../engine/episode/seen";
import { verdict } from "../../engine/episode/story";
import type { Line, Values } from "../../engine/episode/view";
import type { Action, Move, Seen, Stage } from "../../engine/seams";
import type { Check } from "../../platform/dnd5e/check.rules";
import { rollSurvival } from "../../platform/dnd5e/survival";
import { distance } from "../../platform/dnd5e/units";
import { rollDie, type Rolled } from "../../platform/foundry/dice";
import { signed, t, type Words } from "../../platform/foundry/i18n";
import { encounterBar, encounterWorking, rollEncounter } from "../encounters/encounters";
import { terrainNameAt } from "../place/names";
import { fixedPlace, placeAfter, stillOffered, terrainField } from "../place/place";
import { encounterChanceIn, type Place } from "../place/place.rules";
import { moveWarnings } from "../travel/closing-inns";
import { groundAt, hasLostTerrain, isSpellAhead, placeNow, searcherOf } from "./ground";
import { limitWarnings } from "./limit";
import { oneChanceOf, searchOdds } from "./odds";
import { ruling } from "./ruling";
import { mustTravelFirst, searchRules } from "./stages.rules";

/** The dialog closes if the night moves on without it. */
export function rollCheck(seen: Seen, dc: number): Promise<Rolled<Check> | undefined> {
  const { character, episode } = seen;
  const isWanted = (): boolean => look(character.id, episode.id)?.episode.steps.length === episode.steps.length;
  return rollSurvival(searcherOf(seen), dc, !seen.skipDialog, isWanted);
}

export function checkLine(name: "Search" | "Bivouac", icon: string, check: Check, source: Words): Line {
  const { total, d20, dc, roll = "normal" } = check;
  const bonus = signed(total - d20);
  const rolled = t(`Story.Check.${roll}`, { total, d20, bonus });
  const detail = t(`Story.${name}.Detail`, { check: rolled, dc, ...source });
  return { icon, ...verdict(name, total >= dc, true), roll: total, die: { faces: 20, bonus, against: dc }, detail };
}

async function rollSearch(seen: Seen, { terrain: chosen }: Values = {}): Promise<Move | undefined> {
  const place = placeNow(seen, chosen);
  const { terrain, frozen } = groundAt(seen.episode, place);
  const check = await rollCheck(seen, terrain.dc);
  const shelter = isSpellAhead(seen.episode) ? "spell" : undefined;
  return check && { step: { type: "search", ...check.value, place, shelter }, rolls: [check.roll], rules: frozen };
}

function nextPlace(seen: Seen, terrain: string | undefined): Place {
  const here = placeNow(seen, terrain);
  return mustTravelFirst(seen.episode) ? here : placeAfter(seen.character, here, stillOffered(terrain));
}

async function rollTravelOn(seen: Seen, { terrain }: Values = {}): Promise<Move> {
  const place = nextPlace(seen, terrain);
  const { rules, frozen } = groundAt(seen.episode, place);
  const miles = await rollDie(rules.travelOnDie);
  const [encounter, roll] = await rollEncounter(seen, encounterChanceIn(rules, place.terrain));
  return {
    step: { type: "travelOn", ...encounter, miles: miles.value, place },
    rolls: [miles.roll, roll],
    rules: frozen,
  };
}

/** Names each camper whose inn the longest move could close. */
function innWarnings(seen: Seen): string[] {
  const { request } = seen.episode;
  if (request.kind !== "campsite") return [];
  const { travelOnDie } = groundAt(seen.episode, placeNow(seen)).rules;
  return moveWarnings(campersOf(seen), request.innRange, travelOnDie);
}

export const travelOn: Action = {
  id: "travelOn",
  choice: true,
  offered: (seen) => awaits(seen, "noCampsite", "noShelter", "moveOn"),
  button(seen, { terrain }) {
    const next = nextPlace(seen, terrain);
    return {
      label: t("Action.travelOn"),
      icon: "person-hiking",
      weight: "primary",
      fields: [terrainField(next.terrain, fixedPlace(seen.character).terrain !== undefined)],
      warnings: innWarnings(seen),
      ...oneChanceOf([
        encounterBar(encounterChanceIn(groundAt(seen.episode, next).rules, next.terrain)),
        ...searchOdds(seen, next),
      ]),
    };
  },
  move: rollTravelOn,
};

export const search: Stage = {
  ...searchRules,
  appliesTo: (plan) => plan.kind === "campsite",
  ruling,
  automatic: (seen) =>
    awaits(seen, "moveOn") && mustTravelFirst(seen.episode) && !hasLostTerrain(seen.episode)
      ? rollTravelOn(seen)
      : undefined,
  afterStoring: (seen) =>
    awaits(seen, "search") && isPlaying(seen) && !hasLostTerrain(seen.episode) ? () => rollSearch(seen) : undefined,
  actions: [
    {
      id: "search",
      choice: true,
      offered: (seen) => awaits(seen, "search"),
      button(seen, { terrain }) {
        const place = placeNow(seen, terrain);
        return {
          label: t("Action.search"),
          icon: "dice-d20",
          weight: "primary",
          ...(hasLostTerrain(seen.episode) && {
            fields: [terrainField(place.terrain)],
            notes: [t("Place.ChooseAnother")],
          }),
          warnings: limitWarnings(seen),
          ...oneChanceOf(searchOdds(seen, place)),
        };
      },
      move: rollSearch,
    },
  ],
  lines(step) {
    switch (step.type) {
      case "search": {
        const source = { terrain: terrainNameAt(step.place), margin: signed(step.total - step.dc) };
        return [checkLine("Search", "magnifying-glass", step, source)];
      }
      case "travelOn": {
        const text = t("Story.TravelOn", { distance: distance(step.miles), terrain: terrainNameAt(step.place) });
        return [{ icon: "person-hiking", text, ...encounterWorking(step) }];
      }
      default:
        return [];
    }
  },
};
