import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { report } from "../../platform/foundry/notices";
import { isGM, me } from "../../platform/foundry/users";
import { kindOf, stagesOf } from "../installed";
import { catchUpOrRefuse, skipRests } from "../party/catch-up";
import { ledBy, memberState } from "../party/member-state";
import { isAnyoneLeftToRest, restEveryone } from "../party/rest-together";
import { actOnRow, putBack, skipButton } from "../party/row-actions";
import { undo } from "../party/undo";
import { commitTo, currentEpisode } from "../record/commit";
import { otherLeaseHolder } from "../rest/lease";
import { obstacleToRest } from "../rest/obstacles";
import { takeOver, takeRest } from "../rest/take";
import { storedRuleset } from "../ruleset/settings";
import type { Action, EpisodeSnapshot } from "../seams";
import { advance, play } from "./advance";
import { approve, deny, goAhead } from "./approval";
import { bareClock, clock } from "./clock";
import { awaitsReview, isOpen, type Episode } from "./episode.rules";
import { isHeld } from "./holds";
import { awaits, companionsIn, isGmsTurn, isPlaying, snapshotOf } from "./snapshot";
import { restLabel } from "./summary";
import type { Values } from "./view";

function isPartysRest({ request, progress, rest }: Episode): boolean {
  return (request.members ?? request.leader) !== undefined && progress.gives !== undefined && !rest;
}

const rest: Action = {
  id: "rest",
  offered: (snapshot) => awaits(snapshot, "rest", "finish") && !otherLeaseHolder(snapshot.episode),
  button: (snapshot) => ({
    label: restLabel(snapshot.episode),
    icon: "bed",
    weight: "primary",
    warnings: [obstacleToRest(snapshot) ?? []].flat(),
  }),
  // A leader who takes the rest later goes through catching up, like a companion.
  run: (snapshot) =>
    isPartysRest(snapshot.episode)
      ? catchUpOrRefuse(snapshot.character, { token: snapshot.episode.request.token })
      : takeRest(snapshot),
};

const restAll: Action = {
  id: "restAll",
  footer: true,
  offered: (snapshot) => isGM() && isAnyoneLeftToRest(snapshot),
  button: () => ({ label: t("Action.restAll"), icon: "users", weight: "primary" }),
  async run(snapshot) {
    await takeRest(snapshot).catch(report);
    await restEveryone(snapshot);
  },
};

const end: Action = {
  id: "end",
  choice: true,
  offered(snapshot) {
    // A rest that is half written, and perhaps paid for, can only be finished.
    const isBeingWritten = awaits(snapshot, "finish") || (otherLeaseHolder(snapshot.episode)?.timeToTakeOver ?? 0) > 0;
    return snapshot.character.isOwner && isOpen(snapshot.episode) && !isBeingWritten && !deny.offered(snapshot);
  },
  button: ({ episode }) => ({ ...endingButton(episode), weight: "minor" }),
  run: (snapshot) =>
    isPartysRest(snapshot.episode)
      ? skipRests(snapshot.character, [ledBy(snapshot)], snapshot.episode.request.token)
      : advance(snapshot, { step: { type: "end" } }),
};

function endingButton(episode: Episode): { label: string; icon: string } {
  const { progress } = episode;
  if (episode.rest) return { label: t("Action.close"), icon: "flag" };
  if (isPartysRest(episode)) return skipButton();
  if (!progress.rolled) return { label: t("Action.withdraw"), icon: "rotate-left" };
  return { label: kindOf(episode).giveUp?.(episode) ?? t("Action.giveUp"), icon: "flag" };
}

const review: Action = {
  id: "review",
  footer: true,
  offered: ({ episode }) => isGM() && awaitsReview(episode),
  button: () => ({ label: t("Action.review"), icon: "check", weight: "minor" }),
  run: ({ character, episode }) => commitTo(character, episode.id, { type: "review", gm: me().name }),
};

/** What this user can do to an episode now, in the order of the card's buttons. */
export function actionsOffered(snapshot: EpisodeSnapshot): Action[] {
  const staged = stagesOf(snapshot.episode).flatMap(({ actions = [] }) => actions);
  // Without readable house rules, an episode can only be ended, or finished.
  const all =
    "ruleset" in storedRuleset()
      ? [approve, goAhead, deny, ...staged, rest, takeOver, end, restAll, putBack, review, clock, bareClock, undo]
      : awaits(snapshot, "finish")
        ? [rest, takeOver]
        : [end];
  const held = isHeld(snapshot);
  return all.filter((action) => !(held && action.choice) && action.offered(snapshot));
}

/**
 * Runs an action, if it is offered and the episode is still at the step that the user saw. With `input.companion`, the
 * action is one on that companion's row.
 */
export async function act(earlier: EpisodeSnapshot, id: string, input: Values = {}): Promise<void> {
  const episode = snapshotOf(earlier.character.id, earlier.episode.id)?.episode;
  if (!episode) return;
  const snapshot = { ...earlier, episode };

  if (input.companion) return actOnRow(snapshot, id, input);
  const action = actionsOffered(snapshot).find((offered) => offered.id === id);
  const hasMovedOn =
    episode.steps.length !== earlier.episode.steps.length || episode.progress.need !== earlier.episode.progress.need;
  if (!action || hasMovedOn) return;
  const work = async (): Promise<void> => {
    const move = await action.move?.(snapshot, input);
    if (move) await advance(snapshot, move);
    await action.run?.(snapshot, input);
  };
  // Ending has its own task key, so that an unanswered dialog cannot block it.
  await play(snapshot, work, action === end ? `${episode.id}/end` : episode.id);
}

/** Handles a click on a button: runs its action, and then the action that its `leadsTo` names. */
export async function press(snapshot: EpisodeSnapshot, id: string, input: Values): Promise<void> {
  const next = actionsOffered(snapshot)
    .find((action) => action.id === id)
    ?.leadsTo?.(snapshot);
  await act(snapshot, id, input);
  const episode = next && currentEpisode(snapshot.character, snapshot.episode.id);
  if (episode && episode.steps.length === snapshot.episode.steps.length + 1)
    await act({ ...snapshot, episode }, next, input);
}

/** Whether an episode waits for this user: to approve it, to play it, or to take a companion's share. */
export function mustAct(snapshot: EpisodeSnapshot): boolean {
  const { character, episode } = snapshot;
  if (episode.request.leader || episode.rest?.stage === "applying" || episode.request.kind === "sheet") return false;
  if (isGmsTurn(episode)) return isGM();
  if (character.isOwner && isPlaying(snapshot)) {
    return (
      !episode.lease && actionsOffered(snapshot).some((action) => action !== end && !action.footer && !action.fallback)
    );
  }
  const isReady = (companion: Character): boolean =>
    companion.isOwner && memberState(ledBy(snapshot), companion).state === "ready";
  return !isGM() && companionsIn(episode).some(isReady);
}

/** Whether the next move is this user's, so that the card need not say whom it waits for. */
export function isOwnTurn(snapshot: EpisodeSnapshot): boolean {
  const { character, episode } = snapshot;
  if (isGmsTurn(episode)) return isGM();
  return character.isOwner && isOpen(episode) && !otherLeaseHolder(episode) && isPlaying(snapshot);
}
