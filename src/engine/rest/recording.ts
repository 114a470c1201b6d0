import { hitPointsOf } from "../../platform/dnd5e/characters";
import type { Character, RestResult, Writes } from "../../platform/dnd5e/documents";
import { actualRecovery, plannedRecovery } from "../../platform/dnd5e/rest/recovery";
import { additionsTo, combined, HIT_POINTS, isChanged, type Recovery } from "../../platform/dnd5e/rest/recovery.rules";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { writeToSheet } from "../../platform/dnd5e/rest/sheet-writes";
import { mergeInto, valueIn } from "../../platform/foundry/flags";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";
import { notify, refuse } from "../../platform/foundry/notices";
import { me } from "../../platform/foundry/users";
import type { RestGiven } from "../episode/episode.rules";
import { startTimeOf } from "../episode/start-time";
import { hitDiceLimit } from "../party/late-rests";
import { nextSerialFor } from "../party/position";
import { commitTo, currentEpisode } from "../record/commit";
import type { EventOf, RecordEvent } from "../record/record.rules";
import { recordOf } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Amendment } from "../seams";
import type { RestBooking } from "./booking.rules";
import { allowedBooking, bookingFor, requestAnswered, type SystemRest } from "./gate";
import { newLease } from "./lease";
import { attachEntry, type RestEntry } from "./sending";

// Adds dnd5e's rests to the record, inside dnd5e's own writes where possible.

/** Refuses a hit die that is not allowed, or that would be wasted in a rest taken late. `limit` is the most that it heals to. */
export function allowedHitDie(rest: SystemRest): RestBooking & { limit: number } {
  const { character, actor } = rest;
  const booking = allowedBooking(rest, "hitDie");
  const episode = actor === character ? currentEpisode(character, booking.episode) : undefined;
  const limit = episode ? hitDiceLimit(character, episode) : Infinity;
  return hitPointsOf(actor) < limit ? { ...booking, limit } : refuse("LaterWounds", { name: character.name });
}

export function recordHitDie(rest: SystemRest, writes: Writes): boolean {
  const { limit, ...booking } = allowedHitDie(rest);
  if (Number(valueIn(writes.updateData, HIT_POINTS)) > limit) mergeInto(writes.updateData, { [HIT_POINTS]: limit });
  const recovery = plannedRecovery(rest.actor, writes);
  const event = { type: "hitDie", ...countsKnownToWriter(rest.character, booking, "short"), recovery } as const;
  return attachEntry(rest, entryFor(rest, booking, event), writes.updateData, []);
}

/** Returns the function that completes the record after dnd5e's last write, or `undefined` if the rest must not go on. */
export function recordRest(rest: SystemRest, result: RestResult): (() => Promise<void>) | undefined {
  const { character, actor, config } = rest;
  const booking = allowedBooking(rest, "rest");
  const amendment = config[MODULE_ID]?.amend(result);
  const planned = plannedRecovery(actor, result, config.type);
  const event = restedEvent(character, booking, config.type, planned, amendment);
  if (!attachEntry(rest, entryFor(rest, booking, event), result.updateData, planned.changes)) return undefined;

  return async () => {
    const unplanned = additionsTo(planned, actualRecovery(actor, result, planned.changes));
    await config[MODULE_ID]?.follow();
    await commitTo(character, booking.episode, { type: "finished", recovery: unplanned });
  };
}

/** Records a rest whose writes another module made before our hook could run. The rest has happened, so it counts. */
export async function recordAfterwards(rest: SystemRest, result: RestResult): Promise<void> {
  const { character, actor, config } = rest;
  const booking = bookingFor(rest, "rest", true);
  if ("refused" in booking) return;

  const effects: RestResult = { ...result, updateData: {}, updateItems: [], deleteItems: [] };
  const amendment = config[MODULE_ID]?.amend(effects);
  const added = plannedRecovery(actor, effects);
  const recovery = combined(actualRecovery(actor, result, [], config.type), added);
  const entry = entryFor(rest, booking, restedEvent(character, booking, config.type, recovery, amendment));
  if (!attachEntry(rest, entry, effects.updateData, added.changes)) return;
  await writeToSheet(actor, effects);
  await config[MODULE_ID]?.follow();
  await commitTo(character, booking.episode, { type: "finished" });
}

export function restedEvent(
  character: Character,
  booking: Pick<RestBooking, "episode" | "counted">,
  length: RestGiven,
  recovery: Recovery,
  { paid, steps }: Amendment = {},
): EventOf<"rested"> {
  return {
    type: "rested",
    ...countsKnownToWriter(character, booking, length),
    length,
    paid,
    steps,
    recovery: { ...recovery, changes: recovery.changes.filter(isChanged) },
    // A rest from the sheet has no lease yet, and other tabs must not finish it while this one is still writing.
    lease: currentEpisode(character, booking.episode)?.lease ? undefined : newLease(),
  };
}

/** The counts that the writer saw. The reducer uses them to detect that another rest landed first. */
function countsKnownToWriter(
  character: Character,
  { counted }: Pick<RestBooking, "counted">,
  length: RestGiven,
): Omit<EventOf<"hitDie">, "type" | "recovery"> {
  const { rests, shortRests } = recordOf(character).standing;
  const limit = rulesetOrDefault().shortRests;
  // If the count is past the limit already, a GM has allowed this rest.
  const isLimited = counted && length === "short" && shortRests < limit;
  return { rests, counted, limit: isLimited ? limit : undefined };
}

function entryFor(rest: SystemRest, booking: RestBooking, event: RecordEvent): RestEntry {
  const { episode, opens, pastLimit } = booking;
  if (pastLimit) notify("warn", t("Notice.PastLimit", { name: rest.character.name }));
  const answer = requestAnswered(rest);
  const changes = answer && [{ type: "answer" as const, ...answer }];
  return { episode, events: opens ? [openingOf(rest, booking), event] : [event], changes };
}

/** Opens the episode of a rest from the sheet. */
export function openingOf({ character, config }: SystemRest, { pastLimit }: RestBooking): EventOf<"open"> {
  return {
    type: "open",
    at: Date.now(),
    user: me().id,
    serial: nextSerialFor(character, []),
    request: {
      kind: "sheet",
      gives: config.type,
      approval: "needless",
      stages: [],
      begins: startTimeOf([character]),
      lasts: restSeconds(config.type),
      override: pastLimit || undefined,
    },
  };
}
