import * as v from "valibot";
import { rollDie } from "../foundry/dice";
import type { Character } from "../foundry/dnd5e";
import { percent, t } from "../foundry/i18n";
import { post } from "../foundry/messages";
import { likelihoodName, likelihoodWords, refuseWithChoices, terrainName } from "../foundry/names";
import { refuse } from "../foundry/notices";
import { ruleset } from "../foundry/settings";
import { drawFor } from "../foundry/tables";
import { distance } from "../foundry/units";
import { secrecyOf } from "../foundry/versions";
import { LIKELIHOODS, wordsIn } from "../rules/likelihood";
import { amount, count, drawn, text } from "../rules/night-schema";
import { isYes, PERCENTILE } from "../rules/oracle";
import { ENGLISH, readQuestion, type Language, type Question, type QuestionError } from "../rules/question";
import type { Terrain } from "../rules/ruleset";
import { TABLE_KINDS, type TableKind } from "../rules/tables";
import { rangeAt, type Range } from "../rules/travel";
import { drawnText, paragraph } from "./card-text";
import { answerOf } from "./story";

// A note is the answer to a chat command: one message, and nothing on the actor.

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
  v.object({ kind: v.literal("draw"), table: v.picklist(TABLE_KINDS), terrain: text, drawn }),
  v.object({ kind: v.literal("range"), speed: amount, day: amount, innLimit: amount }),
  v.object({ kind: v.literal("help") }),
]);
export type Posted = v.InferOutput<typeof posted>;

export const COMMANDS = ["heydm", "camp", "table", "travel"] as const;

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
  const content = paragraph(question) + paragraph("", answerOf(data).detail);
  await post({ content, data, character, roll, secret: secrecyOf() });
  return { question, likelihood, die, chance, yes: isYes(data) };
}

/** English works in every language. */
function usersLanguage(): Language {
  return {
    phrases: likelihoodWords(),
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
  const content =
    paragraph(t(`Table.${table}`), terrainName(terrain.id)) + paragraph(draw.drawn.title, drawnText(draw.drawn));
  await post({ content, data, character, roll: draw.roll, secret: secrecyOf() });
}

export function rangeText({ day, innLimit }: Range): string {
  return t("Travel.Range", { day: distance(day), limit: distance(innLimit) });
}

export async function postRange(speed: number, character: Character | undefined): Promise<void> {
  const data = { kind: "range", speed, ...rangeAt(speed, ruleset()) } satisfies Posted;
  await post({
    content: paragraph(t("Travel.AtSpeed", { speed }), rangeText(data)),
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
  const commands = COMMANDS.map((command) => paragraph(t(`Help.${command}.Usage`), t(`Help.${command}.Hint`)));
  const data = { kind: "help" } satisfies Posted;
  await post({
    content: [...ladder, ...commands].join(""),
    data,
    character: undefined,
    secret: { mode: "self", roller: game.user.id },
  });
}
