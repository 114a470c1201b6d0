import { stageRulesOf, type Rulebook } from "../rulebook.rules";
import type { Episode, Need, Step } from "./episode.rules";

/** The steps that answer the engine's own needs. */
const ANSWERS: Record<Need, readonly Step["type"][]> = {
  approval: ["approve", "deny", "goAhead"],
  rest: ["forgo", "skip"],
};

/** Whether a step is one that the episode is waiting for. Whatever waits for a step can also be ended. */
export function accepts(book: Rulebook, episode: Episode, { type }: Step): boolean {
  const { need } = episode.progress;
  const answers = ANSWERS[need] ?? stageRulesOf(book, episode).flatMap((stage) => stage.answers?.[need] ?? []);
  return type === "end" ? answers.length > 0 : answers.includes(type);
}
