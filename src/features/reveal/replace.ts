import { lastStep, type StepOf } from "../../engine/episode/episode.rules";
import { awaits } from "../../engine/episode/snapshot";
import { placeholderFor } from "../../engine/episode/story";
import type { Field, Values } from "../../engine/episode/view";
import type { Action, Move, EpisodeSnapshot } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { sameValue } from "../../platform/schema.rules";
import { foesIn } from "../encounters/dangers.rules";
import { resultOptions } from "../encounters/draw";
import { drawMove, terrainAround } from "../encounters/encounters";
import { enteredFoes, foeFields, openForm, openFormOf } from "../fight/foe-form";

// What a GM can put in the place of a draw that nobody else has seen.

function heldDraw(snapshot: EpisodeSnapshot): StepOf<"draw"> | undefined {
  const draw = isGM() && awaits(snapshot, "reveal") ? lastStep(snapshot.episode.steps, "draw") : undefined;
  return draw && !placeholderFor(draw, snapshot.episode, maySee) ? draw : undefined;
}

export const drawAgain: Action = {
  id: "drawAgain",
  offered: (snapshot) => heldDraw(snapshot) !== undefined,
  button: () => ({ label: t("Reveal.Again"), icon: "dice", weight: "minor" }),
  move: (snapshot) => drawMove(snapshot, heldDraw(snapshot)?.table),
};

export const chooseAnother: Action = {
  id: "choose",
  offered: (snapshot) => heldDraw(snapshot) !== undefined && !openFormOf(snapshot),
  button: () => ({ label: t("Reveal.Choose"), icon: "list", weight: "minor" }),
  async run(snapshot) {
    const draw = heldDraw(snapshot);
    if (draw) await openForm(snapshot, foesIn(draw), await resultOptions(draw.table, terrainAround(snapshot)));
  },
};

/** The fields that Choose another adds to Reveal. */
export function replacementFields(snapshot: EpisodeSnapshot, input: Values): Field[] {
  const [draw, form] = [heldDraw(snapshot), openFormOf(snapshot)];
  if (!draw || !form) return [];
  const options = [{ value: "", label: t("Reveal.Keep") }, ...form.results];
  return [
    { type: "select", name: "result", label: t("Reveal.Result"), value: input.result ?? "", options },
    ...foeFields(snapshot, input, input.result ? [] : foesIn(draw), t("Reveal.AsInResult")),
  ];
}

/** The draw that those fields describe, already revealed. `undefined` if they change nothing. */
export async function replacement(snapshot: EpisodeSnapshot, input: Values): Promise<Move | undefined> {
  const held = heldDraw(snapshot);
  if (!held || !openFormOf(snapshot)) return undefined;
  const draw = input.result ? (await drawMove(snapshot, held.table, input.result))?.step : held;
  if (draw?.type !== "draw") return undefined;
  const foes = await enteredFoes(input, foesIn(draw));
  if (!sameValue(foes, foesIn(draw))) return { step: { ...draw, foes, dangerous: foes.length > 0, revealed: true } };
  return draw === held ? undefined : { step: { ...draw, revealed: true } };
}
