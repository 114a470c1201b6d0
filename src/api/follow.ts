import { act, actionsOffered } from "../engine/episode/actions";
import { begin } from "../engine/episode/advance";
import { isOpen, lastStep, type Episode, type Outcome } from "../engine/episode/episode.rules";
import { restEveryone } from "../engine/episode/rest-together";
import { companionsIn, look, shareIn } from "../engine/episode/seen";
import { catchUp, shareFor } from "../engine/episode/shares";
import { obstacleToRest, isPastLimit } from "../engine/rest/obstacles";
import type { Party, Seen } from "../engine/seams";
import { siteIn } from "../features/campsite/stages.rules";
import { isYes } from "../features/oracle/oracle.rules";
import { Refusal, report } from "../platform/foundry/notices";
import { isGM } from "../platform/foundry/users";
import { onChange } from "../screens/shared/changes";

export type Chooser = (choices: string[]) => unknown;

export interface Result {
  outcome: Outcome | "refused";
  /** Why it was refused, in the user's language. */
  reason?: string;
  night?: string;
  disturbed?: boolean;
  /** Each companion's outcome by actor id; `null` while they have not answered. */
  companions?: Record<string, Outcome | null>;
}

export async function unlessRefused(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return { outcome: "refused", reason: error.message };
    throw error;
  }
}

/** Follows an episode to its end, whoever's clicks bring it there. */
export async function follow(first: Seen, choose?: Chooser): Promise<Result> {
  const latest = (): Episode | undefined => look(first.character.id, first.episode.id)?.episode;
  // A refusal on the way leaves the episode open on its card, so it is shown and the wait goes on.
  await begin(first).catch(report);

  let answeredAt = -1;
  let episode = latest();
  for (; episode && isOpen(episode); episode = latest()) {
    const seen = { ...first, episode };
    const answer = answeredAt === episode.steps.length ? undefined : answerFor(seen, choose);
    // Each step is answered once. If that does nothing, the step is left to the card.
    if (answer) answeredAt = episode.steps.length;
    await (answer ? answer().catch(report) : nextChange());
  }
  if (!episode) return { outcome: "withdrawn" };
  if (isGM()) await restEveryone({ ...first, episode });
  return resultOf({ ...first, episode });
}

/** Follows an episode that another member leads, and gives this party's leader their share of it. */
export async function followAsCompanion({ leader: companion, token }: Party, first: Seen): Promise<Result> {
  const latest = (): Seen | undefined => look(first.character.id, first.episode.id);
  let seen = latest();
  const waited = seen && shareFor(seen, companion).state === "waiting";
  for (; seen && shareFor(seen, companion).state === "waiting"; seen = latest()) await nextChange();
  if (!seen) return { outcome: "withdrawn" };
  if (waited) await catchUp(companion, { through: seen.episode.serial, token, skipDialog: first.skipDialog });
  const { progress } = shareIn(seen.episode, companion) ?? seen.episode;
  const isOwed = ["ready", "blocked"].includes(shareFor(seen, companion).state);
  return { ...resultOf(seen), outcome: (isOwed ? undefined : progress.outcome) ?? "withdrawn" };
}

function answerFor(seen: Seen, choose: Chooser | undefined): (() => Promise<void>) | undefined {
  // A leader who cannot rest holds nobody up.
  if (seen.episode.request.members && obstacleToRest(seen) && !isPastLimit(seen)) return () => act(seen, "end");
  const offered = actionsOffered(seen);
  const formality = offered.find((action) => action.formality?.(seen));
  if (choose && formality) return () => act(seen, formality.id);
  const choices = offered.flatMap(({ id, choice }) => (choice ? id : []));
  return choose && choices.length > 1 ? async () => act(seen, String(await choose(choices))) : undefined;
}

function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onChange(() => {
      stop();
      resolve();
    });
  });
}

function resultOf(seen: Seen): Result {
  const { episode } = seen;
  const interruption = lastStep(siteIn(episode.steps)?.steps ?? [], "interruption");
  const companions = companionsIn(episode).map((companion) => {
    // A leg or a quest counts for a companion at once.
    const { state } = shareFor(seen, companion);
    const outcome =
      state === "along" && episode.progress.outcome === "done" ? "done" : shareIn(episode, companion)?.progress.outcome;
    return [companion.id, outcome ?? null] as const;
  });
  return {
    outcome: episode.progress.outcome ?? "withdrawn",
    night: episode.id,
    disturbed: interruption !== undefined && isYes(interruption),
    companions: Object.fromEntries(companions),
  };
}
