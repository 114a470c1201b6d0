import type { Character, RestResult } from "../../platform/dnd5e/documents";
import { MODULE_ID } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { whenMended } from "../../platform/late-writes";
import { offersActivities } from "../../platform/dnd5e/rest/rest-cards";
import { runSystemRest } from "../../platform/dnd5e/rest/rests";
import { writeRecovery } from "../../platform/dnd5e/rest/sheet-writes";
import { isShared, ownRest, type RestGiven, type RestLease } from "../episode/episode.rules";
import { isPlaying } from "../episode/seen";
import { commitTo, currentEpisode } from "../record/commit";
import type { Seen } from "../seams";
import { prepareEffects } from "./effects";
import { finishRest } from "./finish";
import type { RestContext } from "./gate";
import { holdsLease, release, takeLease } from "./lease";
import { isPastLimit, obstacleToRest, sleeperOf } from "./obstacles";
import { longRestChoices, maximumChangeOf, readyToRest } from "./readiness";
import { planRest, rested } from "./recording";
import { send } from "./sending";
import { takeBack } from "./take-back";

/** A rest needs no further click, unless it has something to ask of whoever plays the character. */
export function restsByItself(seen: Seen): boolean {
  const { character, episode } = seen;
  const length = ownRest(episode);
  const asks =
    length === "short" || (length === "long" && maximumChangeOf(sleeperOf(character, episode.request.token)) !== 0);
  return episode.progress.need === "rest" && (!asks || isPlaying(seen));
}

/** Gives a character the rest that their episode offers, and says whether it ran. This tab has only just won `fresh`. */
export async function takeRest(earlier: Seen, fresh?: RestLease): Promise<boolean> {
  if (earlier.episode.progress.need === "finish") return finishRest(earlier);
  let lease = fresh;
  try {
    const seen = isPastLimit(earlier) ? await forgo(earlier) : earlier;
    const length = seen?.episode.progress.need === "rest" ? ownRest(seen.episode) : undefined;
    if (!seen || !length) return false;
    holdToRules(seen);

    const actor = await readyToRest(seen, length);
    const choices = actor && (length === "long" ? await longRestChoices(actor) : {});
    if (!actor || !choices) return false;
    lease ??= await takeLease(seen);
    if (!lease || !holdsLease(seen, lease)) return false;

    if (length === "none") return await wakeToNewDay(seen, lease);
    const context = await contextFor(seen, lease, actor, length);
    const dialog = length === "short" && !(seen.skipDialog && seen.episode.request.kind === "short");
    // A party's card sums up what everyone recovered.
    const chat = isShared(seen.episode) && !offersActivities(actor, length) ? false : undefined;
    return await runSystemRest(actor, length, { ...choices, dialog, chat, [MODULE_ID]: context });
  } finally {
    if (lease) release(lease);
  }
}

function holdToRules(seen: Seen): void {
  const reason = obstacleToRest(seen);
  if (reason) refuse("Obstacle", { name: seen.character.name, reason });
}

async function forgo(seen: Seen): Promise<Seen | undefined> {
  const {
    character,
    episode: { id, steps },
  } = seen;
  const stored = await commitTo(character, id, { type: "steps", from: steps.length, steps: [{ type: "forgo" }] });
  const episode = stored ? currentEpisode(character, id) : undefined;
  return episode && { ...seen, episode };
}

async function contextFor(seen: Seen, lease: RestLease, actor: Character, length: RestGiven): Promise<RestContext> {
  const { character, episode } = seen;
  return {
    ...(await prepareEffects({ ...seen, actor, length })),
    episode: episode.id,
    check() {
      if (!holdsLease(seen, lease)) refuse("RestTaken");
      holdToRules({ ...seen, episode: currentEpisode(character, episode.id) ?? episode });
    },
  };
}

/** A night that gives no rest still has what goes with one. dnd5e has no such rest, so these writes are our own. */
async function wakeToNewDay(seen: Seen, lease: RestLease): Promise<boolean> {
  const { character, episode } = seen;
  const actor = sleeperOf(character, episode.request.token);
  const context = await contextFor(seen, lease, actor, "none");
  context.check();
  const writes: RestResult = { clone: actor, updateData: {}, updateItems: [], deleteItems: [], rolls: [] };
  const { amendment, recovery } = planRest({ character, actor }, writes, { [MODULE_ID]: context });
  const event = rested(character, { episode: episode.id, counted: false }, "none", recovery, amendment);
  const entry = { episode: episode.id, events: [event] };
  const landing = { isVoid: false };
  const onVoid = (): unknown => (landing.isVoid = true);
  if (!send({ character, actor }, entry, { work: "rest", recovery, writes, onVoid })) return false;
  await writeRecovery(actor, writes);
  if (landing.isVoid) {
    await takeBack({ character, actor }, episode.id, recovery);
    return false;
  }
  await whenMended(actor);
  await context.follow();
  return commitTo(character, episode.id, { type: "finished" });
}
