import * as v from "valibot";
import { restOfLine } from "../../engine/episode/story";
import { ruleset, rulesetOrDefault } from "../../engine/ruleset/settings";
import { refuseWithChoices } from "../../engine/ruleset/typed";
import type { Character } from "../../platform/dnd5e/documents";
import { rollDie } from "../../platform/foundry/dice";
import { percent, t } from "../../platform/foundry/i18n";
import { paragraph, post } from "../../platform/foundry/messages";
import { refuse } from "../../platform/foundry/notices";
import { me } from "../../platform/foundry/users";
import { secrecyOf } from "../../platform/foundry/versions";
import { amount, count, text } from "../../platform/schema.rules";
import { drawFor } from "../encounters/draw";
import { drawn } from "../encounters/encounters.rules";
import { drawnLine } from "../encounters/result-words";
import { TABLE_KINDS, type TableKind } from "../encounters/tables.rules";
import { BOT_WORDS, LIKELIHOODS, vocabularyOf, wordsIn } from "../oracle/likelihood.rules";
import { likelihoodName, workingOf } from "../oracle/oracle";
import { isYes, PERCENTILE } from "../oracle/oracle.rules";
import { ENGLISH, readQuestion, type Language, type Question, type QuestionError } from "../oracle/question.rules";
import { terrainName } from "../place/names";
import type { Terrain } from "../place/place.rules";
import { noteQuestion } from "../posting/quest-notes";
import { rangeText, speedText } from "../travel/pace";
import { rangeAt } from "../travel/range.rules";

// A reply is the answer to a chat command: one message, with no episode.

/** What such a message stores, for each viewer to draw in their own language. */
export const posted = v.variant("kind", [
  v.object({
    kind: v.literal("oracle"),
    question: text,
    likelihood: v.picklist(LIKELIHOODS),
    die: count,
    chance: count,
    closingWords: v.optional(text),
  }),
  v.object({ kind: v.literal("draw"), table: v.picklist(TABLE_KINDS), terrain: text, drawn: v.object(drawn) }),
  v.object({ kind: v.literal("range"), speed: amount, day: amount, innLimit: amount }),
  v.object({ kind: v.literal("help") }),
]);
export type Posted = v.InferOutput<typeof posted>;

const COMMANDS = ["heydm", "camp", "table", "travel"] as const;

/** The commands that the help lists: those whose part of the game is switched on. */
export function commandsOn(): (typeof COMMANDS)[number][] {
  const { campsites, travel } = rulesetOrDefault();
  const isOn = { heydm: true, camp: campsites, table: campsites || travel, travel };
  return COMMANDS.filter((command) => isOn[command]);
}

export interface Answer extends Question {
  die: number;
  chance: number;
  yes: boolean;
}

/** `typed` is a question and perhaps a likelihood, as after `!heydm`. */
export async function askOracle(typed: string, character: Character | undefined): Promise<Answer> {
  const reading = readQuestion(typed, usersLanguage());
  if ("error" in reading) return refuseQuestion(reading.error);
  const { question, likelihood } = reading;
  const chance = ruleset().chances[likelihood];
  const { value: die, roll } = await rollDie(PERCENTILE);

  const data = { kind: "oracle", ...reading, die, chance } satisfies Posted;
  const content = paragraph(question) + paragraph("", workingOf(data).detail);
  const secret = secrecyOf();
  await post({ content, data, character, roll, secret });
  if (character && !secret) await noteQuestion(character, question, { likelihood, die, chance });
  return { question, likelihood, die, chance, yes: isYes(data) };
}

/** English works in every language. Where the two share a word, as French and English do, the chat bot's meaning holds. */
function usersLanguage(): Language {
  return {
    phrases: new Map([...vocabularyOf(LIKELIHOODS.map((id) => [likelihoodName(id), id])), ...BOT_WORDS]),
    negations: [...ENGLISH.negations, ...wordsIn(t("Oracle.Typed.Negations"))],
    degrees: [...ENGLISH.degrees, ...wordsIn(t("Oracle.Typed.Degrees"))],
    hedges: [...ENGLISH.hedges, ...wordsIn(t("Oracle.Typed.Hedges"))],
  };
}

function refuseQuestion(error: QuestionError): never {
  if (error.cause === "empty") return refuse("NoQuestion");
  if (error.cause === "tooLong") return refuse("QuestionTooLong", { limit: error.limit });
  const words = error.words.slice(0, 60);
  const choices = LIKELIHOODS.map(likelihoodName);
  if (error.cause === "unclear") return refuseWithChoices(t("Refusal.UnclearLikelihood", { words }), choices);
  const closest = error.closest && likelihoodName(error.closest);
  return refuseWithChoices(t("Refusal.UnknownLikelihood", { words }), choices, closest);
}

export async function drawTable(table: TableKind, terrain: Terrain, character: Character | undefined): Promise<void> {
  const draw = await drawFor(table, terrain, character ? [character] : []);
  const data = { kind: "draw", table, terrain: terrain.id, drawn: draw.drawn } satisfies Posted;
  const line = drawnLine(draw.drawn);
  const content = paragraph(t(`Table.${table}`), terrainName(terrain.id)) + paragraph(line.text, restOfLine(line));
  await post({ content, data, character, roll: draw.roll, secret: secrecyOf() });
}

export async function postRange(speed: number, character: Character | undefined): Promise<void> {
  const data = { kind: "range", speed, ...rangeAt(speed, ruleset()) } satisfies Posted;
  await post({
    content: paragraph(speedText(speed), rangeText(data)),
    data,
    character,
    secret: secrecyOf(),
  });
}

export async function whisperHelp(): Promise<void> {
  const { chances } = ruleset();
  const ladder = LIKELIHOODS.map((likelihood) =>
    paragraph(likelihoodName(likelihood), percent(chances[likelihood] / PERCENTILE)),
  );
  const commands = commandsOn().map((command) => paragraph(t(`Help.${command}.Usage`), t(`Help.${command}.Hint`)));
  const data = { kind: "help" } satisfies Posted;
  await post({
    content: [...ladder, ...commands].join(""),
    data,
    character: undefined,
    secret: { mode: "self", roller: me().id },
  });
}
