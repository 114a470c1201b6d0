import * as v from "valibot";
import { lastStep, type Episode, type Step } from "../../engine/episode/episode.rules";
import { awaits } from "../../engine/episode/snapshot";
import type { Field, Line, Values } from "../../engine/episode/view";
import type { Action, EpisodeSnapshot, Stage } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import type { CanSee } from "../../platform/foundry/dice.rules";
import { t } from "../../platform/foundry/i18n";
import { warn } from "../../platform/foundry/notices";
import { serverTime } from "../../platform/foundry/time";
import { ownChoice, rememberChoice } from "../../platform/foundry/user-flags";
import { isGM, me } from "../../platform/foundry/users";
import { announceScene, brokenLines } from "../encounters/encounters";
import { chooseAnother, drawAgain, replacement, replacementFields } from "./replace";
import { holdIn, revealRules, hidingDue } from "./reveal.rules";
import { hiddenDrawAt } from "./hidden-draws.rules";

const PREVIEW = "preview";

function wasTicked(): boolean {
  return ownChoice(PREVIEW, v.boolean()) ?? false;
}

function isTicked(input: Values): boolean {
  return input[PREVIEW] === undefined ? wasTicked() : input[PREVIEW] !== "";
}

/** An arrival is approved after the dice of its leg, when there is nothing left to see first. */
function isAhead({ episode }: EpisodeSnapshot): boolean {
  return !episode.progress.rolled;
}

const ruling: Stage["ruling"] = {
  show(snapshot, input) {
    const box: Field = { type: "checkbox", name: PREVIEW, label: t("Reveal.First"), value: isTicked(input) };
    return { fields: isAhead(snapshot) ? [box] : [] };
  },
  read: (snapshot, input) => ({ previewer: isAhead(snapshot) && isTicked(input) ? me().id : undefined }),
  describe: () => [],
};

/** A GM can show anything. Whoever rolled in private can show what they see. */
function mayReveal(snapshot: EpisodeSnapshot): boolean {
  const { steps } = snapshot.episode;
  const draw = lastStep(steps, "draw");
  const secrets = (draw && hiddenDrawAt(steps, draw)?.secrets) ?? [];
  return awaits(snapshot, "reveal", "carryOn") && secrets.length > 0 && (isGM() || secrets.every(maySee));
}

const show: Action = {
  id: "reveal",
  formality: ({ episode }) => holdIn(episode.steps) !== undefined,
  offered: mayReveal,
  button: (snapshot, input) => ({
    label: t("Reveal.Show"),
    icon: "eye",
    weight: awaits(snapshot, "reveal") ? "primary" : "minor",
    fields: replacementFields(snapshot, input),
  }),
  move: async (snapshot, input) => (await replacement(snapshot, input)) ?? { step: { type: "reveal" } },
};

function placeholder(step: Step, { steps }: Episode, sees: CanSee): Line[] | undefined {
  const hiddenDraw = hiddenDrawAt(steps, step);
  if (hiddenDraw?.replaced) return [];
  if (!hiddenDraw || hiddenDraw.secrets.every(sees)) return undefined;
  if (step.type === "carryOn") return brokenLines(step);
  return step.type === "draw" ? [{ icon: "question", text: t("Reveal.Stirs") }] : [];
}

export const reveal: Stage = {
  ...revealRules,
  appliesTo: (plan) => plan.kind === "campsite" || plan.kind === "travel",
  asks: () => ({ previewer: isGM() ? me().id : undefined }),
  ruling,
  automatic: (snapshot) =>
    awaits(snapshot, "veil") ? { step: { type: "veil", ...hidingDue(snapshot.episode), at: serverTime() } } : undefined,
  waitsFor({ steps }) {
    const hold = holdIn(steps);
    return hold?.previewer ? { gm: hold.previewer, since: hold.at } : undefined;
  },
  actions: [show, drawAgain, chooseAnother],
  placeholder,
  lines: (step, _before, { steps }) =>
    step.type === "veil" && hiddenDrawAt(steps, step)?.secrets.length
      ? [{ icon: "eye-slash", text: "", detail: t("Reveal.Unrevealed") }]
      : [],
  stored(snapshot, step) {
    const { steps } = snapshot.episode;
    const before = steps.slice(0, steps.indexOf(step));
    if (holdIn(before) && (step.type === "reveal" || step.type === "goAhead")) announceScene(snapshot);
    if (step.type !== "approve" || before.some((earlier) => "die" in earlier)) return;
    const ticked = step.previewer !== undefined;
    if (ticked !== wasTicked()) rememberChoice(PREVIEW, ticked).catch(warn);
  },
};
