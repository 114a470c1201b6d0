import type { RestKind } from "../rules/night-schema";
import { itemsOf, type Character, type DailyRecovery, type Ticket } from "./dnd5e";
import { MODULE_ID } from "./module";
import { playersMayRest } from "./settings";

const MINUTES_A_DAY = 1440;

export function restMinutes(kind: RestKind): number {
  return CONFIG.DND5E.restTypes[kind].duration[game.settings.get("dnd5e", "restVariant")] ?? 0;
}

/** Starts dnd5e's own rest; false if it was cancelled. Only its hooks prove a rest, as another module may take over. */
export async function runSystemRest(
  actor: Character,
  kind: RestKind,
  ticket: Ticket,
  slept: boolean,
): Promise<boolean> {
  const newDay = kind === "long" || slept;
  const daily = newDay ? await dailyRecovery(actor, kind) : undefined;
  const config = {
    dialog: kind === "short",
    advanceTime: false,
    ...(newDay && { newDay }),
    // Opens dnd5e's "players may not rest" gate, which runs before any hook. Our first hook takes it out again.
    ...(!game.user.isGM && !playersMayRest() && { request: true as const }),
    [MODULE_ID]: { ...ticket, ...(daily && { daily }) },
  };
  return Boolean(await (kind === "long" ? actor.longRest(config) : actor.shortRest(config)));
}

/** With dnd5e 6's calendar, daily uses come back only as the clock moves, and a player cannot move it. */
async function dailyRecovery(actor: Character, kind: RestKind): Promise<DailyRecovery | undefined> {
  if (dnd5e.settings.calendarConfig?.manualRecovery !== false) return undefined;
  const days = Math.max(1, Math.floor(restMinutes(kind) / MINUTES_A_DAY));
  const periods = new Map(["day", "dawn", "dusk"].map((period) => [period, days]));
  const daily: DailyRecovery = { updateItems: [], deleteItems: [], rolls: [] };
  for (const item of itemsOf(actor).filter((item) => !item.isHidden)) {
    const { updates = {}, rolls = [], destroy } = (await item.system.recoverUses?.(periods)) ?? {};
    daily.rolls.push(...rolls);
    if (destroy) daily.deleteItems.push(item.id);
    else if (Object.keys(updates).length > 0) daily.updateItems.push({ _id: item.id, ...updates });
  }
  return daily;
}

export function isInCombat(actor: Character): boolean {
  return game.combats.some(
    (combat) => combat.started && combat.combatants.some((combatant) => combatant.actorId === actor.id),
  );
}

/** Respite turns every player's rest away while this setting of its own is on. */
export function respiteIntercepts(): boolean {
  return (
    !game.user.isGM &&
    game.modules.get("ionrift-respite")?.active === true &&
    game.settings.get("ionrift-respite", "interceptRests")
  );
}

export async function setClock(target: number): Promise<void> {
  if (target > game.time.worldTime) await game.time.set(target);
}
