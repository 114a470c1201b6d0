import type { Character, HitDie, RestConfig, RestResult } from "../../platform/dnd5e/documents";
import { exhaustionOf, recountExhaustion, storedExhaustion } from "../../platform/dnd5e/exhaustion";
import { t } from "../../platform/foundry/i18n";
import { whenMended } from "../../platform/late-writes";
import { bearsMark, markOn } from "../../platform/marks";
import { MODULE_ID } from "../../platform/foundry/module";
import { notify } from "../../platform/foundry/notices";
import { actualRecovery, diceSpentSince, hitDieRecovery, plannedRecovery } from "../../platform/dnd5e/rest/recovery";
import {
  beyond,
  EXHAUSTION,
  HIT_DICE,
  isChanged,
  HIT_POINTS,
  type Deletion,
  type Recovery,
  type SheetChange,
} from "../../platform/dnd5e/rest/recovery.rules";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { isNumberAhead, isStranded } from "../../platform/stranded-exhaustion";
import { worldTime } from "../../platform/foundry/time";
import { me } from "../../platform/foundry/users";
import type { RestGiven } from "../episode/episode.rules";
import { commit, commitTo, currentEpisode } from "../record/commit";
import { nextSerial, type EventOf, type RecordEvent } from "../record/record.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Amendment } from "../seams";
import type { RestBooking } from "./booking.rules";
import { admitted, bookingFor, requestAnswered, type Sleeper, type SystemRest } from "./gate";
import { newLease } from "./lease";
import { send, type RestEntry } from "./sending";

// Writes dnd5e's rests into the record, inside the system's own writes where it can.

export function recordHitDie(rest: SystemRest, die: HitDie): boolean {
  const booking = admitted(rest, "hitDie");
  const recovery = hitDieRecovery(rest.actor, die);
  const inForm = rest.actor !== rest.character || undefined;
  const event = { type: "hitDie", ...asSeen(rest.character, booking, "short"), recovery, inForm } as const;
  const writes = { updateData: die.update, updateItems: [], deleteItems: [] };
  return send(rest, entryFor(rest, booking, event), { work: "die", recovery, writes });
}

/** Gives the function that completes the record after dnd5e's last write, or `undefined` if the rest must not go on. */
export function recordRest(rest: SystemRest, result: RestResult): (() => Promise<void>) | undefined {
  const { character, actor, config } = rest;
  const booking = admitted(rest, "rest");
  const { amendment, recovery } = planRest(rest, result, config);
  const event = rested(character, booking, config.type, recovery, amendment);
  const entry = entryFor(rest, booking, config[MODULE_ID]?.episode ? event : { ...event, lease: newLease() });
  /** Set if the write turns out to be void. dnd5e 6's batch deletes effects before the actor's update, and items after. */
  let toRestore: Deletion[] | undefined;
  const onVoid = (): void => {
    toRestore = recovery.deleted.filter(({ type, id }) => type !== "Item" || actor.items.has(id));
    config.chat = false;
  };
  // The hit dice of another rest, taken while this one's dialog was open, are not this one's to undo.
  const isAlone = bearsMark(actor, booking.episode) || markOn(actor) === markOn(result.clone);
  const spent = diceSpentSince(result, actor);
  if (!send(rest, entry, { work: "rest", recovery, writes: result, onVoid })) return undefined;

  return async () => {
    if (toRestore)
      return (await import("./take-back")).takeBack(rest, booking.episode, { ...recovery, deleted: toRestore });
    const known = currentEpisode(character, booking.episode)?.recovery;
    const planned = [...(known?.changes ?? []), ...recovery.changes];
    const unforeseen = beyond(known, actualRecovery(actor, result, planned, { spent }));
    const own = unforeseen.changes.filter(({ path }) => isAlone || (path !== HIT_DICE && path !== HIT_POINTS));
    await whenMended(actor);
    await config[MODULE_ID]?.follow();
    await commitTo(character, booking.episode, { type: "finished", recovery: { ...unforeseen, changes: own } });
  };
}

/** Adds the effects to a rest's writes, and notes all that those change. A night that gives no rest has no `type`. */
export function planRest(
  { character, actor }: Sleeper,
  result: RestResult,
  config: Partial<RestConfig>,
): { amendment: Amendment | undefined; recovery: Recovery } {
  // An unfinished rest may have moved the number of exhaustion, and not yet the effect.
  const cutOff = recordOf(character).episodes.filter(
    ({ progress, recovery }) => progress.need === "finish" && recovery?.actor === actor.uuid,
  );
  const isAhead = cutOff.some(({ recovery }) => recovery?.changes.some((change) => isStranded(actor, change)));
  const level = isAhead || isNumberAhead(actor) ? storedExhaustion(actor) : exhaustionOf(actor);
  recountExhaustion(result, level, config.exhaustionDelta);

  const amendment = config[MODULE_ID]?.amend(result);
  const planned = plannedRecovery(actor, result, config.type);
  const changes = planned.changes.map((change) => (change.path === EXHAUSTION ? { ...change, before: level } : change));
  return { amendment, recovery: { ...planned, changes } };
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
  const actual = actualRecovery(actor, result, [], { spent: diceSpentSince(result, actor), length: config.type });
  entry.events.push({ type: "finished", recovery: beyond(recovery, actual) });
  if (actor === character) await commit(character, [entry], missed.updateData);
  else if (await commit(character, [entry])) await actor.update(missed.updateData);
  await config[MODULE_ID]?.follow();
}

/** Whether a form bears the mark of a rest whose record, which is a write of its own, never landed. */
export function hasUnrecordedRest(rest: SystemRest): boolean {
  const booking = bookingFor(rest, "rest");
  const opens = rest.actor !== rest.character && "opens" in booking && booking.opens;
  return opens && bearsMark(rest.actor, `${booking.episode}/rest`);
}

export function rested(
  character: Character,
  booking: Pick<RestBooking, "episode" | "counted">,
  length: RestGiven,
  recovery: Recovery,
  { paid, steps }: Amendment = {},
): EventOf<"rested"> {
  const isDue = (change: SheetChange): boolean =>
    isChanged(change) || (change.path === EXHAUSTION && change.after !== exhaustionOf(character));
  const changed = { ...recovery, changes: recovery.changes.filter(isDue) };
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

function entryFor(rest: SystemRest, booking: RestBooking, event: RecordEvent): RestEntry {
  const { episode, opens, pastLimit } = booking;
  if (pastLimit) notify("warn", t("Notice.PastLimit", { name: rest.character.name }));
  const answer = requestAnswered(rest);
  const changes = answer && [{ type: "answer" as const, ...answer }];
  // Each entry of a rest from the sheet opens it, as the first may yet be taken back.
  const isFromSheet = opens || currentEpisode(rest.character, episode)?.request.kind === "sheet";
  return { episode, events: isFromSheet ? [openingOf(rest, booking), event] : [event], changes };
}

/** Opens the episode of a rest from the sheet. */
export function openingOf({ character, config }: SystemRest, { pastLimit }: RestBooking): EventOf<"open"> {
  const record = recordOf(character);
  return {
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
}
