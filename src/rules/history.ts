import type { Ledger } from "./ledger-schema";
import { awaitsReview, isOpen, tookPlace } from "./night";
import type { Night } from "./night-schema";

const HISTORY_NIGHTS = 30;
/** Of the whole ledger, as JSON. With the journal's tail, a character's flags stay under 32 kB. */
const LEDGER_CHARACTERS = 23_000;
const MINOR_NIGHTS = 3;

/** Plain travel and withdrawn requests. Only the latest are kept, so that they never crowd out a rest. */
function isMinor(night: Night): boolean {
  // A companion's share, even withdrawn, is what keeps them from claiming that night again.
  return night.request.way === "travel"
    ? !awaitsReview(night)
    : !tookPlace(night) && !isOpen(night) && !night.request.leader;
}

/** Drops the oldest history. Open nights and the rest that can still be undone always stay. */
export function withBoundedHistory(ledger: Ledger): Ledger {
  let room = LEDGER_CHARACTERS - JSON.stringify({ ...ledger, nights: [] }).length;
  let nightsLeft = HISTORY_NIGHTS;
  let minorLeft = MINOR_NIGHTS;
  const kept = ledger.nights.toReversed().filter((night) => {
    const needed = isOpen(night) || night.id === ledger.lastRest?.night;
    const wanted = isMinor(night) ? minorLeft-- > 0 : nightsLeft-- > 0;
    if (!needed && !wanted) return false;
    room -= JSON.stringify(night).length;
    return needed || room >= 0;
  });
  return { ...ledger, nights: kept.reverse() };
}
