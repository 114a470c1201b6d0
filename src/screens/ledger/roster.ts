import type { Episode } from "../../engine/episode/episode.rules";
import type { Field, Values } from "../../engine/episode/view";
import { episodesOf, standingOf } from "../../engine/party/owed";
import type { Standing } from "../../engine/record/standing.rules";
import { readableRecordOf } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { foldWords } from "../../features/oracle/likelihood.rules";
import { settlementOf } from "../../features/travel/whereabouts.rules";
import { playerCharacters, playersOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { listOf, t } from "../../platform/foundry/i18n";

// The world's characters as the ledger searches, filters and sorts them.

export interface Listed {
  character: Character;
  name: string;
  players: string[];
  player: string;
  /** `undefined` if the record cannot be read. */
  standing: Standing | undefined;
  episodes: Episode[];
  quest: string;
  settlement: string;
  /** When one of its players last did anything with it, or 0. */
  lastPlayed: number;
}

export const SORT_KEYS = ["name", "player", "lastPlayed", "quest", "settlement"] as const;
export interface Order {
  by: (typeof SORT_KEYS)[number];
  descending: boolean;
}

/** The values of each filter that a character answers to. */
const FILTERS = {
  player: ({ players }: Listed) => players,
  quest: ({ quest }: Listed) => [quest],
  settlement: ({ settlement }: Listed) => [settlement],
};

function filterKeys(): (keyof typeof FILTERS)[] {
  const { quests, travel } = rulesetOrDefault();
  return ["player", ...(quests ? (["quest"] as const) : []), ...(travel ? (["settlement"] as const) : [])];
}

const collator = new Intl.Collator(game.i18n.lang, { numeric: true });

export function roster(): Listed[] {
  const characters = playerCharacters();
  const rules = rulesetOrDefault();
  return characters.map((character) => {
    const users = playersOf(character);
    const players = users.map(({ name }) => name);
    const standing = readableRecordOf(character) && standingOf(character);
    const episodes = episodesOf(character);
    return {
      character,
      name: character.name,
      players,
      player: listOf(players),
      standing,
      episodes,
      quest: (rules.quests ? standing?.quest : null) ?? "",
      settlement: (standing && rules.travel ? settlementOf(standing, rules) : null) ?? "",
      lastPlayed: lastPlayed(character, episodes, users),
    };
  });
}

function lastPlayed({ _stats: stats }: Character, episodes: Episode[], players: User[]): number {
  const isPlayer = (userId: string | null): boolean => players.some(({ id }) => id === userId);
  const edited = isPlayer(stats.lastModifiedBy) ? stats.modifiedTime : undefined;
  return Math.max(edited ?? 0, episodes.findLast(({ user }) => isPlayer(user))?.at ?? 0);
}

/** Every word that is searched for must be somewhere in a row, whatever its case and accents. */
export function matching(everyone: Listed[], values: Values): Listed[] {
  const words = (values.search ?? "").split(/\s+/).map(foldWords).filter(Boolean);
  const chosen = filterKeys().filter((key) => values[filterName(key)]);
  return everyone.filter((listed) => {
    if (chosen.some((key) => !FILTERS[key](listed).includes(values[filterName(key)] ?? ""))) return false;
    const text =
      words.length > 0 ? [listed.name, listed.player, listed.quest, listed.settlement].map(foldWords).join("\n") : "";
    return words.every((word) => text.includes(word));
  });
}

/** Those with nothing in the column come last either way. */
export function sorted(listed: Listed[], { by, descending }: Order): Listed[] {
  const compare = (a: Listed, b: Listed): number =>
    by === "lastPlayed" ? a.lastPlayed - b.lastPlayed : collator.compare(a[by], b[by]);
  return listed.toSorted(
    (a, b) =>
      Number(!a[by]) - Number(!b[by]) || (descending ? -1 : 1) * compare(a, b) || collator.compare(a.name, b.name),
  );
}

export function filterFields(everyone: Listed[], values: Values): Field[] {
  const selects = filterKeys().map((key): Field => {
    const value = values[filterName(key)] ?? "";
    // What is chosen stays on offer after its last character has left it.
    const present = [...new Set([...everyone.flatMap(FILTERS[key]), value])].filter(Boolean).sort(collator.compare);
    const options = [{ value: "", label: t("Ledger.All") }, ...present.map((value) => ({ value, label: value }))];
    return { type: "select", name: filterName(key), label: t(`Ledger.Filter.${key}`), value, options };
  });
  return [{ type: "text", name: "search", label: t("Ledger.Search"), value: values.search }, ...selects];
}

function filterName(key: string): string {
  return `only-${key}`;
}
