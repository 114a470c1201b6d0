import type { Character } from "../../platform/dnd5e/documents";
import { confirm } from "../../platform/foundry/dialogs";
import { listOf, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { me } from "../../platform/foundry/users";
import { recordBacklog } from "../party/backlog";
import { commit } from "../record/commit";
import type { Change } from "../record/standing.rules";
import { eraseRecord } from "../record/store";
import { rulesetOrDefault } from "../ruleset/settings";
import type { Kind } from "../seams";
import { alone, opening } from "./ask";
import { correctionRules } from "./correction.rules";
import type { Plan } from "./episode.rules";

// A GM's direct change to a character's counts or place. It adds a line to the history.

export const correction: Kind<"correction"> = {
  ...correctionRules,
  icon: "pen",
  title: () => t("Way.correction"),
  subtitle: ({ request }) => listOf(request.what.map(({ field, value }) => `${t(`Field.${field}`)}: ${value}`)),
  status: ({ request }) => t("Outcome.corrected", { gm: request.gm }),
  lasts: () => 0,
};

/** `field` is the key of its name under `Field`, and `value` is the new one in words. */
export async function correct(character: Character, change: Change, field: string, value: string): Promise<void> {
  await recordBacklog(character);
  const plan: Plan<"correction"> = { kind: "correction", gm: me().name, what: [{ field, value }] };
  // The count of short rests does not depend on the party, so the change does not wait for the character to catch up.
  if (field === "shortRests")
    await commit(character, [{ ...opening(alone(character), plan, "needless"), changes: [change] }]);
  else await commit(character, [opening(alone(character), { ...plan, changes: [change] }, "needless")]);
}

/** `false` if the GM cancels when asked about a count past the limit. */
export async function correctShortRests(character: Character, shortRests: number): Promise<boolean> {
  if (!Number.isSafeInteger(shortRests) || shortRests < 0) refuse("NotACount");
  const limit = rulesetOrDefault().shortRests;
  const question = t("Confirm.PastLimit", { name: character.name, count: shortRests, limit });
  if (shortRests > limit && !(await confirm(t("Confirm.PastLimitTitle"), question, { safest: "no" }))) return false;
  await correct(character, { type: "set", values: { shortRests } }, "shortRests", String(shortRests));
  return true;
}

/** Erases a character's record, after asking. It is the last resort for one that cannot be read. */
export async function resetRecord(character: Character): Promise<void> {
  if (await confirm(t("Confirm.ResetTitle"), t("Confirm.Reset", { name: character.name })))
    await eraseRecord(character);
}
