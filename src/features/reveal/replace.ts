import { lastStep, type StepOf } from "../../engine/episode/episode.rules";
import { awaits } from "../../engine/episode/seen";
import { veilOver } from "../../engine/episode/story";
import type { Field, Values } from "../../engine/episode/view";
import type { Action, Move, Seen } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { sameValue } from "../../platform/schema.rules";
import { foesIn } from "../encounters/dangers.rules";
import { resultOptions } from "../encounters/draw";
import { drawMove, terrainAround } from "../encounters/encounters";
import { enteredFoes, foeFields, openForm, openFormOf } from "../fight/foe-form";

// What a GM can put in the place of a draw that nobody else has seen.

function heldDraw(seen: Seen): StepOf<"draw"> | undefined {
  const draw = isGM() && awaits(seen, "reveal") ? lastStep(seen.episode.steps, "draw") : undefined;
  return draw && !veilOver(draw, seen.episode, maySee) ? draw : undefined;
}

export const drawAgain: Action = {
  id: "drawAgain",
  offered: (seen) => heldDraw(seen) !== undefined,
  button: () => ({ label: t("Reveal.Again"), icon: "dice", weight: "minor" }),
  move: (seen) => drawMove(seen, heldDraw(seen)?.table),
};

export const chooseAnother: Action = {
  id: "choose",
  offered: (seen) => heldDraw(seen) !== undefined && !openFormOf(seen),
  button: () => ({ label: t("Reveal.Choose"), icon: "list", weight: "minor" }),
  async run(seen) {
    const draw = heldDraw(seen);
    if (draw) await openForm(seen, foesIn(draw), await resultOptions(draw.table, terrainAround(seen)));
  },
};

/** The fields that Choose another adds to Reveal. */
export function replacementFields(seen: Seen, input: Values): Field[] {
  const [draw, form] = [heldDraw(seen), openFormOf(seen)];
  if (!draw || !form) return [];
  const options = [{ value: "", label: t("Reveal.Keep") }, ...form.results];
  return [
    { type: "select", name: "result", label: t("Reveal.Result"), value: input.result ?? "", options },
    ...foeFields(seen, input, input.result ? [] : foesIn(draw), t("Reveal.AsInResult")),
  ];
}

/** The draw that those fields describe, already revealed. `undefined` if they change nothing. */
export async function replacement(seen: Seen, input: Values): Promise<Move | undefined> {
  const held = heldDraw(seen);
  if (!held || !openFormOf(seen)) return undefined;
  const draw = input.result ? (await drawMove(seen, held.table, input.result))?.step : held;
  if (draw?.type !== "draw") return undefined;
  const foes = await enteredFoes(input, foesIn(draw));
  if (!sameValue(foes, foesIn(draw))) return { step: { ...draw, foes, dangerous: foes.length > 0, revealed: true } };
  return draw === held ? undefined : { step: { ...draw, revealed: true } };
}
