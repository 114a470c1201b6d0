import type { RestLength } from "./recovery.rules";

export function playersMayRest(): boolean {
  return game.settings.get("dnd5e", "allowRests");
}

export function restSeconds(length: RestLength): number {
  return 60 * (CONFIG.DND5E.restTypes[length].duration[game.settings.get("dnd5e", "restVariant")] ?? 0);
}
