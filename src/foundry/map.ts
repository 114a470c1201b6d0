import * as v from "valibot";
import type { Place, Sky } from "../rules/night-schema";
import { findTerrain, POPULATIONS, type Ruleset } from "../rules/ruleset";
import type { Character } from "./dnd5e";
import { MODULE_ID, PLACE_BEHAVIOR } from "./module";

const WET_SCENES = ["rain", "rainStorm", "snow", "blizzard"];
/** Calendaria reports fog and mist as drizzle up to this intensity. */
const MIST = 0.2;

const marking = v.object({
  terrain: v.fallback(v.string(), ""),
  population: v.fallback(v.optional(v.picklist(POPULATIONS)), undefined),
});

function tokenOf(actor: Character): TokenDocument | undefined {
  return game.scenes.current?.tokens.find((token) => token.actorId === actor.id);
}

/** What a GM has marked where the actor's token stands: each of the two from a region, or else from the scene. */
export function markedPlace(actor: Character, ruleset: Ruleset): Partial<Place> {
  const token = tokenOf(actor);
  if (!token) return {};
  const behaviors = [...(token.regions ?? [])].flatMap((region) => region.behaviors.contents);
  const inRegions = behaviors
    .filter(({ type, disabled }) => type === PLACE_BEHAVIOR && !disabled)
    .map(({ system }) => system);
  const marks = [...inRegions, token.parent?.flags[MODULE_ID]].flatMap((mark) => {
    const parsed = v.safeParse(marking, mark);
    return parsed.success ? [parsed.output] : [];
  });
  const terrain = marks.find((mark) => findTerrain(ruleset, mark.terrain))?.terrain;
  const population = marks.find((mark) => mark.population)?.population;
  return { ...(terrain && { terrain }), ...(population && { population }) };
}

/** The weather that the table can already see. A scene without rain or snow says nothing either way. */
export function visibleSky(actor: Character): Sky | undefined {
  const scene = tokenOf(actor)?.parent;
  const precipitation = calendariaPrecipitation(scene?.flags.calendaria?.climateZoneOverride);
  if (precipitation !== undefined) return { source: "calendaria", wet: precipitation };
  return WET_SCENES.includes(scene?.weather ?? "") ? { source: "scene", wet: true } : undefined;
}

function calendariaPrecipitation(zone: string | undefined): boolean | undefined {
  if (typeof CALENDARIA === "undefined" || zone === "none") return undefined;
  const weather = CALENDARIA.api?.getCurrentWeather(zone || undefined);
  if (!weather) return undefined;
  const { type, intensity = 1 } = weather.precipitation ?? {};
  return Boolean(type) && (type !== "drizzle" || intensity > MIST);
}
