import { formByUuid } from "../../platform/characters";
import type { Character, RestResult } from "../../platform/dnd5e";
import { exhaustionOf } from "../../platform/exhaustion";
import { MODULE_ID } from "../../platform/module";
import { refuse } from "../../platform/notices";
import { bearsMark, guardWrite, type Guard } from "../../platform/late-writes";
import { plannedRecovery, stillDue } from "../../platform/recovery";
import { EXHAUSTION, isChanged, type Recovery, type SheetChange } from "../../platform/recovery.rules";
import { offersActivities } from "../../platform/rest-cards";
import { runSystemRest } from "../../platform/rests";
import { writeRecovery, writesFor } from "../../platform/sheet-writes";
import { isShared, ownRest, type RestGiven, type RestLease } from "../episode/episode.rules";
import { isPlaying } from "../episode/seen";
import { features } from "../installed";
import { commitTo, currentEpisode } from "../record/commit";
import type { Amendment, Seen } from "../seams";
import { followUp } from "./follow-up";
import type { RestContext } from "./gate";
import { holdsLease, release, takeLease } from "./lease";
import { isPastLimit, obstacleToRest, sleeperOf } from "./obstacles";
import { longRestChoices, maximumChangeOf, readyToRest } from "./readiness";
import { rested, send } from "./recording";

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
  const amends = await Promise.all(
    features().restEffects.map(async (effect) => effect.prepare?.({ ...seen, actor, length })),
  );
  return {
    episode: episode.id,
    check() {
      if (!holdsLease(seen, lease)) refuse("RestTaken");
      holdToRules({ ...seen, episode: currentEpisode(character, episode.id) ?? episode });
    },
    follow: () => followUp(character, episode.id),
    amend(result): Amendment {
      const amendments = amends.flatMap((amend) => amend?.(result) ?? []);
      const paid = amendments.reduce((sum, { paid = 0 }) => sum + paid, 0);
      const steps = amendments.flatMap(({ steps = [] }) => steps);
      return { ...(paid > 0 && { paid }), ...(steps.length > 0 && { steps }) };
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
  const amendment = context.amend(writes);
  const recovery = plannedRecovery(actor, writes);
  const event = rested(character, { episode: episode.id, counted: false }, "none", recovery, amendment);
  const entry = { episode: episode.id, events: [event] };
  if (!send({ character, actor }, entry, { recovery, writes, precedence: "prevails" })) return false;
  await writeRecovery(actor, writes);
  await context.follow();
  return commitTo(character, episode.id, { type: "finished" });
}

/** Completes a rest that was cut off between dnd5e's writes, from the values that the first one recorded. */
async function finishRest(seen: Seen): Promise<boolean> {
  const {
    character,
    episode: { id },
  } = seen;
  const lease = await takeLease(seen);
  if (!lease) return false;
  try {
    const { recovery } = currentEpisode(character, id) ?? {};
    const actor = formByUuid(character, recovery?.actor);
    if (recovery && actor) {
      const { changes, writes } = unwritten(actor, recovery, id, actor === character);
      const isDue = (): boolean => currentEpisode(character, id)?.progress.need === "finish";
      guardWrite(actor, { label: id, changes, writes, judge: () => ({ precedence: isDue() ? "yields" : "void" }) });
      await writeRecovery(actor, writes);
    }
    await followUp(character, id);
    return await commitTo(character, id, { type: "finished" });
  } finally {
    release(lease);
  }
}

/** The writes of a rest that never landed. Only their mark tells those from uses that have been spent again since. */
function unwritten(
  actor: Character,
  recovery: Recovery,
  id: string,
  actorWritten: boolean,
): Pick<Guard, "changes" | "writes"> {
  const isWritten = ({ item, path, before, withActor }: SheetChange): boolean => {
    if (path === EXHAUSTION) return exhaustionOf(actor) !== before;
    return item && !withActor ? bearsMark(actor.items.get(item), id) : actorWritten || bearsMark(actor, id);
  };
  const changes = recovery.changes
    .filter((change) => !isWritten(change))
    .map((change) => stillDue(actor, change))
    .filter(isChanged);
  const spent = recovery.deleted.filter(({ type, id }) => type === "Item" && actor.items.has(id));
  return { changes, writes: { ...writesFor(actor, changes), deleteItems: spent.map((item) => item.id) } };
}
