// What tells a region's behaviours that a token has come or gone. [types: common/constants, REGION_EVENTS]
import type { Data } from "../common/data.ts";
import { strict } from "../common/strict.ts";
import type { Client } from "./client.ts";
import type { Region, RegionBehavior } from "./documents/region.ts";
import type { Scene, Token } from "./documents/scene.ts";
import type { RegionBehaviorType } from "./region-behaviors.ts";

export const REGION_EVENTS = strict("CONST.REGION_EVENTS", {
  TOKEN_ENTER: "tokenEnter",
  TOKEN_EXIT: "tokenExit",
  TOKEN_MOVE_IN: "tokenMoveIn",
  TOKEN_MOVE_OUT: "tokenMoveOut",
});

const MOVEMENT_FIELDS = ["x", "y", "elevation", "width", "height"];

/** Sends the events on every client. A move has no path here: only where it ends counts. [unverified; the stricter reading] */
export function watchRegions({ hooks, game }: Client): void {
  const inside = new WeakMap<Token, Set<Region>>();
  for (const scene of game.scenes) {
    if (scene.regions.size > 0) for (const token of scene.tokens) inside.set(token, token.regions);
  }

  function send(behaviors: RegionBehavior[], name: string, token: Token, userId: string, moved = false): void {
    const data = { token, movement: moved ? strict("a token's movement", {}) : null };
    for (const { system, region } of behaviors) {
      const event = { name, data, region, user: game.users.get(userId) };
      (system.constructor as typeof RegionBehaviorType).events[name]?.call(system, event);
    }
  }

  function place(token: Token, now: Set<Region>, userId: string, moved = false): void {
    const before = inside.get(token) ?? new Set();
    inside.set(token, now);
    const [left, entered] = [behaviorsOnlyIn(before, now), behaviorsOnlyIn(now, before)];
    send(left, "tokenExit", token, userId, moved);
    if (moved) send(left, "tokenMoveOut", token, userId, moved);
    send(entered, "tokenEnter", token, userId, moved);
    if (moved) send(entered, "tokenMoveIn", token, userId, moved);
  }

  function reshape(region: Region, userId: string): void {
    for (const token of (region.parent as Scene).tokens) place(token, token.regions, userId);
  }

  function toggle(behavior: RegionBehavior, name: string, userId: string): void {
    const { region } = behavior;
    for (const token of (region.parent as Scene).tokens) {
      if (inside.get(token)?.has(region)) send([behavior], name, token, userId);
    }
  }

  hooks.on("createToken", (token: Token, _options: Data, userId: string) => place(token, token.regions, userId));
  hooks.on("deleteToken", (token: Token, _options: Data, userId: string) => place(token, new Set(), userId));
  hooks.on("updateToken", (token: Token, changes: Data, _options: Data, userId: string) => {
    if (MOVEMENT_FIELDS.some((field) => field in changes)) place(token, token.regions, userId, true);
  });
  hooks.on("createRegion", (region: Region, _options: Data, userId: string) => reshape(region, userId));
  hooks.on("deleteRegion", (region: Region, _options: Data, userId: string) => reshape(region, userId));
  hooks.on("updateRegion", (region: Region, _changes: Data, _options: Data, userId: string) => reshape(region, userId));
  hooks.on("createRegionBehavior", (behavior: RegionBehavior, _options: Data, userId: string) => {
    if (behavior.active) toggle(behavior, "tokenEnter", userId);
  });
  hooks.on("deleteRegionBehavior", (behavior: RegionBehavior, _options: Data, userId: string) => {
    if (behavior.active) toggle(behavior, "tokenExit", userId);
  });
  hooks.on("updateRegionBehavior", (behavior: RegionBehavior, changes: Data, _options: Data, userId: string) => {
    if ("disabled" in changes) toggle(behavior, behavior.active ? "tokenEnter" : "tokenExit", userId);
  });
}

function behaviorsOnlyIn(these: Set<Region>, others: Set<Region>): RegionBehavior[] {
  return [...these].flatMap((region) => (others.has(region) ? [] : region.behaviors.filter(({ active }) => active)));
}
