import type { Character, HitDie, RestResult, Update } from "../../platform/dnd5e";
import { isStranded, recountExhaustion } from "../../platform/exhaustion";
import { t } from "../../platform/i18n";
import { bearsMark, guardWrite, markOn, type Guard } from "../../platform/late-writes";
import { MODULE_ID } from "../../platform/module";
import { attempt, notify } from "../../platform/notices";
import { actualRecovery, hitDieRecovery, plannedRecovery } from "../../platform/recovery";
import {
  beyond,
  HIT_DICE,
  isChanged,
  HIT_POINTS,
  type Deletion,
  type Landed,
  type Precedence,
  type Recovery,
  type SheetChange,
} from "../../platform/recovery.rules";
import { restSeconds } from "../../platform/rest-settings";
import { writeRecovery, writesFor } from "../../platform/sheet-writes";
import { worldTime } from "../../platform/time";
import { me } from "../../platform/users";
import { isOpen, type Episode, type RestGiven } from "../episode/episode.rules";
import { commit, commitTo, currentEpisode } from "../record/commit";
import { nextSerial, type Entry, type EventOf, type RecordEvent } from "../record/record.rules";
import { recordOf, rideAlong } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Amendment } from "../seams";
import type { RestBooking } from "./booking.rules";
import { admitted, bookingFor, requestAnswered, type SystemRest } from "./gate";
import { newLease } from "./lease";

// Writes dnd5e's rests into the record, inside the system's own writes where it can.

export function recordHitDie(rest: SystemRest, die: HitDie): boolean {
  const booking = admitted(rest, "hitDie");
  const recovery = hitDieRecovery(rest.actor, die);
  const event = { type: "hitDie", ...asSeen(rest.character, booking, "short"), recovery } as const;
  const writes = { updateData: die.update, updateItems: [], deleteItems: [] };
  return send(rest, entryFor(rest, booking, event), { recovery, writes, precedence: "adds" });
}

/** Gives the function that completes the record after dnd5e's last write, or `undefined` if the rest must not go on. */
export function recordRest(rest: SystemRest, result: RestResult): (() => Promise<void>) | undefined {
  const { character, actor, config } = rest;
  const booking = admitted(rest, "rest");
  const cutOff = recordOf(character).episodes.filter(({ progress }) => progress.need === "finish");
  recountExhaustion(
    actor,
    result,
    cutOff.flatMap((episode) => episode.recovery?.changes ?? []),
  );
  const amendment = config[MODULE_ID]?.amend(result);
  const recovery = plannedRecovery(actor, result, config.type);
  const stranded = recovery.changes.filter((change) => isStranded(actor, change));
  const event = rested(character, booking, config.type, recovery, amendment);
  const entry = entryFor(rest, booking, config[MODULE_ID] ? event : { ...event, lease: newLease() });
  /** Set if the write turns out to be void. dnd5e 6's batch deletes effects before the actor's update, and items after. */
  let toRestore: Deletion[] | undefined;
  const onVoid = (): void => {
    toRestore = recovery.deleted.filter(({ type, id }) => type !== "Item" || actor.items.has(id));
    config.chat = false;
  };
  // The hit dice of another rest, taken while this one's dialog was open, are not this one's to undo.
  const isAlone = bearsMark(actor, booking.episode) || markOn(actor) === markOn(result.clone);
  const late: SheetChange[] = [];
  const onLate = (changes: SheetChange[]): unknown => late.push(...changes);
  if (!send(rest, entry, { recovery, writes: result, precedence: "prevails", onVoid, onLate })) return undefined;

  return async () => {
    if (toRestore) return (await import("../../platform/restore")).restoreDeleted(actor, toRestore);
    const known = currentEpisode(character, booking.episode)?.recovery;
    const unforeseen = beyond(known, actualRecovery(actor, result, known?.changes ?? []));
    const own = unforeseen.changes.filter(({ path }) => isAlone || (path !== HIT_DICE && path !== HIT_POINTS));
    await writeRecovery(actor, writesFor(actor, stranded));
    await config[MODULE_ID]?.follow();
    await commitTo(character, booking.episode, {
      type: "finished",
      recovery: { ...unforeseen, changes: [...own, ...late] },
    });
  };
}

/** Another module took the rest's writes over before we heard of them. The rest has happened, so it counts. */
export async function recordAfterwards(rest: SystemRest, result: RestResult): Promise<void> {
  const { character, actor, config } = rest;
  const booking = bookingFor(rest, "rest", true);
  if ("refused" in booking) return;

  const missed: RestResult = { ...result, updateData: {}, updateItems: [], deleteItems: [] };
  const amendment = config[MODULE_ID]?.amend(missed);
  const recovery = plannedRecovery(actor, missed);
  if (missed.updateItems.length > 0) await actor.updateEmbeddedDocuments("Item", missed.updateItems);
  const entry = entryFor(rest, booking, rested(character, booking, config.type, recovery, amendment));
  entry.events.push({ type: "finished", recovery: beyond(recovery, actualRecovery(actor, result, [], config.type)) });
  if (actor === character) await commit(character, [entry], missed.updateData);
  else if (await commit(character, [entry])) await actor.update(missed.updateData);
  await config[MODULE_ID]?.follow();
}

/** Whether a form bears the mark of a rest whose record, which is a write of its own, never landed. */
export function hasUnrecordedRest(rest: SystemRest): boolean {
  const booking = bookingFor(rest, "rest");
  return rest.actor !== rest.character && "opens" in booking && booking.opens && bearsMark(rest.actor, booking.episode);
}

export function rested(
  character: Character,
  booking: Pick<RestBooking, "episode" | "counted">,
  length: RestGiven,
  recovery: Recovery,
  { paid, steps }: Amendment = {},
): EventOf<"rested"> {
  const changed = { ...recovery, changes: recovery.changes.filter(isChanged) };
  return { type: "rested", ...asSeen(character, booking, length), length, paid, steps, recovery: changed };
}

function asSeen(
  character: Character,
  { episode, counted }: Pick<RestBooking, "episode" | "counted">,
  length: RestGiven,
): Omit<EventOf<"hitDie">, "type" | "recovery"> {
  const { rests, shortRests } = recordOf(character).standing;
  const limit = rulesetOrDefault().shortRests;
  // A rest that is allowed although it is past the limit already is a GM's doing.
  const isLimited = counted && length === "short" && shortRests < limit;
  return {
    from: currentEpisode(character, episode)?.steps.length,
    rests,
    counted,
    limit: isLimited ? limit : undefined,
  };
}

type RestEntry = Entry & { episode: string; events: RecordEvent[] };

function entryFor(rest: SystemRest, { episode, opens, pastLimit }: RestBooking, event: RecordEvent): RestEntry {
  const { character, config } = rest;
  if (pastLimit) notify("warn", t("Notice.PastLimit", { name: character.name }));
  const answer = requestAnswered(rest);
  const changes = answer && [{ type: "answer" as const, ...answer }];
  if (!opens) return { episode, events: [event], changes };

  const record = recordOf(character);
  const open: RecordEvent = {
    type: "open",
    at: Date.now(),
    user: me().id,
    serial: nextSerial(record),
    request: {
      kind: "sheet",
      gives: config.type,
      approval: "needless",
      stages: [],
      begins: Math.max(worldTime(), record.standing.freeAt ?? -Infinity),
      lasts: restSeconds(config.type),
      override: pastLimit || undefined,
    },
  };
  return { episode, events: [open, event], changes };
}

export interface SheetWrite extends Pick<Guard, "writes" | "onLate"> {
  recovery: Recovery;
  precedence: Precedence;
  onVoid?: () => void;
}

/**
 * Sends an entry with the write to the sheet that it tells of. If that is held up until the episode has been dealt with
 * elsewhere, it is void: this tab has seen what it overwrote, and puts that back.
 */
export function send(
  { character, actor }: Pick<SystemRest, "character" | "actor">,
  entry: RestEntry,
  { recovery, precedence, onVoid, ...guarded }: SheetWrite,
): boolean {
  const episode = (): ReturnType<typeof currentEpisode> => currentEpisode(character, entry.episode);
  const guard = { label: entry.episode, changes: recovery.changes, ...guarded };
  if (actor !== character) {
    // A wild shape's record is on another actor, which takes a write of its own. The rest will not wait for it.
    let stands = true;
    const write = async (): Promise<unknown> => (stands = await commit(character, [entry]));
    attempt(() => write().catch(write));
    guardWrite(actor, { ...guard, judge: () => ({ precedence: stands ? precedence : "void" }) });
    return true;
  }

  const sent = rideAlong(character, entry, guard.writes.updateData);
  if (!sent) return false;
  let isVoid = false;
  guardWrite(actor, {
    ...guard,
    judge(part, fields): { precedence: Precedence; alongside?: Update } {
      const now = episode();
      // A long rest that has taken this one's place, and is still being written, refills the same items.
      const isDue = (now && isOpen(now)) === true || recordOf(character).episodes.some(isLongRestUnderWay);
      if (part === "item") return { precedence: isVoid || !isDue ? "void" : precedence };
      const isOver = now?.undo !== "done" && now?.progress.ended === true;
      isVoid = !sent.wereAccepted() || isOver || (precedence === "adds" && fields.some(crossesHitDie));
      if (isVoid) onVoid?.();
      return isVoid ? { precedence: "void", alongside: sent.retraction() } : { precedence, alongside: sent.mending() };
    },
  });
  return true;
}

/** Of two hit dice that cross, the first stands: there may not be a second one to spend. */
function crossesHitDie({ path, before, found }: Landed): boolean {
  return path === HIT_DICE && found !== before;
}

function isLongRestUnderWay({ rest }: Episode): boolean {
  return rest?.length === "long" && rest.stage === "applying";
}
