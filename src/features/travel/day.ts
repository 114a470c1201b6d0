import type { Episode, Plan } from "../../engine/episode/episode.rules";
import { asLed } from "../../engine/episode/snapshot";
import { startTimeOf } from "../../engine/episode/start-time";
import { daysSleptIn, HOUR } from "../../engine/episode/time.rules";
import type { Line } from "../../engine/episode/view";
import { rulebook } from "../../engine/installed";
import { fullRecordOf } from "../../engine/party/owed";
import { everyoneIn } from "../../engine/party/position";
import { ruleset } from "../../engine/ruleset/settings";
import type { Party } from "../../engine/seams";
import { dayLength } from "../../platform/dnd5e/calendar";
import type { Character } from "../../platform/dnd5e/documents";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { enrich } from "../../platform/foundry/enriched-text";
import { listOf, t } from "../../platform/foundry/i18n";

// A day has a set number of hours of travel, over any number of legs. More is a forced march.

function isNight(episode: Episode): boolean {
  return episode.rest !== undefined && daysSleptIn(rulebook(), episode) > 0;
}

function isWalkedLeg(episode: Episode): boolean {
  const { request, progress, undoneForAll } = asLed(episode);
  return request.kind === "travel" && request.miles > 0 && progress.rolled === true && !undoneForAll;
}

/** A character's last leg, with the hours up to its end. Those are 0 once a night or a whole day has passed. */
function lastLegOf(character: Character, now: number): { id: string | undefined; hours: number } {
  const episodes = fullRecordOf(character).episodes.filter(({ undo }) => !undo);
  const index = episodes.findLastIndex(isWalkedLeg);
  const leg = episodes[index];
  const request = leg && asLed(leg).request;
  if (request?.kind !== "travel" || episodes.slice(index).some(isNight)) return { id: leg?.id, hours: 0 };
  const { begins = -Infinity, hoursBefore = 0, hours = 0 } = request;
  return { id: leg?.id, hours: begins - hoursBefore * HOUR > now - dayLength() ? hoursBefore + hours : 0 };
}

/** The hours that a party has travelled today, by whoever has gone longest. One member's night ends the day for all on their leg. */
export function hoursToday(party: Party): number {
  const now = startTimeOf(everyoneIn(party));
  const legs = everyoneIn(party).map((member) => lastLegOf(member, now));
  const over = new Set(legs.filter(({ hours }) => hours === 0).map(({ id }) => id));
  return Math.max(...legs.map(({ id, hours }) => (over.has(id) ? 0 : hours)));
}

/** What is left today of a day's distance. */
export function milesLeft(party: Party, day: number): number {
  return roundMiles(day * Math.max(0, 1 - hoursToday(party) / ruleset().travelHours));
}

function savesText(dcs: readonly number[]): string {
  return t("Travel.Saves", { dcs: listOf(dcs.map(String)) });
}

export function marchWarnings({ saves }: Plan<"travel">): string[] {
  return saves ? [`${t("Travel.ForcedMarch")}. ${savesText(saves)}`] : [];
}

/** dnd5e's roll links, by DC. Only numbers go into them, so nothing that a player stored becomes markup. */
const saveLinks = new Map<number, string>();

export function loadSaveLinks({ saves = [] }: Plan<"travel">): Promise<unknown> | undefined {
  const load = async (dc: number): Promise<unknown> => saveLinks.set(dc, (await enrich(`[[/save con ${dc}]]`)).html);
  const missing = saves.filter((dc) => !saveLinks.has(dc));
  return missing.length > 0 ? Promise.all(missing.map(load)) : undefined;
}

export function marchLines({ saves }: Plan<"travel">): Line[] {
  if (!saves) return [];
  const links = saves.flatMap((dc) => saveLinks.get(dc) ?? []).join(" ");
  return [{ icon: "stopwatch", text: t("Travel.ForcedMarch"), tone: "bad", detail: savesText(saves), enriched: links }];
}
