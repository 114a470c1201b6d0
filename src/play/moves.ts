import { formOf } from "../foundry/characters";
import { rollDie } from "../foundry/dice";
import { findGroup } from "../foundry/groups";
import { refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { rollSurvival } from "../foundry/survival";
import { drawFor } from "../foundry/tables";
import { progressOf } from "../rules/night";
import { likelihoodAsked, skyOver } from "../rules/night-odds";
import type { Place, Secret, Step } from "../rules/night-schema";
import { PERCENTILE } from "../rules/oracle";
import { findTerrain, termsIn, type Terms, type Terrain } from "../rules/ruleset";
import { discoveryChance } from "../rules/travel";
import { campersOf, tentsFor } from "./party";
import { placeAfter } from "./place";
import { secrecyIn, turnOf, type Turn } from "./turn";

// Turns what a night needs into a step, by rolling for it. Nothing here is stored or shown.

export interface Move {
  step: Step;
  rolls?: Roll[];
  /** The terms that it was rolled under, for the night to keep. */
  terms?: Terms;
}

interface Ground {
  place: Place;
  terrain: Terrain;
  terms: Terms;
}

function groundOf({ night }: Turn, place = progressOf(night).place): Ground {
  const id = place?.terrain ?? "";
  const terms = termsIn(id, ruleset(), night.terms);
  const terrain = findTerrain(terms, id);
  return place && terrain ? { place, terrain, terms } : refuse("UnknownTerrain", { terrain: id });
}

/** The dialog closes if the night moves on without it. */
async function checkSurvival({ character, night, skipDialog }: Turn, dc: number): ReturnType<typeof rollSurvival> {
  const movedOn = new AbortController();
  const listener = Hooks.on("updateActor", () => {
    if (turnOf(character.id, night.id)?.night.steps.length !== night.steps.length) movedOn.abort();
  });
  try {
    return await rollSurvival(formOf(character, night.request.token), dc, !skipDialog, movedOn.signal);
  } finally {
    Hooks.off("updateActor", listener);
  }
}

export async function search(turn: Turn): Promise<Move | undefined> {
  const { character, night } = turn;
  const { place, terrain, terms } = groundOf(turn);
  const check = await checkSurvival(turn, terrain.dc);
  if (!check) return undefined;
  const tents = tentsFor(campersOf(character, night), findGroup(night.request.group));
  const shelter = progressOf(night).spell ? "spell" : tents.enough ? "tent" : undefined;
  return { step: { type: "search", ...check.value, place, shelter }, rolls: [check.roll], terms };
}

export async function bivouac(turn: Turn): Promise<Move | undefined> {
  const { terrain, terms } = groundOf(turn);
  const check = await checkSurvival(turn, terrain.dc + terms.bivouacPenalty);
  return check && { step: { type: "bivouac", ...check.value }, rolls: [check.roll] };
}

/** `terrain` is the player's choice for the next site. */
export async function travelOn(turn: Turn, terrain?: string): Promise<Move> {
  const { place: here, travelFirst } = progressOf(turn.night);
  const { place, terms } = groundOf(turn, here && !travelFirst ? placeAfter(turn.character, here, terrain) : here);
  const miles = await rollDie(terms.travelOnDie);
  const { rolls, ...encounter } = await percentile(terms.encounterChance, secrecyIn(turn));
  return { step: { type: "travelOn", ...encounter, miles: miles.value, place }, rolls: [miles.roll, ...rolls], terms };
}

/** The next step, if it is one that nobody has to choose. */
export async function automaticMove(turn: Turn): Promise<Move | undefined> {
  const { character, night } = turn;
  const progress = progressOf(night);
  const { need, toDraw, travelFirst } = progress;
  if (need === "moveOn" && travelFirst) return travelOn(turn);
  if (need === "weather" || need === "interruption" || need === "fullRest") return oracleMove(turn, need);
  if (need === "draw" && toDraw) {
    const { drawn, roll } = await drawFor(toDraw, groundOf(turn).terrain, campersOf(character, night));
    return { step: { type: "draw", table: toDraw, ...drawn }, rolls: roll ? [roll] : [] };
  }
  if ((need === "encounter" || need === "discovery") && night.request.way === "travel") {
    const chance = need === "encounter" ? ruleset().encounterChance : discoveryChance(night.request.miles, ruleset());
    const { rolls, ...rolled } = await percentile(chance, secrecyIn(turn));
    return { step: { type: need, ...rolled }, rolls };
  }
  return undefined;
}

async function oracleMove(turn: Turn, type: "weather" | "interruption" | "fullRest"): Promise<Move | undefined> {
  const progress = progressOf(turn.night);
  const { terrain, terms } = groundOf(turn);
  const sky = type === "weather" && skyOver(terrain.id, progress.sky, terms);
  if (sky) return { step: { type: "sky", ...sky } };
  const likelihood = likelihoodAsked(progress, terms);
  if (!likelihood) return undefined;
  // The interruption's likelihood would give a hidden search's margin away.
  const secret = (type === "interruption" ? progress.site?.search.secret : undefined) ?? secrecyIn(turn);
  const { rolls, ...rolled } = await percentile(terms.chances[likelihood], secret);
  return { step: { type, ...rolled, likelihood }, rolls };
}

async function percentile(
  chance: number,
  secret: Secret | undefined,
): Promise<{ die: number; chance: number; secret: Secret | undefined; rolls: Roll[] }> {
  const { value, roll } = await rollDie(PERCENTILE);
  return { die: value, chance, secret, rolls: [roll] };
}
