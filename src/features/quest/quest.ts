import { act } from "../../engine/episode/actions";
import { alone, ask, opening, type Asking } from "../../engine/episode/ask";
import { rulebook } from "../../engine/installed";
import { standingOf } from "../../engine/party/owed";
import { partyStanding } from "../../engine/party/position";
import { recordBacklog } from "../../engine/party/backlog";
import { commit } from "../../engine/record/commit";
import { openEpisode, REST_LANE } from "../../engine/record/record.rules";
import { recordOf, requireOwner } from "../../engine/record/store";
import { tidyName } from "../../engine/ruleset/typed";
import type { Kind, Party, EpisodeSnapshot } from "../../engine/seams";
import { requireOn } from "../../engine/switches";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { questEndRules, questStartRules } from "./quest.rules";

export const questStart: Kind<"questStart"> = {
  ...questStartRules,
  icon: "scroll",
  title: () => t("Way.questStart"),
  subtitle: ({ request }) => request.quest,
  status: () => t("Outcome.questStarted"),
  lasts: () => 0,
};

export const questEnd: Kind<"quest"> = {
  ...questEndRules,
  icon: "scroll",
  title: () => t("Way.quest"),
  subtitle: ({ request }) => request.quest,
  status: ({ progress }) => (progress.outcome === "done" ? t("Outcome.questEnded") : undefined),
  lasts: () => 0,
};

export async function startQuest(party: Party, typed: string): Promise<void> {
  requireOn("quests");
  const { leader } = party;
  const words = { name: leader.name };
  if (partyStanding(party).quest !== null) refuse("OnQuest", words);
  if (openEpisode(rulebook(), recordOf(leader), REST_LANE)?.request.kind === "free") refuse("NightOpen", words);
  await ask(party, { kind: "questStart", quest: tidyName(typed) || t("Quest.Unnamed") }, "needless");
}

/** Ending a quest renews the free rest, so it goes on a public card and through approval. */
export function endQuest(party: Party): Promise<Asking> {
  requireOn("quests");
  const { leader } = party;
  requireOwner(leader);
  return ask(party, { kind: "quest", quest: partyStanding(party).quest ?? refuse("NoQuest", { name: leader.name }) });
}

/** The request to end a character's quest that waits for a GM. */
export function questEnding(character: Character): EpisodeSnapshot | undefined {
  const episode = openEpisode(rulebook(), recordOf(character), questEndRules.lane);
  return episode && { character, episode };
}

/** A GM's way, for many characters at once: no card each, and a request that waits is approved. */
export async function closeQuest(character: Character): Promise<void> {
  const waiting = questEnding(character);
  if (waiting) return act(waiting, "approve");
  await recordBacklog(character);
  const { quest } = standingOf(character);
  if (quest !== null) await commit(character, [opening(alone(character), { kind: "quest", quest }, "needless")]);
}
