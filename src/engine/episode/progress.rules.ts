import type { EventOf } from "../record/record.rules";
import { kindRulesOf, stageRulesOf, type Rulebook } from "../rulebook.rules";
import {
  isFiled,
  isRoll,
  lastStep,
  ownRest,
  type Episode,
  type Progress,
  type Request,
  type RestGiven,
  type Step,
  type StepOf,
} from "./episode.rules";

// Works out what an episode needs next. The card, the API and the tests all read this one result.

const LEAST_FIRST: readonly RestGiven[] = ["none", "short", "long"];

/** The episode with its progress brought up to date. A filed one has no stages, and keeps the result that it had. */
export function withProgress(book: Rulebook, episode: Episode): Episode {
  const progress = isFiled(episode) ? episode.progress : replay(book, episode);
  const { rest } = episode;
  if (!rest || (rest.stage === "spent" && !progress.ended)) return { ...episode, progress };
  // Once a rest's first write has landed it is paid for, so it must be finished even if the episode was ended
  // meanwhile.
  const finished = rest.stage !== "applying";
  const outcome = lastStep(episode.steps, "skip") ? "withdrawn" : rest.length;
  return {
    ...episode,
    progress: { ...progress, need: finished ? "nothing" : "finish", outcome: finished ? outcome : undefined },
  };
}

/** The episode that an opening event gives. */
export function episodeFrom(
  book: Rulebook,
  id: string,
  { type: _open, steps = [], ...opening }: EventOf<"open">,
): Episode {
  return withProgress(book, { ...opening, id, steps, progress: { need: "nothing", approval: "needless" } });
}

export function withSteps(book: Rulebook, episode: Episode, steps: readonly Step[]): Episode {
  const approved = lastStep(steps, "approve");
  const request = approved ? requestAfter(book, episode, approved) : episode.request;
  return withProgress(book, { ...episode, request, steps: [...episode.steps, ...steps] });
}

/** If the approval replaces the plan, the request keeps only who asked, and when and where. */
function requestAfter(book: Rulebook, episode: Episode, approved: StepOf<"approve">): Request {
  const [plan] = stageRulesOf(book, episode).flatMap((stage) => stage.replacesPlan?.(episode, approved) ?? []);
  if (!plan) return episode.request;
  const planned = kindRulesOf(book, episode).request;
  const common = Object.entries(episode.request).filter(([field]) => !(field in planned));
  return { ...Object.fromEntries(common), approval: episode.request.approval, ...plan, stages: [] };
}

function replay(book: Rulebook, episode: Episode): Progress {
  const { steps } = episode;
  const kind = kindRulesOf(book, episode);
  const stages = stageRulesOf(book, episode);
  const denial = lastStep(steps, "deny");
  const ended = denial !== undefined || lastStep(steps, "end") !== undefined;
  const approval = approvalOf(episode, ended && !denial);
  const rolled = steps.some(isRoll);

  let waitsFor = approval === "waiting" ? "approval" : undefined;
  for (const stage of stages) waitsFor ??= stage.need?.(episode);
  const gaveWay = lastStep(steps, "end")?.cause === "joined";
  const most = waitsFor || gaveWay ? undefined : kind.gives?.(episode);
  const limits = most ? [most, ...stages.map((stage) => stage.limit?.(episode))] : [];
  const gives = LEAST_FIRST.find((length) => limits.includes(length));

  const need = ended ? "nothing" : (waitsFor ?? (gives ? "rest" : "nothing"));
  const progress: Progress = {
    need,
    approval,
    approver: (denial ?? lastStep(steps, "approve"))?.gm,
    rolled: rolled || undefined,
    gives,
    ended: ended || undefined,
  };
  if (need !== "nothing") return progress;
  if (denial) return { ...progress, outcome: "denied" };
  if (ownRest({ ...episode, progress }) === "none") return { ...progress, outcome: "none" };
  return { ...progress, outcome: kind.outcome?.(episode, progress) ?? (ended && !rolled ? "withdrawn" : "done") };
}

/** An episode that went ahead without a GM stays unreviewed, unless it later asked a GM again. */
function approvalOf({ request, steps }: Episode, isWithdrawn: boolean): Progress["approval"] {
  const approval = steps.reduce(approvalAfter, request.approval);
  const wentAhead = request.approval === "unreviewed" || lastStep(steps, "goAhead") !== undefined;
  return wentAhead && (approval === "needless" || (approval === "waiting" && isWithdrawn)) ? "unreviewed" : approval;
}

/** A stage can ask for approval in mid-episode, with a step that has an `approval` field. */
function approvalAfter(before: Progress["approval"], step: Step): Progress["approval"] {
  if (step.type === "approve") return "approved";
  if (step.type === "goAhead") return "unreviewed";
  return "approval" in step ? step.approval : before;
}
