import { isKind } from "../../engine/episode/episode.rules";
import { companionsIn } from "../../engine/episode/snapshot";
import { daysInNight } from "../../engine/episode/time.rules";
import type { Values } from "../../engine/episode/view";
import { everyoneIn } from "../../engine/party/position";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Party, EpisodeSnapshot } from "../../engine/seams";
import { isDead, playersOf } from "../../platform/dnd5e/characters";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { exhaustionOf } from "../../platform/dnd5e/exhaustion";
import { findGroup } from "../../platform/dnd5e/groups";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { planNight } from "../campsite/campsite";
import { stillOffered } from "../place/place";
import { terrainOf } from "../place/place.rules";
import { foragingIn, suppliesIn } from "./forage.rules";
import { tollOf } from "./going-without";
import { daysForAll } from "./meal.rules";
import { hasNeed } from "./needs";
import { packAhead } from "./pack";
import type { Meal, Supply } from "./provisions.rules";
import { daysIn } from "./stock.rules";
import { storesOf } from "./stores";

// How long a party's food and water will last, and the warnings that follow from that.

/** With this many days left or fewer, the cards and Travel show the number. */
const FEW_DAYS = 3;

export interface Outlook {
  supply: Supply;
  /** The terrain does not give it for nothing. */
  isScarce: boolean;
  /** The days that each member who needs it can count on. */
  days: Map<Character, number>;
}

export function inDays(supply: Supply, days: number): string {
  return plural(`Provisions.Left.${supply}`, days);
}

/** Whether whoever plays a character may take from the group. */
function reaches(character: Character, group: Group): boolean {
  const players = playersOf(character);
  return players.length === 0 || players.some((player) => playersOf(group).includes(player));
}

export function terrainTonight(party: Party, input: Values): ReturnType<typeof foragingIn> {
  return foragingIn(terrainOf(rulesetOrDefault(), planNight(party, input).place.terrain));
}

export function outlooksOf(party: Party, input: Values): Outlook[] {
  const supplies = suppliesIn(rulesetOrDefault());
  if (supplies.length === 0) return [];
  const members = everyoneIn(party).filter((member) => !isDead(member));
  const packs = new Map(members.map((member) => [member, packAhead(member)]));
  const group = members.length > 1 ? party.group : undefined;
  const hasWater = rulesetOrDefault().campsites && terrainTonight(party, input).hasWater;
  return supplies.map((supply) => {
    const eaters = members.filter((member) => hasNeed(member, supply));
    const own = (member: Character): number => daysIn(packs.get(member) ?? [], supply);
    const sharing = eaters.filter((member) => group && reaches(member, group));
    const together = daysForAll(sharing.map(own), group ? daysIn(storesOf(group), supply) : 0);
    const days = eaters.map(
      (member) => [member, Math.max(own(member), sharing.includes(member) ? together : 0)] as const,
    );
    return { supply, isScarce: supply === "food" || !hasWater, days: new Map(days) };
  });
}

/** The days until the first member runs out, for each supply that lasts no longer than `most`. */
export function daysLeft(outlooks: Outlook[], most = Infinity): string[] {
  return outlooks.flatMap(({ supply, days }) => {
    const least = Math.min(...days.values());
    return days.size > 0 && least <= most ? inDays(supply, least) : [];
  });
}

/** Who goes without tonight unless the search or the rain helps, and who would die of that. */
export function lacksTonight(outlooks: Outlook[]): string[] {
  const night = daysInNight(restSeconds("long"));
  const missed = new Map<Character, Pick<Meal, Supply>>();
  const lacking = outlooks.flatMap(({ supply, isScarce, days }) => {
    const short = [...days].filter(([, packed]) => isScarce && packed < night);
    for (const [member, packed] of short)
      missed.set(member, { ...missed.get(member), [supply]: { free: 0, packed, missed: night - packed } });
    const names = listOf(short.map(([{ name }]) => name));
    return names ? { supply, names } : [];
  });
  const [first, second] = lacking;
  const lacks =
    second && first?.names === second.names
      ? [t("Provisions.MayLack.both", { names: second.names })]
      : lacking.map(({ supply, names }) => t(`Provisions.MayLack.${supply}`, { names }));
  const dying = [...missed].filter(
    ([character, courses]) => tollOf({ character, actor: character }, courses, exhaustionOf(character)).died,
  );
  const names = listOf(dying.map(([{ name }]) => name));
  return names ? [...lacks, t("Provisions.Deadly", { names })] : lacks;
}

function runningLow(outlooks: Outlook[]): string[] {
  const left = daysLeft(
    outlooks.filter(({ isScarce }) => isScarce),
    FEW_DAYS,
  );
  return left.length > 0 ? [t("Provisions.Low", { left: listOf(left) })] : [];
}

/** For a button that starts a day or a night. `input` may name the terrain. */
export function supplyWarnings(party: Party, input: Values = {}): string[] {
  const outlooks = outlooksOf(party, input);
  return [...runningLow(outlooks), ...lacksTonight(outlooks)];
}

/** The same for each member of a party that is camping, by id. */
export function supplyWarningsIn(snapshot: EpisodeSnapshot): Map<string, string[]> {
  const { character: leader, episode } = snapshot;
  if (!isKind(episode, "campsite")) return new Map();
  const party = { leader, companions: companionsIn(episode), group: findGroup(episode.request.group) };
  const outlooks = outlooksOf(party, { terrain: stillOffered(episode.request.place.terrain) });
  return new Map(
    everyoneIn(party).map((member) => {
      const own = outlooks.map((each) => ({
        ...each,
        days: new Map([...each.days].filter(([who]) => who === member)),
      }));
      // Once the night has its result, `harmAhead` says exactly what they go without.
      return [member.id, [...runningLow(own), ...(episode.progress.gives ? [] : lacksTonight(own))]];
    }),
  );
}
