import type { Step } from "../../engine/episode/episode.rules";
import type { Secret } from "../../platform/foundry/dice.rules";

/** A secret that only GMs may see: a blind roll with no roller. */
const FOR_GMS: Secret = { mode: "blind", roller: "" };

/** A draw that was veiled, with all that would give it away. */
export interface HiddenDraw {
  /** The draw, its veil, and what has come of a danger. */
  steps: Step[];
  /** A GM put another draw in its place, so it never happened. */
  replaced: boolean;
  /** A reader must be let in on each of these. None are left once it has been revealed. */
  secrets: Secret[];
}

/** The veiled draw to which a step belongs. */
export function hiddenDrawAt(all: readonly Step[], step: Step): HiddenDraw | undefined {
  const start = all.slice(0, all.indexOf(step) + 1).findLastIndex(({ type }) => type === "draw");
  const [draw, veil, ...later] = start < 0 ? [] : all.slice(start);
  if (draw?.type !== "draw" || veil?.type !== "veil") return undefined;

  const end = later.findIndex(({ type }) => type === "draw" || type === "carryOn");
  // The step that carries on says how the danger ended.
  const since = end < 0 ? later : later.slice(0, later[end]?.type === "carryOn" ? end + 1 : end);
  const isDanger = draw.dangerous === true || since.some(({ type }) => type === "foes");
  // That a player went ahead is for everyone to see.
  const steps = [draw, veil, ...since.filter(({ type }) => isDanger && type !== "goAhead")];
  if (!steps.includes(step)) return undefined;

  const isHeld = veil.previewer !== undefined && since[0]?.type !== "goAhead";
  const secrets = [isHeld ? FOR_GMS : [], veil.secret ?? []].flat();
  const isRevealed = since.some(({ type }) => type === "reveal");
  return { steps, replaced: later[0]?.type === "draw", secrets: isRevealed ? [] : secrets };
}
