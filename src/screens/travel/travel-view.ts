import type { EpisodeRef, Field, Line, Offer, Values } from "../../engine/episode/view";
import type { Character } from "../../foundry/dnd5e";
import { t } from "../../foundry/i18n";
import { ruleset } from "../../foundry/settings";
import { ledgerOf } from "../../foundry/store";
import { distance, distanceUnit, fromMiles, toMiles } from "../../foundry/units";
import { rangeText } from "../../play/notes";
import { companionsOf, paceOf, rangeOf } from "../../play/party";
import { fixedPlace, placeOf } from "../../play/place";
import { planLeg, type Leg } from "../../play/travel";
import { openNight } from "../../rules/nights";
import { PERCENTILE } from "../../rules/oracle";
import { discoveryChance, innClosedBy, knownSettlements, settlementOf } from "../../rules/travel";
import { refOf } from "../shared/history-view";
import { oddsOf } from "../shared/odds-view";
import { groupChosen, partyFields, terrainField } from "../shared/place-view";
import { orProblem } from "../shared/screen-window";

export interface TravelView {
  facts: Line[];
  /** The leg that is under way, or else the offer of the next. */
  cards: EpisodeRef[];
  featured: Offer[];
}

/** Until a distance is typed: all the way back, or as far out as keeps the inn open. */
export function legFrom(character: Character, { heading = "", terrain, party, distance }: Values): Leg {
  const { standing } = ledgerOf(character);
  const group = groupChosen(character, party);
  const { day, innLimit } = rangeOf([character, ...companionsOf(character, group)]);
  const destination = /^to:(.*)/.exec(heading)?.[1];
  const homeward = destination === settlementOf(standing, ruleset());
  const back = heading === "back";
  const usual = Math.min(back ? standing.miles : innLimit > standing.miles ? innLimit - standing.miles : day, day);
  const miles = homeward ? standing.miles : distance === undefined ? usual : toMiles(Number(distance));
  return { direction: back ? "back" : "away", destination, miles, terrain, group };
}

export function travelView(character: Character, values: Values): TravelView {
  const ledger = ledgerOf(character);
  const { miles } = ledger.standing;
  const settlement = settlementOf(ledger.standing, ruleset());
  const leg = legFrom(character, values);
  const travellers = [character, ...companionsOf(character, leg.group)];
  const night = openNight(ledger, "travel");
  const where = settlement && t(miles > 0 ? "Travel.From" : "Travel.At", { settlement, distance: distance(miles) });
  const pace = t("Travel.AtSpeed", { speed: paceOf(travellers) });
  return {
    facts: [
      { icon: "location-dot", text: where ?? t("Travel.Nowhere") },
      { icon: "route", text: `${pace}: ${rangeText(rangeOf(travellers))}` },
    ],
    cards: night ? [refOf({ character, night })] : [],
    featured: night ? [] : [legOffer(character, leg, values)],
  };
}

function legOffer(character: Character, leg: Leg, values: Values): Offer {
  const homeward = leg.destination === settlementOf(ledgerOf(character).standing, ruleset());
  // What is typed stays as it is typed, even half a number.
  const length = (homeward ? undefined : values.distance) ?? fromMiles(leg.miles);
  const preview = orProblem(() => previewOf(character, leg));
  return {
    action: "setOut",
    icon: "person-hiking",
    label: t("Action.setOut"),
    weight: "primary",
    fields: [
      headingField(character, values.heading),
      { type: "number", name: "distance", label: t(`Field.${distanceUnit()}`), value: length, locked: homeward },
      terrainField(placeOf(character, leg).terrain, Boolean(fixedPlace(character).terrain)),
      ...partyFields(character, t("Party.Pace"), values.party),
    ],
    ...("problem" in preview ? { closed: preview.problem } : preview),
  };
}

function headingField(character: Character, value: string | undefined): Field {
  const { standing } = ledgerOf(character);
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

function previewOf(character: Character, leg: Leg): Pick<Offer, "odds" | "warnings"> {
  const { direction, miles, tether, destination } = planLeg(character, leg);
  const outward = direction === "away";
  const discovery = outward && destination === undefined && discoveryChance(miles, ruleset()) / PERCENTILE;
  const settlement = outward && innClosedBy(ledgerOf(character).standing, miles, tether);
  return {
    odds: oddsOf({ encounter: ruleset().encounterChance / PERCENTILE, discovery }),
    warnings: settlement ? [t("Travel.ClosesInn", { settlement, limit: distance(tether.limit) })] : [],
  };
}
