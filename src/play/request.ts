import { formOf } from "../foundry/characters";
import type { Character, Group } from "../foundry/dnd5e";
import { refuse } from "../foundry/notices";
import { playersMayRest, ruleset } from "../foundry/settings";
import { ledgerOf, requireOwner } from "../foundry/store";
import { survivalOf } from "../foundry/survival";
import type { Request } from "../rules/night-schema";
import { laneOf, openNight, pendingShortRest } from "../rules/nights";
import { settlementOf } from "../rules/travel";
import { longRestObstacle, roadObstacle, shortRestObstacle, type Obstacle, type RestWay } from "../rules/ways";
import { approvalFor } from "./approval";
import { showCard } from "./card-text";
import { camperOf, refuseFor } from "./obstacles";
import { companionsOf, rangeOf, restlessnessOf, tetherOf } from "./party";
import { placeOf, skyFor, type PlaceChoice } from "./place";
import { currentNight, opening, record } from "./record";
import { takeShortRest } from "./rest";
import type { Turn } from "./turn";

export interface RestChoice extends PlaceChoice {
  way: RestWay;
  group?: Group | undefined;
  /** The companions, if not the whole group. */
  companions?: Character[] | undefined;
  token?: string | undefined;
  spell?: boolean | undefined;
  /** False skips the hit dice of a short rest that needs no approval. */
  dialog?: boolean;
  /** These two are honoured for a GM only. */
  weather?: string | undefined;
  override?: boolean | undefined;
}

export function campersIn(leader: Character, choice: Omit<RestChoice, "way">): Character[] {
  // Someone who is in the middle of a night of their own is camping elsewhere.
  const companions = choice.companions ?? companionsOf(leader, choice.group);
  return [leader, ...companions.filter((companion) => !openNight(ledgerOf(companion), "rest"))];
}

/** Why a way is closed. For a party it is closed only if nobody could take it. */
export function obstacleTo(leader: Character, choice: RestChoice): Obstacle | undefined {
  const { way, token } = choice;
  const rules = ruleset();
  const ledger = ledgerOf(leader);
  const campers = campersIn(leader, choice);
  if (way === "campsite" && !survivalOf(formOf(leader, token))) return { cause: "noSurvival" };
  const road = way === "inn" ? roadObstacle(ledger.standing, rangeOf(campers).innLimit, rules) : undefined;
  if (choice.override && game.user.isGM) return road?.cause === "noSettlement" ? road : undefined;
  if (way === "short") return pendingShortRest(ledger)?.rest ? undefined : shortRestObstacle(ledger.standing, rules);
  const own = campers.map((camper) => longRestObstacle(way, camperOf(camper, token), rules));
  return road ?? (own.every(Boolean) ? own[0] : undefined);
}

/** Opens a night and posts its card. Without a night to show for it, a short rest has been dnd5e's alone. */
export async function requestRest(leader: Character, choice: RestChoice): Promise<Turn | undefined> {
  requireOwner(leader);
  refuseFor(leader, obstacleTo(leader, choice));
  if (choice.way !== "short" || !(game.user.isGM || playersMayRest())) return ask(leader, requestFor(leader, choice));
  if (Hooks.call("make-camp.preRequest", leader, { way: "short" }))
    await takeShortRest(formOf(leader, choice.token), choice.dialog ?? true);
  return undefined;
}

/** `undefined` if a hook cancelled it, or the same request got in first from a second click or tab. */
export async function ask(character: Character, request: Request): Promise<Turn | undefined> {
  const ledger = ledgerOf(character);
  if (openNight(ledger, laneOf(request.way))) refuse("NightOpen", { name: character.name });
  const summary = { way: request.way, ...("place" in request && { terrain: request.place.terrain }) };
  if (!Hooks.call("make-camp.preRequest", character, summary)) return undefined;

  const open = opening(ledger, request);
  const night = (await record(character, [open])) ? currentNight(character, open.night) : undefined;
  if (!night) return undefined;
  await showCard(character, night);
  return { character, night };
}

function requestFor(leader: Character, choice: RestChoice): Request {
  const { way, token } = choice;
  const campers = way === "short" ? [leader] : campersIn(leader, choice);
  const override = (choice.override && game.user.isGM) || undefined;
  const members = campers.slice(1).map((companion) => {
    const { rests, starts } = ledgerOf(companion).standing;
    return { id: companion.id, rests, starts };
  });
  const asked = {
    approval: approvalFor(leader),
    override,
    token,
    ...(members.length > 0 && { members, group: choice.group?.id }),
  };
  if (way === "inn") return { ...asked, way, settlement: settlementOf(ledgerOf(leader).standing, ruleset()) ?? "" };
  if (way !== "campsite") return { ...asked, way };

  const restless = override ? null : restlessnessOf(leader);
  return {
    ...asked,
    way,
    place: placeOf(leader, choice),
    tether: tetherOf(leader, campers),
    sky: skyFor(formOf(leader, token), choice.weather),
    spell: choice.spell || undefined,
    ...(restless && { travelFirst: true, keptWeather: restless.weather }),
  };
}
