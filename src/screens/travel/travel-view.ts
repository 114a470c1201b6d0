import { everyoneIn } from "../../engine/episode/ask";
import { standingOf } from "../../engine/episode/owed";
import type { EpisodeRef, Field, Line, Offer, Values } from "../../engine/episode/view";
import { rulebook } from "../../engine/installed";
import { openEpisode } from "../../engine/record/record.rules";
import { recordOf } from "../../engine/record/store";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { encounterBar } from "../../features/encounters/encounters";
import { chanceBar } from "../../features/oracle/oracle";
import { PERCENTILE } from "../../features/oracle/oracle.rules";
import { partyOf } from "../../features/party/party";
import { fixedPlace, placeOf, terrainField } from "../../features/place/place";
import { planLeg, type Leg } from "../../features/travel/leg";
import { rangeOf, rangeText, speedOf } from "../../features/travel/pace";
import { discoveryChance, travelRules } from "../../features/travel/travel.rules";
import { innClosedBy, knownSettlements, settlementOf } from "../../features/travel/whereabouts.rules";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { distance, distanceUnit, fromMiles, toMiles } from "../../platform/units";
import { refOf } from "../shared/history-view";
import { groupChosen, partyFields } from "../shared/party-view";
import { orProblem } from "../shared/screen-window";

export interface TravelView {
  facts: Line[];
  /** The leg that is under way, or else the offer of the next. */
  cards: EpisodeRef[];
  featured: Offer[];
}

export function travellersOf(character: Character, values: Values): Party {
  return partyOf(character, groupChosen(character, values.party));
}

/** Until a distance is typed: all the way back, or as far out as keeps the inn open. */
export function legFrom(party: Party, { heading = "", terrain, distance }: Values): Leg {
  const standing = standingOf(party.leader);
  const { day, innLimit } = rangeOf(everyoneIn(party));
  const destination = /^to:(.*)/.exec(heading)?.[1];
  const homeward = destination === settlementOf(standing, ruleset());
  const back = heading === "back";
  const usual = Math.min(back ? standing.miles : innLimit > standing.miles ? innLimit - standing.miles : day, day);
  const miles = homeward ? standing.miles : distance === undefined ? usual : toMiles(Number(distance));
  return { direction: back ? "back" : "away", destination, miles, terrain };
}

export function travelView(character: Character, values: Values): TravelView {
  const party = travellersOf(character, values);
  const standing = standingOf(character);
  const { miles } = standing;
  const settlement = settlementOf(standing, ruleset());
  const leg = legFrom(party, values);
  const travellers = everyoneIn(party);
  const episode = openEpisode(rulebook(), recordOf(character), travelRules.lane);
  const where = settlement && t(miles > 0 ? "Travel.From" : "Travel.At", { settlement, distance: distance(miles) });
  const pace = t("Travel.AtSpeed", { speed: speedOf(travellers) });
  return {
    facts: [
      { icon: "location-dot", text: where ?? t("Travel.Nowhere") },
      { icon: "route", text: `${pace}: ${rangeText(rangeOf(travellers))}` },
    ],
    cards: episode ? [refOf({ character, episode })] : [],
    featured: episode ? [] : [legOffer(party, leg, values)],
  };
}

function legOffer(party: Party, leg: Leg, values: Values): Offer {
  const character = party.leader;
  const homeward = leg.destination === settlementOf(standingOf(character), ruleset());
  // What is typed stays as it is typed, even half a number.
  const length = (homeward ? undefined : values.distance) ?? fromMiles(leg.miles);
  const preview = orProblem(() => previewOf(party, leg));
  return {
    action: "setOut",
    icon: "person-hiking",
    label: t("Action.setOut"),
    weight: "primary",
    fields: [
      headingField(character, values.heading),
      { type: "number", name: "distance", label: t(`Field.${distanceUnit()}`), value: length, locked: homeward },
      terrainField(placeOf(character, { terrain: leg.terrain }).terrain, Boolean(fixedPlace(character).terrain)),
      ...partyFields(character, t("Party.With"), values.party),
    ],
    ...("problem" in preview ? { closed: preview.problem } : preview),
  };
}

function headingField(character: Character, value: string | undefined): Field {
  const standing = standingOf(character);
  const here = settlementOf(standing, ruleset());
  const away = standing.miles > 0;
  const options = [
    { value: "away", label: t(here ? "Travel.Away" : "Travel.Onward") },
    ...(away ? [{ value: "back", label: t("Travel.Back") }] : []),
    ...knownSettlements(standing, ruleset())
      .filter((settlement) => away || settlement !== here)
      .map((settlement) => ({ value: `to:${settlement}`, label: t("Travel.Arrive", { settlement }) })),
  ];
  return { type: "select", name: "heading", label: t("Field.heading"), value, options };
}

function previewOf(party: Party, leg: Leg): Pick<Offer, "odds" | "warnings"> {
  const { direction, miles, innRange, destination } = planLeg(party, leg);
  const outward = direction === "away";
  const discovery = chanceBar("discovery", t("Odds.discovery"), discoveryChance(miles, ruleset()) / PERCENTILE, "fair");
  const settlement = outward && innClosedBy(standingOf(party.leader), miles, innRange);
  return {
    odds: [encounterBar(ruleset().encounterChance), ...(outward && destination === undefined ? [discovery] : [])],
    warnings: settlement ? [t("Travel.ClosesInn", { settlement, limit: distance(innRange.limit) })] : [],
  };
}
