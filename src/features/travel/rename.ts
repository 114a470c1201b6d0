import { ask, everyoneIn } from "../../engine/episode/ask";
import { standingOf } from "../../engine/episode/owed";
import { readableRecordOf } from "../../engine/record/store";
import { hasOwnRestOpen } from "../../engine/rest/ways";
import { ruleset } from "../../engine/ruleset/settings";
import { tidyName } from "../../engine/ruleset/typed";
import type { Kind, Party } from "../../engine/seams";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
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

/** The home settlement has its name from the house rules. */
export function renamable(character: Character): string[] {
  const known = readableRecordOf(character) ? standingOf(character).settlements : [];
  return known.filter((settlement) => settlement !== ruleset().homeSettlement);
}

/** Corrects a settlement's name for everyone in the party. Its roads, and an inn that is closed, go with it. */
export async function renameSettlement(party: Party, from: string, typed: string): Promise<void> {
  if (!renamable(party.leader).includes(from)) refuse("UnknownSettlement", { settlement: from });
  const to = tidyName(typed) || refuse("NoName");
  const taken = settlementsKnownTo(party).find((known) => known !== from && known.toLowerCase() === to.toLowerCase());
  if (taken) refuse("NameTaken", { settlement: taken });
  // What is under way has the old name written down.
  const busy = everyoneIn(party).find((member) => hasOwnRestOpen(member) || legUnderWay(member));
  if (busy) refuse("NightOpen", { name: busy.name });
  if (to !== from) await ask(party, { kind: "rename", from, to }, "needless");
}
