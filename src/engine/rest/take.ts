import type { Character, RestResult } from "../../platform/dnd5e/documents";
import { alignStoredExhaustion } from "../../platform/dnd5e/exhaustion";
import { plannedRecovery } from "../../platform/dnd5e/rest/recovery";
import { offersActivities } from "../../platform/dnd5e/rest/rest-cards";
import { runSystemRest } from "../../platform/dnd5e/rest/rests";
import { writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { sendWrite } from "../../platform/foundry/connection";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { isShared, ownRest, type RestGiven, type RestLease } from "../episode/episode.rules";
import { asLed, isPlaying } from "../episode/snapshot";
import { lateness } from "../party/late-rests";
import { commitStep, commitTo, currentEpisode } from "../record/commit";
import type { Action, EpisodeSnapshot, Resting } from "../seams";
import { prepareEffects } from "./effects";
import { finishRest } from "./finish";
import { rememberContext, type RestContext } from "./gate";
import { mayUseLease, otherLeaseHolder, releaseLease, takeLease } from "./lease";
import { isPastLimit, obstacleToRest, restingActorOf } from "./obstacles";
import { longRestChoices, maximumChangeOf, readyToRest } from "./readiness";
import { restedEvent } from "./recording";
import { attachEntry } from "./sending";

/**
 * Whether an episode's rest runs with no further click. It waits if it has a question and this user is not playing the
 * character.
 */
export function restsByItself(snapshot: EpisodeSnapshot): boolean {
  const { character, episode } = snapshot;
  const length = ownRest(episode);
  const asks =
    length === "short" ||
    (length === "long" && maximumChangeOf(restingActorOf(character, episode.request.token)) !== 0);
  return episode.progress.need === "rest" && (!asks || isPlaying(snapshot));
}

export interface Taking {
  /** A lease that this tab has just won. */
  lease?: RestLease | undefined;
  /** The user has chosen to take the rest over from another user's browser. */
  takesOver?: boolean;
  late?: Resting["late"];
  /** A short rest is taken without its dialog, and so without hit dice. */
  hasNoDialog?: boolean;
}

/** Gives a character the rest that their episode offers, or finishes it. Says whether the rest ran. */
export async function takeRest(earlier: EpisodeSnapshot, how: Taking = {}): Promise<boolean> {
  const { takesOver = false, late, hasNoDialog } = how;
  if (otherLeaseHolder(earlier.episode) && !takesOver) return false;
  let { lease } = how;
  try {
    // Taking over comes before any refusal, so that a rest that cannot be taken is freed to be skipped.
    const isCutOff = earlier.episode.progress.need === "finish";
    if (isCutOff || takesOver) {
      lease = await takeLease(earlier, takesOver);
      if (!lease) return false;
    }
    if (isCutOff) return await finishRest(earlier);
    const snapshot = isPastLimit(earlier) ? await forgo(earlier) : earlier;
    const length = snapshot?.episode.progress.need === "rest" ? ownRest(snapshot.episode) : undefined;
    if (!snapshot || !length) return false;
    requireAllowed(snapshot);

    const actor = await readyToRest(snapshot, length);
    const choices = actor && (length === "long" ? await longRestChoices(actor) : {});
    if (!actor || !choices) return false;
    lease ??= await takeLease(snapshot, false);
    if (!lease || !mayUseLease(snapshot, lease)) return false;

    if (length === "none") return await wakeToNewDay({ ...snapshot, late }, lease);
    const context = await contextFor({ ...snapshot, late }, lease, actor, length);
    const dialog =
      length === "short" && !hasNoDialog && !(snapshot.skipDialog && snapshot.episode.request.kind === "short");
    // A party's card sums up what everyone recovered.
    const chat = isShared(snapshot.episode) && !offersActivities(actor, length) ? false : undefined;
    rememberContext(actor, length, context);
    return await runSystemRest(actor, length, { ...choices, dialog, chat, [MODULE_ID]: context });
  } finally {
    if (lease) await releaseLease(earlier, lease);
  }
}

function requireAllowed(snapshot: EpisodeSnapshot): void {
  const reason = obstacleToRest(snapshot);
  if (reason) refuse("Obstacle", { name: snapshot.character.name, reason });
}

async function forgo(snapshot: EpisodeSnapshot): Promise<EpisodeSnapshot | undefined> {
  const stored = await commitStep(snapshot.character, snapshot.episode, { type: "forgo" });
  const episode = stored ? currentEpisode(snapshot.character, snapshot.episode.id) : undefined;
  return episode && { ...snapshot, episode };
}

type LateSnapshot = EpisodeSnapshot & Pick<Resting, "late">;

async function contextFor(
  snapshot: LateSnapshot,
  lease: RestLease,
  actor: Character,
  length: RestGiven,
): Promise<RestContext> {
  const { character, episode } = snapshot;
  await alignStoredExhaustion(actor);
  return {
    ...(await sendWrite(() => prepareEffects({ ...snapshot, actor, length }))),
    episode: episode.id,
    check() {
      if (!mayUseLease(snapshot, lease)) refuse("RestTaken");
      requireAllowed({ ...snapshot, episode: currentEpisode(character, episode.id) ?? episode });
    },
  };
}

/** A night that gives no rest still has a meal and daily uses. dnd5e has no such rest, so these writes are our own. */
async function wakeToNewDay(snapshot: LateSnapshot, lease: RestLease): Promise<boolean> {
  const { character, episode } = snapshot;
  const actor = restingActorOf(character, episode.request.token);
  const context = await contextFor(snapshot, lease, actor, "none");
  context.check();
  const writes: RestResult = { clone: actor, updateData: {}, updateItems: [], deleteItems: [], rolls: [] };
  const amendment = context.amend(writes);
  const recovery = plannedRecovery(actor, writes);
  const event = restedEvent(character, { episode: episode.id, counted: false }, "none", recovery, amendment);
  const entry = { episode: episode.id, events: [event] };
  if (!attachEntry({ character, actor }, entry, writes.updateData, recovery.changes)) return false;
  await writeToSheet(actor, writes);
  await context.follow();
  return commitTo(character, episode.id, { type: "finished" });
}

/** Takes a rest that another user's browser has left unfinished. A party's rest may be late by then. */
export function takeRestOver(snapshot: EpisodeSnapshot): Promise<boolean> {
  const { character, episode } = snapshot;
  const { leader, members, token } = episode.request;
  const led = { leader: leader ?? character.id, episode: asLed(episode) };
  return takeRest(snapshot, {
    takesOver: true,
    late: (leader ?? members) ? lateness(character, led, token) : undefined,
  });
}

export const takeOver: Action = {
  id: "takeOver",
  offered: (snapshot) => snapshot.character.isOwner && (otherLeaseHolder(snapshot.episode)?.timeToTakeOver ?? 1) <= 0,
  button: () => ({ label: t("Action.takeOver"), icon: "hand", weight: "plain" }),
  run: takeRestOver,
};
