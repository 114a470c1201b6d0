import * as v from "valibot";
import { MAX_NAME_LENGTH } from "../../engine/ruleset/ruleset.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Point } from "../../platform/foundry/geometry.rules";
import { key, t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { regionsAt, viewedMap } from "../../platform/foundry/overland";
import { registerRegionBehavior } from "../../platform/foundry/region-behavior";
import { allRegions, behaviorValues, tokenOf, viewedScene } from "../../platform/foundry/scenes";
import { populationOptions, terrainOptions } from "./names";
import { POPULATIONS } from "./place.rules";

// A GM marks a scene with flags, and a part of it with a region behavior.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SourceConfig {
    RegionBehavior: { "make-camp.place": object };
  }
}

declare module "../../platform/foundry/flags" {
  interface SceneFlags {
    terrain?: string;
    population?: string;
    safe?: boolean;
  }
}

const PLACE_BEHAVIOR = "make-camp.place";
const namesSettlement = v.object({ settlement: v.pipe(v.string(), v.nonEmpty()) });

type Listener = (actor: Actor, settlement: string) => void;

const listeners: Listener[] = [];

/** Called on the client that moved a token into a region that names a settlement. On an overland map, a leg arrives instead. */
export function onSettlementEntered(listener: Listener): void {
  listeners.push(listener);
}

export function registerRegions(): void {
  registerRegionBehavior({
    type: PLACE_BEHAVIOR,
    icon: "fire",
    labels: key("Region"),
    fields: {
      terrain: { select: () => ({ options: terrainOptions(), blank: t("Map.Unset") }) },
      population: { select: () => ({ options: populationOptions(POPULATIONS), blank: t("Map.Unset") }) },
      settlement: {},
      safe: { checkbox: true },
    },
    onMoveIn(actor, values) {
      if (!rulesetOrDefault().travel || viewedMap() || !v.is(namesSettlement, values)) return;
      for (const listener of listeners) listener(actor, values.settlement.slice(0, MAX_NAME_LENGTH));
    },
  });
}

/** What a GM has marked where a token stands, or at a point of its scene, not validated: on each region, and then on the scene. */
export function markingsAt(token: TokenDocument | undefined, point?: Point): unknown[] {
  if (!token) return [];
  const regions = point ? regionsAt(token, point) : (token.regions ?? []);
  return [...behaviorValues(regions, PLACE_BEHAVIOR), token.parent?.flags[MODULE_ID]];
}

export function settlementAt(token: TokenDocument, point: Point): string | undefined {
  return markingsAt(token, point).find((marking) => v.is(namesSettlement, marking))?.settlement;
}

/** What a GM has marked on the scene that this user views, not validated. */
export function sceneMarking(): unknown {
  return viewedScene()?.flags[MODULE_ID];
}

/** Whether the actor is on a scene whose regions name settlements. */
export function isAmongMappedSettlements(actor: Actor): boolean {
  const regions = tokenOf(actor)?.parent?.regions.contents ?? [];
  return behaviorValues(regions, PLACE_BEHAVIOR).some((values) => v.is(namesSettlement, values));
}

/** The settlements that any scene's regions name, as they were typed. */
export function mappedSettlements(): string[] {
  return behaviorValues(allRegions(), PLACE_BEHAVIOR).flatMap((values) =>
    v.is(namesSettlement, values) ? values.settlement : [],
  );
}
