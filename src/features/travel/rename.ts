import { ask } from "../../engine/episode/ask";
import { atStakeFor } from "../../engine/party/going-on";
import { standingOf } from "../../engine/party/owed";
import { partyStanding } from "../../engine/party/position";
import { isInPlay } from "../../engine/party/share.rules";
import { mayLead } from "../../engine/party/trust";
import { readableRecordOf } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import { ruleset, rulesetOrDefault } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import type { Kind, Party } from "../../engine/seams";
import { playerCharacters } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { onReadyForGM } from "../../platform/foundry/module";
import { attempt, refuse } from "../../platform/foundry/notices";
import { onSettingChanged } from "../../platform/foundry/settings";
import { isActiveGM } from "../../platform/foundry/users";
import { mappedSettlements } from "../place/regions";
import { legUnderWay, settlementsKnownTo } from "./leg";
import { renameRules } from "./travel.rules";

export const rename: Kind<"rename"> = {
  ...renameRules,
  icon: "signs-post",
  title: () => t("Way.rename"),
  subtitle: ({ request: { from, to } }) => t("Travel.Renamed", { from, to }),
  status: () => t("Outcome.renamed"),
  lasts: () => 0,
};

/** The house rules name the home settlement, and the map names those that it marks. */
export function renamable(party: Party): string[] {
  const fixed = new Set([ruleset().homeSettlement, ...mappedSettlements()].map((name) => name.trim().toLowerCase()));
  return partyStanding(party).settlements.filter((settlement) => !fixed.has(settlement.toLowerCase()));
}

function thoseWhoKnow(settlement: string): Character[] {
  // Also those with no flags, who know it from a party that they have yet to catch up with.
  return playerCharacters().filter((character) => {
    if (!readableRecordOf(character)) return false;
    const { settlements, closedInns, roads } = standingOf(character);
    return [...settlements, ...closedInns, ...roads.flatMap(({ ends }) => ends)].includes(settlement);
  });
}

/** Corrects a settlement's name for everyone who knows it and whom this user may speak for. Its roads and closed inn go with it. */
export async function renameSettlement(party: Party, from: string, typed: string): Promise<void> {
  const { leader } = party;
  if (!renamable(party).includes(from)) refuse("UnknownSettlement", { settlement: from });
  const to = tidyName(typed) || refuse("NoName");
  const taken = settlementsKnownTo(party).find((known) => known !== from && known.toLowerCase() === to.toLowerCase());
  if (taken) refuse("NameTaken", { settlement: taken });
  const companions = thoseWhoKnow(from).filter(
    (other) => other !== leader && (other.isOwner || mayLead(leader, other)),
  );
  // A night or a leg that is still being played has the old name written down.
  const busy = [leader, ...companions].find(
    (member) =>
      atStakeFor(member).some(({ episode }) => isInPlay(episode)) || hasOwnRestOpen(member) || legUnderWay(member),
  );
  if (busy) refuse("NightOpen", { name: busy.name });
  if (to !== from) await ask({ leader, companions }, { kind: "rename", from, to }, "needless");
}

/** When the house rules give the home settlement a name that nobody knows, that is a new name for the same place. */
export function followHomeSettlement(): void {
  let home = "";
  onReadyForGM(() => (home = rulesetOrDefault().homeSettlement));
  onSettingChanged("ruleset", () => {
    const [from, to] = [home, rulesetOrDefault().homeSettlement];
    home = to;
    if (!isActiveGM() || !from || !to || from === to || thoseWhoKnow(to).length > 0) return;
    const [leader, ...companions] = thoseWhoKnow(from);
    if (leader) attempt(() => ask({ leader, companions }, { kind: "rename", from, to }, "needless"));
  });
}
