import { act, actionsOffered } from "../engine/episode/actions";
import { begin } from "../engine/episode/advance";
import { isOpen, lastStep, type Episode, type Outcome } from "../engine/episode/episode.rules";
import { companionsIn, snapshotOf } from "../engine/episode/snapshot";
import { isRunning } from "../engine/episode/tasks";
import { catchUp } from "../engine/party/catch-up";
import { ledBy, memberState, type MemberState } from "../engine/party/member-state";
import { shareIn } from "../engine/party/owed";
import { restEveryone } from "../engine/party/rest-together";
import { isPastLimit, obstacleToRest } from "../engine/rest/obstacles";
import type { EpisodeSnapshot, Party } from "../engine/seams";
import { siteIn } from "../features/campsite/stages.rules";
import { isYes } from "../features/oracle/oracle.rules";
import { hitPointsOf, isDead } from "../platform/dnd5e/characters";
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
export async function follow(first: EpisodeSnapshot, choose?: Chooser): Promise<Result> {
  const latest = (): Episode | undefined => snapshotOf(first.character.id, first.episode.id)?.episode;
  // A refusal on the way leaves the episode open on its card, so it is shown and the wait goes on.
  await begin(first).catch(report);

  let answeredAt = -1;
  let episode = latest();
  for (; episode && isOpen(episode); episode = latest()) {
    const snapshot = { ...first, episode };
    if (isLeftForLater(snapshot)) break;
    const answer = answeredAt === episode.steps.length ? undefined : answerFor(snapshot, choose);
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
export async function followAsCompanion({ leader: companion, token }: Party, first: EpisodeSnapshot): Promise<Result> {
  const latest = (): EpisodeSnapshot | undefined => snapshotOf(first.character.id, first.episode.id);
  let snapshot = latest();
  const stateIn = (snapshot: EpisodeSnapshot): MemberState["state"] => memberState(ledBy(snapshot), companion).state;
  const waited = snapshot && stateIn(snapshot) === "waiting";
  for (; snapshot && stateIn(snapshot) === "waiting"; snapshot = latest()) await nextChange();
  if (!snapshot) return { outcome: "withdrawn" };
  if (waited && stateIn(snapshot) === "ready") await catchUp(companion, { token, skipDialog: first.skipDialog });
  await whileResting(snapshot, [companion]);
  const { progress } = shareIn(snapshot.episode, companion) ?? snapshot.episode;
  const isOwed = ["ready", "blocked"].includes(stateIn(snapshot));
  return { ...resultOf(snapshot), outcome: (isOwed ? undefined : progress.outcome) ?? "withdrawn" };
}

/** Waits for the rests that members' clients are taking by themselves, for as long as those make progress. */
async function whileResting({ episode }: EpisodeSnapshot, members: Character[]): Promise<void> {
  const isResting = (member: Character): boolean => {
    const share = shareIn(episode, member);
    return share ? isOpen(share) && share.progress.gives === "long" : isRunning(member.id, "catchUp");
  };
  while (members.some(isResting) && (await Promise.race([nextChange().then(() => true), pause(REST_TIMEOUT_MS)])));
}

/** A leader who is down at the end of the party's night can take its rest once healed, as a companion can. */
function isLeftForLater({ character, episode }: EpisodeSnapshot): boolean {
  const { request, progress } = episode;
  const isOver = request.members !== undefined && progress.rolled === true && progress.need === "rest";
  return isOver && progress.gives === "long" && character.isOwner && hitPointsOf(character) <= 0 && !isDead(character);
}

function answerFor(snapshot: EpisodeSnapshot, choose: Chooser | undefined): (() => Promise<void>) | undefined {
  // A leader who cannot rest holds nobody up.
  if (snapshot.episode.request.members && obstacleToRest(snapshot) && !isPastLimit(snapshot))
    return () => act(snapshot, "end");
  const offered = actionsOffered(snapshot);
  const formality = offered.find((action) => action.formality?.(snapshot));
  if (choose && formality) return () => act(snapshot, formality.id);
  const choices = offered.flatMap(({ id, choice }) => (choice ? id : []));
  return choose && choices.length > 1 ? async () => act(snapshot, String(await choose(choices))) : undefined;
}

function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onChange(() => {
      stop();
      resolve();
    });
  });
}

function resultOf(snapshot: EpisodeSnapshot): Result {
  const { episode } = snapshot;
  const interruption = lastStep(siteIn(episode.steps)?.steps ?? [], "interruption");
  const companions = companionsIn(episode).map((companion) => {
    // A leg or a quest counts for a companion at once.
    const { state } = memberState(ledBy(snapshot), companion);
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
