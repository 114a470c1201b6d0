import type { Plan } from "../../engine/episode/episode.rules";
import { standingAmong } from "../../engine/party/position";
import type { Standing } from "../../engine/record/standing.rules";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Character } from "../../platform/dnd5e/documents";
import { distance } from "../../platform/dnd5e/units";
import { listOf, t } from "../../platform/foundry/i18n";
import { milesAfter } from "./travel.rules";
import { innClosedBy, type InnRange } from "./whereabouts.rules";

/** The inn that a walk closes by crossing its limit. Whoever is past the limit already needs no warning. */
function innLeftBy(standing: Standing, miles: number, innRange: InnRange): string | undefined {
  return standing.miles > innRange.limit ? undefined : innClosedBy(standing, miles, innRange);
}

/** One warning for each inn that a walk would close. In a party, it names those for whom. */
function warningsFor(
  walkers: Character[],
  closedFor: (walker: Character) => string | undefined,
  warning: (settlement: string) => string,
): string[] {
  if (!rulesetOrDefault().travel) return [];
  const closed = walkers.map(closedFor);
  return [...new Set(closed.flatMap((settlement) => settlement ?? []))].map((settlement) => {
    const name = listOf(walkers.filter((_, index) => closed[index] === settlement).map((walker) => walker.name));
    return walkers.length > 1 ? t("Refusal.Obstacle", { name, reason: warning(settlement) }) : warning(settlement);
  });
}

export function legWarnings(travellers: Character[], leg: Plan<"travel">): string[] {
  const { innRange } = leg;
  return warningsFor(
    travellers,
    (traveller) => {
      const standing = standingAmong(travellers, traveller);
      return innLeftBy(standing, milesAfter(leg, standing.miles) - standing.miles, innRange);
    },
    (settlement) => t("Travel.ClosesInn", { settlement, limit: distance(innRange.limit) }),
  );
}

/** For a move of at most `miles` to another campsite. */
export function moveWarnings(campers: Character[], innRange: InnRange, miles: number): string[] {
  return warningsFor(
    campers,
    (camper) => innLeftBy(standingAmong(campers, camper), miles, innRange),
    (settlement) => t("Card.MayCloseInn", { settlement }),
  );
}
