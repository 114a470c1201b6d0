import { loadStories, placeholderFor, storyOf } from "../../engine/episode/story";
import type { Character } from "../../platform/dnd5e/documents";
import { roundMiles } from "../../platform/dnd5e/miles.rules";
import { coins, distance } from "../../platform/dnd5e/units";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { milesSearching } from "../campsite/campsite.rules";
import { dangersIn, wasFought } from "../encounters/dangers.rules";
import { workingOf } from "../oracle/oracle";
import { isYes } from "../oracle/oracle.rules";
import { milesSentence, sentencesOf } from "./account";
import { joined, type Entry, type Post } from "./post.rules";
import { isNight, milesOfLeg, paidIn, questLog, type Happening, type QuestLog } from "./quest-log";
import { notesOf, type QuestNote } from "./quest-notes";
import { mayPost } from "./secrets";

/** A quest with its words fetched, ready for `recapOf`. `undefined` for a character who has been on none. */
export async function loadQuest(character: Character, quest?: number): Promise<QuestLog | undefined> {
  const log = questLog(character, quest);
  await loadStories(log?.happenings.map(({ told }) => told) ?? []);
  return log;
}

/** A quest day by day, without the draws that are unrevealed. */
export function recapOf(character: Character, { name, number, happenings }: QuestLog, withRolls: boolean): Post {
  const notes = notesOf(character).filter(({ quest }) => quest === number);
  const days = [...new Set([...happenings, ...notes].map(({ day }) => day))].sort((a, b) => a - b);
  return {
    title: name,
    subtitle: joined(character.name, plural("Recap.Days", days.at(-1) ?? 1), ...totalsOf(happenings)),
    sections: days.map((day) => {
      const today = <Item extends { day: number }>(items: Item[]): Item[] => items.filter((item) => item.day === day);
      const lines = dayEntries(character, today(happenings), today(notes));
      return {
        heading: t("Recap.Day", { day }),
        lines: withRolls ? lines : lines.map((line) => ({ ...line, rolls: [] })),
      };
    }),
  };
}

function totalsOf(happenings: Happening[]): (string | false)[] {
  const sum = (of: (each: Happening) => number): number => happenings.reduce((all, each) => all + of(each), 0);
  const miles = roundMiles(sum((each) => milesOfLeg(each) + milesSearching(each.told)));
  const settlements = [...new Set(happenings.flatMap((each) => each.settlement ?? []))];
  const nights = happenings.filter(isNight).length;
  const fights = happenings
    .flatMap(({ told }) => dangersIn(told.steps).filter(({ draw }) => !placeholderFor(draw, told, mayPost)))
    .filter(wasFought).length;
  const paid = sum(paidIn);
  return [
    miles > 0 && distance(miles),
    settlements.length > 0 && t("Recap.Reached", { settlements: listOf(settlements) }),
    nights > 0 && plural("Recap.Nights", nights),
    fights > 0 && plural("Recap.Fights", fights),
    paid > 0 && t("Card.Paid", { coins: coins(paid) }),
  ];
}

/** A paragraph for each rest, one for all the day's legs, and each note after what happened before it was written. */
function dayEntries(character: Character, happenings: Happening[], notes: QuestNote[]): Entry[] {
  const legs = happenings.filter(({ own }) => own.request.kind === "travel");
  const paragraphs = happenings
    .filter((each) => each === legs[0] || !legs.includes(each))
    .map((each) => ({ serial: each.own.serial, entries: entriesOf(character, each === legs[0] ? legs : [each]) }));
  const written = notes
    .toSorted((a, b) => a.at - b.at)
    .map((note) => ({ serial: note.before, entries: [noteEntry(note)] }));
  return [...written, ...paragraphs].sort((a, b) => a.serial - b.serial).flatMap(({ entries }) => entries);
}

/** Sentences run on in one line until an encounter comes between them. The dice follow the last line. */
function entriesOf(character: Character, happenings: Happening[]): Entry[] {
  const entries: Entry[] = [];
  for (const part of [milesSentence(happenings), ...happenings.flatMap((each) => sentencesOf(each, character))]) {
    const last = entries.at(-1);
    if (!part) continue;
    if (typeof part !== "string") entries.push(part);
    else if (last && !last.lead) last.text = [last.text, part].join(" ");
    else entries.push({ lead: "", text: part });
  }
  const lines = happenings.flatMap(({ told }) => storyOf(told, mayPost));
  const rolls = lines.flatMap(({ roll, detail }) => (roll === undefined ? [] : (detail ?? [])));
  return entries.map((entry) => (entry === entries.at(-1) ? { ...entry, rolls } : entry));
}

function noteEntry({ id, text, answer }: QuestNote): Entry {
  if (!answer) return { lead: "", quote: text, note: id };
  const words = {
    question: text.replace(/^["“„«]\s*(.*?)\s*["”“»]$/, "$1"),
    answer: t(isYes(answer) ? "Oracle.yes" : "Oracle.no"),
  };
  return { lead: "", text: t("Account.Oracle", words), rolls: [workingOf(answer).detail] };
}
