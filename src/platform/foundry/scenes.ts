import { characterOf } from "../dnd5e/characters";
import { groupsHolding } from "../dnd5e/groups";
import { MODULE_ID, PLACE_BEHAVIOR } from "./module";

const WET_SCENES = ["rain", "rainStorm", "snow", "blizzard"];
/** Calendaria reports fog and mist as drizzle up to this intensity. */
const MIST = 0.2;

function ownTokenOf({ id }: Actor): TokenDocument | undefined {
  return game.scenes.current?.tokens.find((token) => token.actorId === id);
}

/** A character with no token of their own is where their group's is, as in a hex crawl. */
function tokenOf(actor: Actor): TokenDocument | undefined {
  const character = characterOf(actor);
  return ownTokenOf(actor) ?? (character && groupsHolding(character).map(ownTokenOf).find(Boolean));
}

export function hasOwnToken(actor: Actor): boolean {
  return ownTokenOf(actor) !== undefined;
}

/** Whether the actor is on a scene whose regions name settlements. */
export function isAmongMappedSettlements(actor: Actor): boolean {
  const regions = tokenOf(actor)?.parent?.regions.contents ?? [];
  return markingsOf(regions).some((marking) => Boolean(foundry.utils.getProperty(marking, "settlement")));
}

function markingsOf(regions: Iterable<RegionDocument>): object[] {
  const behaviors = [...regions].flatMap((region) => region.behaviors.contents);
  return behaviors.filter(({ type, disabled }) => type === PLACE_BEHAVIOR && !disabled).map(({ system }) => system);
}

export function isOnViewedScene(actor: Actor): boolean {
  return tokenOf(actor) !== undefined;
}

/** What a GM has noted where the actor's token stands, unchecked: on each of its regions, and then on the scene. */
export function markingsAt(actor: Actor): unknown[] {
  const token = tokenOf(actor);
  if (!token) return [];
  return [...markingsOf(token.regions ?? []), token.parent?.flags[MODULE_ID]];
}

/** What a GM has noted on the scene that this user views, unchecked. */
export function sceneMarking(): unknown {
  return game.scenes.current?.flags[MODULE_ID];
}

/** The weather that the table can already see. A scene without rain or snow says nothing either way. */
export function visibleWeather(actor: Actor): { source: "calendaria" | "scene"; wet: boolean } | undefined {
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
