import type { Plan } from "../../engine/episode/episode.rules";
import { standingOf } from "../../engine/episode/owed";
import type { Character } from "../../platform/dnd5e/documents";
import { listOf, t } from "../../platform/foundry/i18n";
import { distance } from "../../platform/dnd5e/units";
import { innClosedBy, type InnRange } from "./whereabouts.rules";

/** One warning for each inn that a walk would close. In a party, it names those for whom. */
function warningsFor(
  walkers: Character[],
  closedFor: (walker: Character) => string | undefined,
  warning: (settlement: string) => string,
): string[] {
  const closed = walkers.map(closedFor);
  return [...new Set(closed.flatMap((settlement) => settlement ?? []))].map((settlement) => {
    const name = listOf(walkers.filter((_, index) => closed[index] === settlement).map((walker) => walker.name));
    return walkers.length > 1 ? t("Refusal.Obstacle", { name, reason: warning(settlement) }) : warning(settlement);
  });
}

export function legWarnings(travellers: Character[], { direction, miles, innRange }: Plan<"travel">): string[] {
  return warningsFor(
    travellers,
    (traveller) => (direction === "away" ? innClosedBy(standingOf(traveller), miles, innRange) : undefined),
    (settlement) => t("Travel.ClosesInn", { settlement, limit: distance(innRange.limit) }),
  );
}

/** For a move to another campsite, which takes each camper `farthest` miles beyond their record at most. */
export function moveWarnings(
  campers: Character[],
  innRange: InnRange,
  farthest: (camper: Character) => number,
): string[] {
  return warningsFor(
    campers,
    (camper) => innClosedBy(standingOf(camper), farthest(camper), innRange),
    (settlement) => t("Card.MayCloseInn", { settlement }),
  );
}
