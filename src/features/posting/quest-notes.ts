import * as v from "valibot";
import { fullRecordOf, standingOf } from "../../engine/party/owed";
import { nextSerial } from "../../engine/record/record.rules";
import { readableRecordOf, requireOwner } from "../../engine/record/store";
import type { Character } from "../../platform/dnd5e/documents";
import { sendWrite } from "../../platform/foundry/connection";
import { flagUpdate, ownFlags } from "../../platform/foundry/flags";
import { refuse } from "../../platform/foundry/notices";
import { randomId } from "../../platform/foundry/users";
import { count, number, text } from "../../platform/schema.rules";
import { oracleAnswer, type OracleAnswer } from "../oracle/oracle.rules";
import { lastQuestEnded } from "../quest/quest.rules";

// A player's notes and oracle questions change nothing in the record, so they are stored beside it, under `aside`.

export const LONGEST_NOTE = 2000;

/** `quest` is the quest's number, and `before` the serial of the next episode after it was written. A question to the oracle has an `answer`. */
const stored = v.object({
  quest: count,
  day: count,
  at: number,
  before: count,
  text,
  answer: v.optional(v.object(oracleAnswer)),
});
export type QuestNote = v.InferOutput<typeof stored> & { id: string };

/** A note that is being written. One that is being edited has all its fields. */
export type NoteDraft = Pick<QuestNote, "quest" | "day"> & Partial<QuestNote>;

export function notesOf(character: Character): QuestNote[] {
  return Object.entries(ownFlags(character)?.aside?.notes ?? {}).flatMap(([id, data]) => {
    const note = v.safeParse(stored, data);
    return note.success ? { ...note.output, id } : [];
  });
}

/** The present day of the quest that a character is on. */
export function todayOf(character: Character): NoteDraft | undefined {
  const { quest, quests, questDay } = standingOf(character);
  return quest === null ? undefined : { quest: quests, day: questDay };
}

export async function saveNote(character: Character, draft: NoteDraft, typed: string): Promise<void> {
  const { id = randomId(), at = Date.now(), before = nextSerial(fullRecordOf(character)), ...note } = draft;
  const words = typed.replace(/\r\n?/g, "\n").trim() || refuse("EmptyNote");
  const { length } = Array.from(words);
  if (length > LONGEST_NOTE) refuse("NoteTooLong", { limit: LONGEST_NOTE, length });
  await write(character, id, { ...note, at, before, text: words });
}

export function removeNote(character: Character, id: string): Promise<void> {
  return write(character, id, undefined);
}

/** Keeps a public question to the oracle, if the character is this user's and is on a quest. */
export async function noteQuestion(character: Character, question: string, answer: OracleAnswer): Promise<void> {
  const today = character.isOwner && readableRecordOf(character) && todayOf(character);
  if (today) await saveNote(character, { ...today, answer }, question);
}

/** The same write drops the notes of quests that the history no longer keeps whole. */
async function write(character: Character, id: string, note: object | undefined): Promise<void> {
  requireOwner(character);
  const old = notesOf(character).filter(({ quest }) => quest < lastQuestEnded(standingOf(character)));
  const changes = new Map<string, unknown>(old.map((each) => [`aside.notes.${each.id}`, undefined]));
  await sendWrite(() => character.update(flagUpdate(changes.set(`aside.notes.${id}`, note))));
}
