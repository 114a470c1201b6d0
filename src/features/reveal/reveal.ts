import * as v from "valibot";
import { lastStep, type Episode, type Step } from "../../engine/episode/episode.rules";
import { awaits } from "../../engine/episode/seen";
import type { Field, Line, Values } from "../../engine/episode/view";
import type { Action, Seen, Stage } from "../../engine/seams";
import { maySee } from "../../platform/foundry/dice";
import type { CanSee } from "../../platform/foundry/dice.rules";
import { t } from "../../platform/foundry/i18n";
import { warn } from "../../platform/foundry/notices";
import { serverTime } from "../../platform/foundry/time";
import { ownChoice, rememberChoice } from "../../platform/foundry/user-flags";
import { isGM, me } from "../../platform/foundry/users";
import { announceScene, brokenLines } from "../encounters/encounters";
import { chooseAnother, drawAgain, replacement, replacementFields } from "./replace";
import { holdIn, revealRules, veilDue } from "./reveal.rules";
import { veiledAt } from "./veils.rules";

const PREVIEW = "preview";

function wasTicked(): boolean {
  return ownChoice(PREVIEW, v.boolean()) ?? false;
}

function isTicked(input: Values): boolean {
  return input[PREVIEW] === undefined ? wasTicked() : input[PREVIEW] !== "";
}

/** An arrival is approved after the dice of its leg, when there is nothing left to see first. */
function isAhead({ episode }: Seen): boolean {
  return !episode.progress.rolled;
}

const ruling: Stage["ruling"] = {
  show(seen, input) {
    const box: Field = { type: "checkbox", name: PREVIEW, label: t("Reveal.First"), value: isTicked(input) };
    return { fields: isAhead(seen) ? [box] : [] };
  },
  read: (seen, input) => ({ previewer: isAhead(seen) && isTicked(input) ? me().id : undefined }),
  describe: () => [],
};

/** A GM can show anything. Whoever rolled in private can show what they see. */
function mayReveal(seen: Seen): boolean {
  const { steps } = seen.episode;
  const draw = lastStep(steps, "draw");
  const secrets = (draw && veiledAt(steps, draw)?.secrets) ?? [];
  return awaits(seen, "reveal", "carryOn") && secrets.length > 0 && (isGM() || secrets.every(maySee));
}

const show: Action = {
  id: "reveal",
  formality: ({ episode }) => holdIn(episode.steps) !== undefined,
  offered: mayReveal,
  button: (seen, input) => ({
    label: t("Reveal.Show"),
    icon: "eye",
    weight: awaits(seen, "reveal") ? "primary" : "minor",
    fields: replacementFields(seen, input),
  }),
  move: async (seen, input) => (await replacement(seen, input)) ?? { step: { type: "reveal" } },
};

function veil(step: Step, { steps }: Episode, sees: CanSee): Line[] | undefined {
  const veiled = veiledAt(steps, step);
  if (veiled?.replaced) return [];
  if (!veiled || veiled.secrets.every(sees)) return undefined;
  if (step.type === "carryOn") return brokenLines(step);
  return step.type === "draw" ? [{ icon: "question", text: t("Reveal.Stirs") }] : [];
}

export const reveal: Stage = {
  ...revealRules,
  appliesTo: (plan) => plan.kind === "campsite" || plan.kind === "travel",
  asks: () => ({ previewer: isGM() ? me().id : undefined }),
  ruling,
  automatic: (seen) =>
    awaits(seen, "veil") ? { step: { type: "veil", ...veilDue(seen.episode), at: serverTime() } } : undefined,
  waitsFor({ steps }) {
    const hold = holdIn(steps);
    return hold?.previewer ? { gm: hold.previewer, since: hold.at } : undefined;
  },
  actions: [show, drawAgain, chooseAnother],
  veil,
  lines: (step, _before, { steps }) =>
    step.type === "veil" && veiledAt(steps, step)?.secrets.length
      ? [{ icon: "eye-slash", text: "", detail: t("Reveal.Unrevealed") }]
      : [],
  stored(seen, step) {
    const { steps } = seen.episode;
    const before = steps.slice(0, steps.indexOf(step));
    if (holdIn(before) && (step.type === "reveal" || step.type === "goAhead")) announceScene(seen);
    if (step.type !== "approve" || before.some((earlier) => "die" in earlier)) return;
    const ticked = step.previewer !== undefined;
    if (ticked !== wasTicked()) rememberChoice(PREVIEW, ticked).catch(warn);
  },
};
