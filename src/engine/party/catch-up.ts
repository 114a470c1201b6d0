import { findCharacter, hitPointsOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { confirm } from "../../platform/foundry/dialogs";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { lastStep } from "../episode/episode.rules";
import { unlessRunning } from "../episode/tasks";
import { commit, currentEpisode } from "../record/commit";
import type { Entry } from "../record/record.rules";
import { recordOf } from "../record/store";
import { takeRest } from "../rest/take";
import type { EpisodeSnapshot } from "../seams";
import { entryWithoutRest, entryWithStep, recordBacklog, recordedRest, shareEntry } from "./backlog";
import { restBeasts } from "./beasts";
import { hasPartyGoneOn, isOld, lateness, wasAway } from "./late-rests";
import { harmFrom, isFreeLongRest, memberState, openingFor } from "./member-state";
import { backlogOf, owedRests, shareIn } from "./owed";
import { offersRest, type LedEpisode } from "./share.rules";

/** After a long absence, this many of the last rests are always run by dnd5e. */
const RESTS_ALWAYS_RUN = 5;

export interface CatchingUp extends Pick<EpisodeSnapshot, "skipDialog"> {
  /** The unlinked token that rests in the member's place. */
  token?: string | undefined;
  /** Stops at the first rest that this rejects. By default, all are taken. */
  only?: ((led: LedEpisode) => boolean) | undefined;
}

/** Takes all that a party did for a member, in order. Says whether nothing is left. */
export async function catchUp(member: Character, how: CatchingUp = {}): Promise<boolean> {
  await unlessRunning(member.id, "catchUp", async () => {
    if (!(await acceptsHarm(member, how))) return;
    for (;;) {
      await recordBacklog(member);
      const [led] = owedRests(member);
      if (!led || how.only?.(led) === false) return;
      await takeNext(member, led, how);
      // It is still owed if a dialog was closed, or another tab is taking it.
      if (owedRests(member)[0]?.episode.id === led.episode.id) return;
      await recordIdleRests(member, led);
    }
  });
  return owedRests(member).length === 0;
}

/** Shows what a member goes without while away, before it happens. Tonight's own warning is on the card. */
async function acceptsHarm(member: Character, { only, skipDialog }: CatchingUp): Promise<boolean> {
  const rests = owedRests(member);
  const harm = only || skipDialog || !rests.some((led) => wasAway(member, led)) ? [] : harmFrom(member, rests);
  return harm.length === 0 || confirm(t("Action.catchUp"), [...harm, t("Confirm.CatchUp")], { safest: "no" });
}

async function takeNext(member: Character, led: LedEpisode, { token, skipDialog }: CatchingUp): Promise<void> {
  const { id, hitPoints } = led.episode;
  const { state } = memberState(led, member, token);
  const later = owedRests(member).slice(1);
  // A rest that they could not have taken does not hold up what came after it. Someone who has fallen since keeps theirs.
  const hasFallenSince = hitPointsOf(member) <= 0 && (hitPoints?.[member.id] ?? 0) > 0;
  const skips = state === "skipping" || (state === "blocked" && hasPartyGoneOn(member, led) && !hasFallenSince);
  if (state !== "ready" && !skips) return;

  const late = lateness(member, led, token);
  const own = shareIn(led.episode, member);
  const isNews = late !== undefined && (late.unhealed > 0 || isOld(led.episode));
  const entry = skips
    ? !(own && lastStep(own.steps, "skip")) && entryWithStep(member, led, { type: "skip" }, token)
    : !own && shareEntry(led, openingFor(member, led, token, isNews));
  if (entry && !(await commit(member, [entry]))) return;
  const episode = currentEpisode(member, id);
  // Hit dice are not worth asking about before a long rest.
  const hasNoDialog = later.some(({ episode }) => isFreeLongRest(episode));
  const rested = episode && (await takeRest({ character: member, episode, skipDialog }, { late, hasNoDialog }));
  // A player's beasts rest when the player does.
  if (rested) await restBeasts(led, () => !isGM());
}

/** Once a long rest has changed nothing, neither will the next ones. They are then recorded in one write. */
async function recordIdleRests(member: Character, taken: LedEpisode): Promise<void> {
  const last = owedRests(member).at(-RESTS_ALWAYS_RUN);
  const { rest, recovery, steps = [] } = shareIn(taken.episode, member) ?? {};
  const wasIdle =
    rest?.length === "long" && recovery?.changes.length === 0 && steps.every(({ type }) => type === "caughtUp");
  if (!last || !wasIdle) return;
  const entries: Entry[] = [];
  for (const led of backlogOf(member).filter(({ episode }) => episode.serial < last.episode.serial)) {
    const { episode } = led;
    if (!offersRest(episode, member.id)) entries.push(entryWithoutRest(member, led));
    else if (isIdle(member, led)) entries.push(recordedRest(member, led, episode.progress.gives ?? "none"));
    else break;
  }
  if (entries.length > 0) await commit(member, entries);
}

function isIdle(member: Character, { leader, episode }: LedEpisode): boolean {
  const isSkipped = recordOf(member).standing.skips.includes(episode.id);
  return leader !== member.id && !isSkipped && (episode.progress.gives !== "long" || isFreeLongRest(episode));
}

/** Catches up, and says why if the last of it cannot be had. */
export async function catchUpOrRefuse(member: Character, how: CatchingUp): Promise<boolean> {
  if (await catchUp(member, how)) return true;
  const [left] = owedRests(member);
  const { state, obstacle = "" } = left ? memberState(left, member, how.token) : {};
  if (left && state === "blocked") {
    const words = { name: member.name, reason: obstacle };
    if (findCharacter(left.leader) ?? how.skipDialog) refuse("Obstacle", words);
    // A deleted leader has left no card on which to skip it.
    return (
      (await confirm(t("Action.skip"), t("Confirm.Skip", words), { safest: "no" })) &&
      skipRests(member, [left], how.token)
    );
  }
  if (state === "busy") refuse("NightOpen", { name: member.name });
  return false;
}

/** Skips some of the party's rests: at once if no other comes before them, and else when their turn comes. */
export async function skipRests(member: Character, rests: readonly LedEpisode[], token?: string): Promise<boolean> {
  const pending = new Set(backlogOf(member).map(({ episode }) => episode.id));
  const kept = recordOf(member).standing.skips.filter((id) => pending.has(id));
  const skips = [...new Set([...kept, ...rests.map(({ episode }) => episode.id)])];
  await commit(member, [{ changes: [{ type: "set", values: { skips } }] }]);
  return catchUp(member, { token, only: ({ episode }) => skips.includes(episode.id) });
}
