import { awaits, campersOf, isPlaying, snapshotOf } from "../../engine/episode/snapshot";
import { verdict } from "../../engine/episode/story";
import type { Line, Values } from "../../engine/episode/view";
import type { Action, Move, EpisodeSnapshot, Stage } from "../../engine/seams";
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
import { groundAt, hasLostTerrain, isSpellAhead, placeNow, searcherOf } from "./site-conditions";
import { limitWarnings } from "./short-rest-warnings";
import { oneChanceOf, searchOdds } from "./odds";
import { ruling } from "./ruling";
import { mustTravelFirst, searchRules } from "./stages.rules";

/** The dialog closes if the night moves on without it. */
export function rollCheck(snapshot: EpisodeSnapshot, dc: number): Promise<Rolled<Check> | undefined> {
  const { character, episode } = snapshot;
  const isWanted = (): boolean => snapshotOf(character.id, episode.id)?.episode.steps.length === episode.steps.length;
  return rollSurvival(searcherOf(snapshot), dc, !snapshot.skipDialog, isWanted);
}

export function checkLine(name: "Search" | "Bivouac", icon: string, check: Check, source: Words): Line {
  const { total, d20, dc, roll = "normal" } = check;
  const bonus = signed(total - d20);
  const rolled = t(`Story.Check.${roll}`, { total, d20, bonus });
  const detail = t(`Story.${name}.Detail`, { check: rolled, dc, ...source });
  return { icon, ...verdict(name, total >= dc, true), roll: total, die: { faces: 20, bonus, against: dc }, detail };
}

async function rollSearch(snapshot: EpisodeSnapshot, { terrain: chosen }: Values = {}): Promise<Move | undefined> {
  const place = placeNow(snapshot, chosen);
  const { terrain, frozen } = groundAt(snapshot.episode, place);
  const check = await rollCheck(snapshot, terrain.dc);
  const shelter = isSpellAhead(snapshot.episode) ? "spell" : undefined;
  return check && { step: { type: "search", ...check.value, place, shelter }, rolls: [check.roll], rules: frozen };
}

function nextPlace(snapshot: EpisodeSnapshot, terrain: string | undefined): Place {
  const here = placeNow(snapshot, terrain);
  return mustTravelFirst(snapshot.episode) ? here : placeAfter(snapshot.character, here, stillOffered(terrain));
}

async function rollTravelOn(snapshot: EpisodeSnapshot, { terrain }: Values = {}): Promise<Move> {
  const place = nextPlace(snapshot, terrain);
  const { rules, frozen } = groundAt(snapshot.episode, place);
  const miles = await rollDie(rules.travelOnDie);
  const [encounter, roll] = await rollEncounter(snapshot, encounterChanceIn(rules, place.terrain));
  return {
    step: { type: "travelOn", ...encounter, miles: miles.value, place },
    rolls: [miles.roll, roll],
    rules: frozen,
  };
}

/** Names each camper whose inn the longest move could close. */
function innWarnings(snapshot: EpisodeSnapshot): string[] {
  const { request } = snapshot.episode;
  if (request.kind !== "campsite") return [];
  const { travelOnDie } = groundAt(snapshot.episode, placeNow(snapshot)).rules;
  return moveWarnings(campersOf(snapshot), request.innRange, travelOnDie);
}

export const travelOn: Action = {
  id: "travelOn",
  choice: true,
  offered: (snapshot) => awaits(snapshot, "noCampsite", "noShelter", "moveOn"),
  button(snapshot, { terrain }) {
    const next = nextPlace(snapshot, terrain);
    return {
      label: t("Action.travelOn"),
      icon: "person-hiking",
      weight: "primary",
      fields: [terrainField(next.terrain, fixedPlace(snapshot.character).terrain !== undefined)],
      warnings: innWarnings(snapshot),
      ...oneChanceOf([
        encounterBar(encounterChanceIn(groundAt(snapshot.episode, next).rules, next.terrain)),
        ...searchOdds(snapshot, next),
      ]),
    };
  },
  move: rollTravelOn,
};

export const search: Stage = {
  ...searchRules,
  appliesTo: (plan) => plan.kind === "campsite",
  ruling,
  automatic: (snapshot) =>
    awaits(snapshot, "moveOn") && mustTravelFirst(snapshot.episode) && !hasLostTerrain(snapshot.episode)
      ? rollTravelOn(snapshot)
      : undefined,
  afterStoring: (snapshot) =>
    awaits(snapshot, "search") && isPlaying(snapshot) && !hasLostTerrain(snapshot.episode)
      ? () => rollSearch(snapshot)
      : undefined,
  actions: [
    {
      id: "search",
      choice: true,
      offered: (snapshot) => awaits(snapshot, "search"),
      button(snapshot, { terrain }) {
        const place = placeNow(snapshot, terrain);
        return {
          label: t("Action.search"),
          icon: "dice-d20",
          weight: "primary",
          ...(hasLostTerrain(snapshot.episode) && {
            fields: [terrainField(place.terrain)],
            notes: [t("Place.ChooseAnother")],
          }),
          warnings: limitWarnings(snapshot),
          ...oneChanceOf(searchOdds(snapshot, place)),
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
