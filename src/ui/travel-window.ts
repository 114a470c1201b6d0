import { formOf } from "../foundry/characters";
import type { Character, Group } from "../foundry/dnd5e";
import { groupsOf } from "../foundry/groups";
import { t } from "../foundry/i18n";
import { ruleset } from "../foundry/settings";
import { ledgerOf, requireOwner } from "../foundry/store";
import { distance, distanceUnit, fromMiles, toMiles } from "../foundry/units";
import { once } from "../play/once";
import { begin } from "../play/advance";
import { rangeText } from "../play/notes";
import { companionsOf, rangeOf, paceOf } from "../play/party";
import { fixedPlace, placeOf } from "../play/place";
import { planLeg, requestTravel, type Leg } from "../play/travel";
import { openNight } from "../rules/nights";
import { PERCENTILE } from "../rules/oracle";
import { discoveryChance, innClosedBy, knownSettlements, settlementOf } from "../rules/travel";
import type { Values } from "./controls";
import { barsOf } from "./odds";
import { groupChosen, placeOptions } from "./options";
import { orProblem, showWindow } from "./window";

export async function showTravel(character: Character, group?: Group): Promise<void> {
  requireOwner(character);
  // Refuses now, not in an empty window, if the record or the rules cannot be read.
  legFrom(character, {});
  await showWindow(`travel-${character.id}`, ({ values, close }) => {
    values.party = group?.id;
    return {
      title: t("Travel.Title", { name: character.name }),
      icon: "person-hiking",
      position: { width: 380 },
      parts: { leg: "travel", preview: "travel-preview" },
      actors: () => [character, formOf(character)],
      view: () => orProblem(() => travelView(character, values)),
      buttons: {
        setOut: () =>
          once(character.id, async () => {
            const turn = await requestTravel(character, legFrom(character, values));
            await close();
            await begin(turn);
          }),
      },
    };
  });
}

/** Until a distance is typed: all the way back, or as far out as keeps the inn open. */
function legFrom(character: Character, { heading = "", terrain, party, distance }: Values): Leg {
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

function travelView(character: Character, values: Values): object {
  const ledger = ledgerOf(character);
  const { standing } = ledger;
  const leg = legFrom(character, values);
  const travellers = [character, ...companionsOf(character, leg.group)];
  return {
    ...placeOptions(),
    character,
    leg,
    night: openNight(ledger, "travel"),
    settlement: settlementOf(standing, ruleset()),
    known: knownSettlements(standing, ruleset()),
    away: standing.miles > 0 && distance(standing.miles),
    speed: paceOf(travellers),
    range: rangeText(rangeOf(travellers)),
    unit: distanceUnit(),
    length: fromMiles(leg.miles),
    place: placeOf(character, leg),
    fixed: fixedPlace(character),
    groups: groupsOf(character),
    ...orProblem(() => previewOf(character, leg)),
  };
}

function previewOf(character: Character, leg: Leg): object {
  const { direction, miles, tether, destination } = planLeg(character, leg);
  const { standing } = ledgerOf(character);
  const outward = direction === "away";
  const discovery = outward && destination === undefined && discoveryChance(miles, ruleset()) / PERCENTILE;
  return {
    bars: barsOf({ encounter: ruleset().encounterChance / PERCENTILE, discovery }),
    closesInn: outward && innClosedBy(standing, miles, tether) && distance(tether.limit),
  };
}
