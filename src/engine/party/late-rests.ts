import { hitPointsOf, playersOf } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { ownHitPointsOf } from "../../platform/dnd5e/forms";
import { HIT_POINTS, hitPointsChangeIn } from "../../platform/dnd5e/rest/recovery.rules";
import { mergeInto, valueIn } from "../../platform/foundry/flags";
import { A_DAY_MS } from "../../platform/foundry/time";
import { lastStep, type Episode, type StepOf } from "../episode/episode.rules";
import { asLed } from "../episode/snapshot";
import { findEpisode } from "../record/record.rules";
import { recordOf } from "../record/store";
import { restingActorOf } from "../rest/obstacles";
import type { RestEffect } from "../seams";
import { backlogOf, owedRests } from "./owed";
import type { LedEpisode } from "./share.rules";

/** A rest cannot be saved for later: one that is taken late does not heal the wounds that came after it. */
export const laterWounds: RestEffect = {
  appliesTo: (kind) => kind !== "sheet",
  prepare({ actor, late }) {
    if (!late) return undefined;
    return ({ updateData }) => {
      const healedTo = valueIn(updateData, HIT_POINTS);
      if (typeof healedTo === "number" && late.unhealed > 0) {
        mergeInto(updateData, {
          [HIT_POINTS]: Math.min(healedTo, Math.max(hitPointsOf(actor), healedTo - late.unhealed)),
        });
      }
      return { steps: [late] };
    };
  },
};

/** The part of an earlier catching up that this rest belongs to, if any. */
function catchUpOver(member: Character, { serial }: Episode): StepOf<"caughtUp"> | undefined {
  const steps = recordOf(member).episodes.findLast(({ steps }) => lastStep(steps, "caughtUp"))?.steps ?? [];
  const last = lastStep(steps, "caughtUp");
  return last && last.through >= serial ? last : undefined;
}

export function isOld({ at }: Episode): boolean {
  return Date.now() - at > A_DAY_MS;
}

export function hasPartyGoneOn(member: Character, { episode }: LedEpisode): boolean {
  return backlogOf(member).at(-1)?.episode.id !== episode.id;
}

/** Whether the member's player was not there for the rest, or is not there now that a GM takes it for them. */
export function wasAway(member: Character, led: LedEpisode): boolean {
  const players = playersOf(member);
  const isAbsent = led.leader !== member.id && players.length > 0 && !players.some(({ active }) => active);
  return (
    isAbsent || hasPartyGoneOn(member, led) || isOld(led.episode) || catchUpOver(member, led.episode) !== undefined
  );
}

/** How late a rest is taken, or `undefined` if it is not. It heals only the wounds that the member had at the time. */
export function lateness(
  member: Character,
  led: LedEpisode,
  token: string | undefined,
): StepOf<"caughtUp"> | undefined {
  const now = token ? hitPointsOf(restingActorOf(member, token)) : ownHitPointsOf(member);
  const earlier = catchUpOver(member, led.episode);
  // What the earlier rests of the same catching up have healed does not count, but any wound between them does.
  const hitPoints = earlier ? Math.min(now, earlier.hitPoints - woundsSinceLastRest(member, now)) : now;
  const through = earlier?.through ?? owedRests(member).at(-1)?.episode.serial ?? 0;
  const hadThen = (token ? undefined : hitPointsAt(member, led.episode)) ?? hitPoints;
  const unhealed = Math.max(0, Math.round(hadThen - hitPoints));
  return unhealed > 0 || wasAway(member, led) ? { type: "caughtUp", unhealed, hitPoints, through } : undefined;
}

/** A member's hit points at the party's rest. A long rest of their own since then has healed all those wounds already. */
function hitPointsAt(member: Character, { serial, hitPoints }: Episode): number | undefined {
  const hasRestedSince = recordOf(member).episodes.some(
    (later) => later.serial > serial && later.rest?.length === "long" && !later.undo,
  );
  return hasRestedSince ? member.system.attributes.hp.effectiveMax : hitPoints?.[member.id];
}

function woundsSinceLastRest(member: Character, now: number): number {
  const record = recordOf(member);
  const healedTo = hitPointsChangeIn(findEpisode(record, record.lastRest)?.recovery)?.after ?? now;
  return Math.max(0, Number(healedTo) - now);
}

/** The hit points up to which hit dice heal in a party's rest, which leaves the wounds that came after that rest. */
export function hitDiceLimit(member: Character, episode: Episode): number {
  const hadThen = hitPointsAt(member, asLed(episode)) ?? 0;
  const beforeDice = Number(hitPointsChangeIn(episode.recovery)?.before ?? hitPointsOf(member));
  const unhealed = hadThen - Math.min(beforeDice, catchUpOver(member, episode)?.hitPoints ?? beforeDice);
  return unhealed > 0 ? (member.system.attributes.hp.effectiveMax ?? 0) - unhealed : Infinity;
}
