import type { Character } from "../../platform/dnd5e/documents";
import { plural, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { elapsedSince } from "../../platform/foundry/time";
import { isGM, isGmPresent, isPresent, me } from "../../platform/foundry/users";
import { kindCalled, stagesOf } from "../installed";
import { recordOf } from "../record/store";
import { approvalPolicy, rulesetOrDefault } from "../ruleset/settings";
import type { Action, EpisodeSnapshot } from "../seams";
import { approvalAt, goAheadTime, type Circumstances } from "./approval.rules";
import type { Approval, Episode, KindId, Plan, StepOf } from "./episode.rules";
import { awaits, gmAwaited, needsGmsAnswer } from "./snapshot";

const LONGEST_REASON = 300;

function circumstancesOf(character: Character, kind: KindId, plan?: Plan): Circumstances {
  const { lane } = kindCalled(kind);
  const alwaysWaits = plan && approvalPolicy() !== "never" && kindCalled(kind).alwaysWaits?.(plan);
  const denied = recordOf(character).standing.denied.includes(lane);
  return { policy: alwaysWaits ? "always" : approvalPolicy(), gmOnline: isGmPresent(), denied };
}

export function approvalFor(character: Character, kind: KindId, plan?: Plan): Approval {
  return isGM() ? "needless" : approvalAt(circumstancesOf(character, kind, plan));
}

function askedAt({ request, steps }: Episode): number {
  return steps.reduce((at, step) => ("approval" in step ? step.at : at), request.askedAt ?? 0);
}

/** How long until the player may go ahead without a GM, in milliseconds. */
export function timeToGoAhead({ character, episode }: EpisodeSnapshot): number {
  const awaited = gmAwaited(episode);
  if (awaited)
    return isPresent(awaited.gm) ? rulesetOrDefault().patienceMinutes * 60_000 - elapsedSince(awaited.since) : 0;
  const { request } = episode;
  const patience = goAheadTime(
    circumstancesOf(character, request.kind, request),
    0,
    rulesetOrDefault().patienceMinutes,
  );
  return patience === Infinity ? patience : patience - elapsedSince(askedAt(episode));
}

/** Tells a waiting player when they can go ahead without the GM. */
export function waitingText(snapshot: EpisodeSnapshot): string | undefined {
  const wait = timeToGoAhead(snapshot);
  if (wait <= 0) return undefined;
  if (wait < Infinity) return plural("Card.Patience", rulesetOrDefault().patienceMinutes);
  return circumstancesOf(snapshot.character, snapshot.episode.request.kind).denied ? t("Card.AfterDenial") : undefined;
}

/** Whether this user is a player whose episode waits for a GM. */
export function isKeptWaiting({ character, episode }: EpisodeSnapshot): boolean {
  return !isGM() && character.isOwner && needsGmsAnswer(episode);
}

const mayRule = (snapshot: EpisodeSnapshot): boolean => isGM() && awaits(snapshot, "approval");

export const approve: Action = {
  id: "approve",
  offered: mayRule,
  button(snapshot, input) {
    const shown = stagesOf(snapshot.episode).flatMap(({ ruling }) => ruling?.show(snapshot, input) ?? []);
    return {
      label: t("Action.approve"),
      icon: "check",
      weight: "primary",
      fields: shown.flatMap(({ fields }) => fields),
      notes: shown.flatMap(({ notes = [] }) => notes),
    };
  },
  move(snapshot, input) {
    const rulings = stagesOf(snapshot.episode).map(({ ruling }) => ruling?.read(snapshot, input));
    const approved: StepOf<"approve"> = { type: "approve", gm: me().name };
    return { step: rulings.reduce<typeof approved>((step, ruling) => ({ ...step, ...ruling }), approved) };
  },
};

export const deny: Action = {
  id: "deny",
  offered: mayRule,
  button: (_snapshot, { reason }) => ({
    label: t("Action.deny"),
    icon: "xmark",
    weight: "plain",
    fields: [{ type: "text", name: "reason", label: t("Field.reason"), value: reason }],
  }),
  move(_snapshot, input) {
    const reason = input.reason?.trim().replace(/\s+/g, " ") ?? "";
    if (reason.length > LONGEST_REASON) refuse("ReasonTooLong", { limit: LONGEST_REASON });
    return { step: { type: "deny", gm: me().name, ...(reason && { reason }) } };
  },
};

export const goAhead: Action = {
  id: "goAhead",
  offered: (snapshot) => isKeptWaiting(snapshot) && timeToGoAhead(snapshot) <= 0,
  button: () => ({ label: t("Action.goAhead"), icon: "forward", weight: "primary" }),
  move: () => ({ step: { type: "goAhead" } }),
};
