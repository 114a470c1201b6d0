import type { Plan } from "../../engine/episode/episode.rules";
import type { EpisodeRef, Line, Offer, Values } from "../../engine/episode/view";
import { everyoneIn, partyStanding, standingIn } from "../../engine/party/position";
import { inPlayFor, isLeaderPresent } from "../../engine/party/same-request";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { encounterBar } from "../../features/encounters/encounters";
import { chanceBar } from "../../features/oracle/oracle";
import { PERCENTILE } from "../../features/oracle/oracle.rules";
import { encounterChanceIn } from "../../features/place/place.rules";
import { supplyWarnings } from "../../features/provisions/outlook";
import { legWarnings } from "../../features/travel/closing-inns";
import { marchWarnings, milesLeft } from "../../features/travel/day";
import { dayFor, legUnderWay, planLeg, type Leg } from "../../features/travel/leg";
import { heldPace, meansOf, rangeText, speedText } from "../../features/travel/pace";
import { discoveryChance } from "../../features/travel/range.rules";
import { milesBetween } from "../../features/travel/roads.rules";
import { legNotes, whereText } from "../../features/travel/travel";
import { explores, milesAfter } from "../../features/travel/travel.rules";
import { settlementOf } from "../../features/travel/whereabouts.rules";
import { vehiclesWithoutSpeed } from "../../platform/dnd5e/conveyances";
import { distance, fromMiles } from "../../platform/dnd5e/units";
import { listOf, numeral, t } from "../../platform/foundry/i18n";
import { refOf } from "../shared/history-view";
import { orProblem } from "../shared/screen-window";
import { legFields, legFrom, renameFields } from "./travel-fields";
import { wayView, type WayAhead, type WayView } from "./way-view";

export interface TravelView {
  way: WayView;
  facts: Line[];
  /** The leg that is under way, or else the offer of the next. */
  cards: EpisodeRef[];
  featured: Offer[];
  rename: Offer | undefined;
}

export function travelView(party: Party, values: Values): TravelView {
  const { leader } = party;
  const leg = legFrom(party, values);
  const own = legUnderWay(leader);
  const underWay = own ? [{ character: leader, episode: own }] : inPlayFor(party);
  // With its leader offline, the party's leg is shown above the offer to go on without it.
  const episode = own ?? underWay.find(isLeaderPresent);
  const plan = orProblem(() => planLeg(party, leg));
  const fields = episode ? [] : renameFields(party, values);
  const setOut: Offer = {
    action: "setOut",
    icon: meansOf(everyoneIn(party), leg.by).icon,
    label: t("Action.setOut"),
    weight: "primary",
    fields: legFields(party, leg, values),
    notes: leg.heading === "token" && !("problem" in plan) ? legNotes(plan) : [],
    ...("problem" in plan ? { closed: plan.problem } : previewOf(party, plan)),
  };
  return {
    way: wayView(wayAhead(party, leg, episode || "problem" in plan ? undefined : plan)),
    facts: factsOf(party, leg),
    cards: underWay.map(refOf),
    featured: episode ? [] : [setOut],
    rename:
      fields.length > 0
        ? { action: "rename", icon: "pen", label: t("Action.rename"), weight: "plain", fields }
        : undefined,
  };
}

function wayAhead(party: Party, leg: Leg, plan: Plan<"travel"> | undefined): WayAhead {
  const { heading, by } = leg;
  const standing = partyStanding(party);
  const { miles: here, closedInns, roads } = standing;
  const settlement = settlementOf(standing, ruleset());
  const means = meansOf(everyoneIn(party), by);
  const end = plan && milesAfter(plan, here);
  const aim = typeof heading === "string" || heading.settlement === settlement ? undefined : heading.settlement;
  const miles = aim && ((settlement ? milesBetween(roads, settlement, aim) : undefined) ?? end);
  return {
    settlement,
    closed: settlement !== null && closedInns.includes(settlement),
    limit: means.innLimit,
    here,
    end,
    goal: aim && miles ? { settlement: aim, miles } : undefined,
    day: heading === "away" ? dayFor(party, leg) : 0,
  };
}

function factsOf(party: Party, leg: Leg): Line[] {
  const travellers = everyoneIn(party);
  const standing = partyStanding(party);
  const means = meansOf(travellers, leg.by);
  const day = dayFor(party, leg);
  const left = numeral(fromMiles(milesLeft(party, day)));
  const speed = means.feet === undefined ? means.label : speedText(means.feet);
  const names = listOf(travellers.map(({ name }) => name));
  return [
    { icon: "location-dot", text: whereText(settlementOf(standing, ruleset()), standing.miles) },
    { icon: means.icon, text: `${speed}: ${rangeText({ ...means, day })}` },
    { icon: "sun", text: t("Travel.Today", { left, day: distance(day) }) },
    ...(means.hasPace && heldPace(party) ? [{ icon: "gauge-simple", text: t("Travel.HeldPace") }] : []),
    ...vehiclesWithoutSpeed(travellers).map((name) => ({ icon: "anchor", text: t("Travel.NoSpeed", { name }) })),
    ...(travellers.length > 1 ? [{ icon: "users", text: names }] : []),
    ...closedInnLines(party),
  ];
}

/** Each inn that is closed already, and for whom if that is not everyone. */
function closedInnLines(party: Party): Line[] {
  const travellers = everyoneIn(party).map((member) => ({ name: member.name, ...standingIn(party, member) }));
  return [...new Set(travellers.flatMap(({ closedInns }) => closedInns))].map((settlement) => {
    const names = travellers.filter(({ closedInns }) => closedInns.includes(settlement)).map(({ name }) => name);
    const reason = t("Travel.InnClosed", { settlement });
    const text = names.length < travellers.length ? t("Refusal.Obstacle", { name: listOf(names), reason }) : reason;
    return { icon: "door-closed", text, tone: "bad" };
  });
}

function previewOf(party: Party, plan: Plan<"travel">): Pick<Offer, "odds" | "warnings"> {
  const chance = discoveryChance(plan.miles, ruleset()) / PERCENTILE;
  const discovery = explores(plan) ? [chanceBar("discovery", t("Odds.discovery"), chance, "fair")] : [];
  return {
    odds: [encounterBar(encounterChanceIn(ruleset(), plan.place.terrain)), ...discovery],
    warnings: [
      ...marchWarnings(plan),
      ...legWarnings(everyoneIn(party), plan),
      ...supplyWarnings(party, { terrain: plan.place.terrain }),
    ],
  };
}
