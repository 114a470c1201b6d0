import { overrides } from "../../engine/episode/ask";
import { awaits } from "../../engine/episode/snapshot";
import { daysInNight, HOUR } from "../../engine/episode/time.rules";
import type { Field, Values } from "../../engine/episode/view";
import { kindCalled } from "../../engine/installed";
import { closedToAll } from "../../engine/rest/obstacles";
import { approvalPolicy, rulesetOrDefault } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import type { Action, Kind, Stage } from "../../engine/seams";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { plural, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM, me } from "../../platform/foundry/users";
import { isInSafePlace } from "../place/place";
import { MOST_DAYS, safeRestRules, safeRulingRules } from "./safe.rules";

function daysField({ days }: Values): Field {
  return { type: "number", name: "days", label: t("Safe.Days"), value: days, placeholder: "1" };
}

/** `undefined` for an ordinary night. */
function daysIn({ days: typed = "" }: Values): number | undefined {
  const days = Number(typed.trim() || 1);
  if (!Number.isInteger(days) || days < 1 || days > MOST_DAYS) refuse("NotDays", { limit: MOST_DAYS });
  if (days === 1) return undefined;
  return isGM() ? days : refuse("DaysNeedGm");
}

/** Never less than the rest variant's long rest. */
function secondsFor(days = 0): number {
  return Math.max(restSeconds("long"), days * 24 * HOUR);
}

export const safeRest: Kind<"safe"> = {
  ...safeRestRules,
  icon: "shield-heart",
  title: () => t("Way.safe"),
  subtitle: ({ request: { where, days, lasts = 0 } }) =>
    [where, days && plural("Safe.Length", daysInNight(lasts))].filter(Boolean).join(" · ") || t("Card.Subtitle.safe"),
  lasts: ({ days }) => secondsFor(days),
  alwaysWaits: ({ marked }) => !marked,
  way: {
    fitsPlace: ({ leader }) => isInSafePlace(leader),
    isListed() {
      const { limitLongRests, quests, travel, campsites } = rulesetOrDefault();
      return limitLongRests || quests || travel || campsites;
    },
    closed: (party) => (overrides(party) ? undefined : closedToAll(party)),
    offer({ leader }, input) {
      const label = t("Take.safe");
      const isMarked = isInSafePlace(leader);
      const notes = isMarked ? [t("Safe.Marked")] : [];
      if (isGM()) return { label, notes, fields: [daysField(input)] };
      if (isMarked) return { label, notes };
      const where: Field = { type: "text", name: "where", label: t("Safe.Where"), value: input.where };
      return { label, fields: [where], notes: approvalPolicy() === "never" ? [] : [t("Safe.NeedsGm")] };
    },
    plan: ({ leader }, input) => ({
      kind: "safe",
      where: tidyName(input.where ?? "") || undefined,
      marked: isInSafePlace(leader) || undefined,
      days: daysIn(input),
    }),
  },
};

const letThemRest: Action = {
  id: "letThemRest",
  offered: (snapshot) => isGM() && awaits(snapshot, "approval"),
  button: (_snapshot, input) => ({
    label: t("Action.letThemRest"),
    icon: safeRest.icon,
    weight: "plain",
    fields: [daysField(input)],
  }),
  move(_snapshot, input) {
    const days = daysIn(input);
    return { step: { type: "approve", gm: me().name, safe: { days, lasts: secondsFor(days) } } };
  },
};

export const safeRuling: Stage = {
  ...safeRulingRules,
  appliesTo: ({ kind }, _party, approval) =>
    approval === "waiting" && kind !== "short" && kindCalled(kind).way !== undefined,
  actions: [letThemRest],
};
