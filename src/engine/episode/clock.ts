import { dayLength } from "../../platform/dnd5e/calendar";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { numeral, t } from "../../platform/foundry/i18n";
import { worldTime } from "../../platform/foundry/time";
import { gmIds } from "../../platform/foundry/users";
import { clockReading, maySetClock, setClock } from "../../platform/foundry/world-clock";
import { kindOf, rulebook } from "../installed";
import { commitTo } from "../record/commit";
import { SHEET_LANE } from "../record/record.rules";
import { recordOf } from "../record/store";
import type { Action, EpisodeSnapshot } from "../seams";
import type { Episode } from "./episode.rules";
import { asLed } from "./snapshot";
import { endOf, HOUR, morningOf, POOR_NIGHT, secondsOf, tookTime } from "./time.rules";

/** The world time that Advance the clock sets. `isBare` ends a night after its length. An episode with no start time counts from now. */
function targetOf({ character, episode }: EpisodeSnapshot, isBare = false): number {
  const bare = Math.max(restSeconds("long"), POOR_NIGHT);
  const longest = bare - (bare % dayLength()) + dayLength();
  const morning = isBare ? undefined : morningOf(rulebook(), episode);
  const unplaced =
    worldTime() + (secondsOf(rulebook(), episode) || restSeconds(episode.rest?.length === "short" ? "short" : "long"));
  const end = morning ?? endOf(rulebook(), episode) ?? episode.clock?.target ?? unplaced;
  // A player can edit the stored times, so it never reaches further than all their episodes could have taken.
  // A GM can make a rest last several days, which its card shows.
  const granted = recordOf(character)
    .episodes.map(asLed)
    .filter(({ progress, user }) => progress.approval === "approved" || gmIds().includes(user))
    .reduce((sum, each) => sum + secondsOf(rulebook(), each), 0);
  return Math.min(end, worldTime() + Math.max(episode.serial, 1) * longest + granted);
}

function takesTime(episode: Episode): boolean {
  const { request, progress, rest, undo, copied, clock } = episode;
  // A party's clock is on the leader's card, and dnd5e offers its own for the sheet's rests.
  if (request.leader || copied || kindOf(episode).lane === SHEET_LANE) return false;
  if (request.begins === undefined && (clock?.set || !(rest ?? progress.gives))) return false;
  // The party's time has passed even if the leader skips their own rest.
  return (
    tookTime(episode) &&
    !episode.undoneForAll &&
    (request.members !== undefined || (progress.outcome !== undefined && !undo))
  );
}

/** An episode from format 1 has no `begins`. Its time counts as passed once a later episode has taken time. */
function isSuperseded({ character, episode }: EpisodeSnapshot): boolean {
  const isLater = (other: Episode): boolean => other.serial > episode.serial && tookTime(other);
  return episode.request.begins === undefined && recordOf(character).episodes.some(isLater);
}

function mayAdvance(snapshot: EpisodeSnapshot, isBare = false): boolean {
  return (
    maySetClock() && takesTime(snapshot.episode) && !isSuperseded(snapshot) && targetOf(snapshot, isBare) > worldTime()
  );
}

async function advanceClock(snapshot: EpisodeSnapshot, isBare = false): Promise<void> {
  const { character, episode } = snapshot;
  const event = { type: "clock", target: targetOf(snapshot, isBare) } as const;
  // A target that counts from now is stored first, so that a second try sets the same time again.
  const unplaced = episode.request.begins === undefined && !episode.clock;
  if (unplaced && !(await commitTo(character, episode.id, { ...event, set: false }))) return;
  await setClock(event.target);
  await commitTo(character, episode.id, { ...event, set: true });
}

export const clock: Action = {
  id: "clock",
  footer: true,
  offered: (snapshot) => mayAdvance(snapshot),
  button: (snapshot) => ({
    label: t("Action.clock", clockReading(targetOf(snapshot))),
    icon: "clock",
    weight: "minor",
  }),
  run: (snapshot) => advanceClock(snapshot),
};

/** Ends a night after its bare length, and not in the morning. */
export const bareClock: Action = {
  id: "bareClock",
  footer: true,
  offered: (snapshot) => morningOf(rulebook(), snapshot.episode) !== undefined && mayAdvance(snapshot, true),
  button({ episode }) {
    const length = numeral(secondsOf(rulebook(), episode) / HOUR, { style: "unit", unit: "hour", unitDisplay: "long" });
    return { label: t("Action.bareClock", { length }), icon: "hourglass-half", weight: "minor" };
  },
  run: (snapshot) => advanceClock(snapshot, true),
};
