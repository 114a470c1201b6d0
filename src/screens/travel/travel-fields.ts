import type { Field, Option, Values } from "../../engine/episode/view";
import { everyoneIn, partyStanding } from "../../engine/party/position";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { fixedPlace, markedPlace, placeOf, stillOffered, terrainField } from "../../features/place/place";
import { leadsSomewhere, settlementsKnownTo, wayAlong, type Heading, type Leg } from "../../features/travel/leg";
import { heldPace, meansOf, meansOpenTo } from "../../features/travel/pace";
import { renamable } from "../../features/travel/rename";
import { legForRestOfDay } from "../../features/travel/usual-leg";
import { PACES, settlementOf } from "../../features/travel/whereabouts.rules";
import { distance, distanceUnit, fromMiles, toMiles } from "../../platform/dnd5e/units";
import { t } from "../../platform/foundry/i18n";
import { partyFields } from "../shared/party-view";

// Travel's fields, and the leg that their values stand for.

export function legFrom(party: Party, values: Values): Leg {
  return legForRestOfDay(party, {
    heading: headingsOpenTo(party).find((heading) => keyOf(heading) === values.heading),
    miles: values.distance === undefined ? undefined : toMiles(Number(values.distance)),
    by: values.by,
    pace: PACES.find((pace) => pace === values.pace),
    terrain: stillOffered(values.terrain),
  });
}

export function legFields(party: Party, leg: Leg, values: Values): Field[] {
  const { leader, group } = party;
  const travellers = everyoneIn(party);
  const headings = headingsOpenTo(party).map((heading) => headingOption(party, heading));
  const means = meansOpenTo(travellers).map(({ id, label }) => ({ value: id, label }));
  const paces = PACES.map((value) => ({ value, label: t(`Travel.Pace.${value}`) }));
  const { hasPace } = meansOf(travellers, leg.by);
  const held = heldPace(party);
  const terrain = terrainField(
    placeOf(leader, { terrain: leg.terrain }, party).terrain,
    Boolean(fixedPlace(leader).terrain),
  );
  return [
    select("heading", keyOf(leg.heading), headings),
    // What is typed stays as it is typed, even half a number.
    {
      type: "number",
      name: "distance",
      label: t(`Field.${distanceUnit()}`),
      value: values.distance ?? fromMiles(leg.miles),
    },
    ...(leg.heading === "token" && markedPlace(leader).terrain ? [] : [terrain]),
    ...(means.length > 1 ? [select("by", leg.by, means)] : []),
    { ...select("pace", hasPace ? (held ?? leg.pace) : "normal", paces), locked: !hasPace || held !== undefined },
    ...partyFields(leader, t("Party.With"), group?.id),
  ];
}

/** The settlement whose name is being corrected: by default, the one last visited. */
export function misnamedIn(party: Party, { misnamed }: Values): string | undefined {
  const names = renamable(party);
  return (
    [misnamed, partyStanding(party).settlement].flatMap((name) => names.find((each) => each === name) ?? [])[0] ??
    names[0]
  );
}

export function renameFields(party: Party, values: Values): Field[] {
  const misnamed = misnamedIn(party, values);
  if (misnamed === undefined) return [];
  const options = renamable(party).map((name) => ({ value: name, label: name }));
  return [
    { type: "select", name: "misnamed", label: t("Field.settlement"), value: misnamed, options },
    { type: "text", name: "newName", label: t("Field.newName"), value: values.newName ?? misnamed },
  ];
}

function select(name: "heading" | "by" | "pace", value: string | undefined, options: Option[]): Field {
  return { type: "select", name, label: t(`Field.${name}`), value, options };
}

function headingsOpenTo(party: Party): Heading[] {
  const all: Heading[] = ["token", "away", "back", ...settlementsKnownTo(party).map((settlement) => ({ settlement }))];
  return all.filter((heading) => leadsSomewhere(party, heading));
}

function keyOf(heading: Heading): string {
  return typeof heading === "string" ? heading : `to:${heading.settlement}`;
}

function headingOption(party: Party, heading: Heading): Option {
  const value = keyOf(heading);
  if (heading === "back") return { value, label: t("Travel.Back") };
  if (heading === "away") {
    return { value, label: t(settlementOf(partyStanding(party), ruleset()) ? "Travel.Away" : "Travel.Onward") };
  }
  const way = wayAlong(party, heading);
  const label = heading === "token" ? t("Travel.ToToken") : t("Travel.Arrive", heading);
  return { value, label: way ? `${label} · ${distance(way.miles)}` : label };
}
