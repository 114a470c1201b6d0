import { act, actionsOffered } from "../engine/episode/actions";
import { begin } from "../engine/episode/advance";
import { isOpen, lastStep, type Episode, type Outcome } from "../engine/episode/episode.rules";
import { companionsIn, look } from "../engine/episode/seen";
import { isRunning } from "../engine/episode/tasks";
import { catchUp } from "../engine/party/catch-up";
import { ledBy, memberState, type MemberState } from "../engine/party/member-state";
import { shareIn } from "../engine/party/owed";
import { restEveryone } from "../engine/party/rest-together";
import { isPastLimit, obstacleToRest } from "../engine/rest/obstacles";
import type { Party, Seen } from "../engine/seams";
import { siteIn } from "../features/campsite/stages.rules";
import { isYes } from "../features/oracle/oracle.rules";
import type { Character } from "../platform/dnd5e/documents";
import { REST_TIMEOUT_MS } from "../platform/dnd5e/rest/hit-die-hooks";
import { Refusal, report } from "../platform/foundry/notices";
import { pause } from "../platform/foundry/time";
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
  if (isGM()) {
    await restEveryone({ ...first, episode });
    await whileResting({ ...first, episode }, companionsIn(episode));
  }
  return resultOf({ ...first, episode });
}

/** Follows an episode that another member leads, and gives this party's leader their share of it. */
export async function followAsCompanion({ leader: companion, token }: Party, first: Seen): Promise<Result> {
  const latest = (): Seen | undefined => look(first.character.id, first.episode.id);
  let seen = latest();
  const stateIn = (seen: Seen): MemberState["state"] => memberState(ledBy(seen), companion).state;
  const waited = seen && stateIn(seen) === "waiting";
  for (; seen && stateIn(seen) === "waiting"; seen = latest()) await nextChange();
  if (!seen) return { outcome: "withdrawn" };
  if (waited && stateIn(seen) === "ready") await catchUp(companion, { token, skipDialog: first.skipDialog });
  await whileResting(seen, [companion]);
  const { progress } = shareIn(seen.episode, companion) ?? seen.episode;
  const isOwed = ["ready", "blocked"].includes(stateIn(seen));
  return { ...resultOf(seen), outcome: (isOwed ? undefined : progress.outcome) ?? "withdrawn" };
}

/** Waits for the rests that members' clients are taking by themselves, for as long as those make progress. */
async function whileResting({ episode }: Seen, members: Character[]): Promise<void> {
  const isResting = (member: Character): boolean => {
    const share = shareIn(episode, member);
    return share ? isOpen(share) && share.progress.gives === "long" : isRunning(member.id, "catchUp");
  };
  while (members.some(isResting) && (await Promise.race([nextChange().then(() => true), pause(REST_TIMEOUT_MS)])));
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
    const { state } = memberState(ledBy(seen), companion);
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
