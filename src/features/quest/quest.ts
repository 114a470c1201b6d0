import { act } from "../../engine/episode/actions";
import { alone, ask, opening, type Asking } from "../../engine/episode/ask";
import { isKind, isOpen } from "../../engine/episode/episode.rules";
import { snapshotOf } from "../../engine/episode/snapshot";
import { rulebook } from "../../engine/installed";
import { recordBacklog } from "../../engine/party/backlog";
import { owedTo, standingOf } from "../../engine/party/owed";
import { partyStanding } from "../../engine/party/position";
import { commit } from "../../engine/record/commit";
import { openEpisode, REST_LANE } from "../../engine/record/record.rules";
import { readableRecordOf, recordOf, requireOwner } from "../../engine/record/store";
import { tidyName } from "../../engine/ruleset/typed";
import type { EpisodeSnapshot, Kind, Party } from "../../engine/seams";
import { requireOn } from "../../engine/switches";
import type { Character } from "../../platform/dnd5e/documents";
import { charactersIn, groupsHolding } from "../../platform/dnd5e/groups";
import { numeral, t } from "../../platform/foundry/i18n";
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
  await ask(party, { kind: "questStart", quest: tidyName(typed) || unusedName(leader) }, "needless");
}

/** Quests with one name count as one, so an unnamed quest gets a number if someone in the group is on another. */
function unusedName(character: Character): string {
  const mates = groupsHolding(character).flatMap(charactersIn).filter(readableRecordOf);
  const taken = mates.map((mate) => standingOf(mate).quest);
  let name = t("Quest.Unnamed");
  for (let number = 2; taken.includes(name); number++) name = `${t("Quest.Unnamed")} ${numeral(number)}`;
  return name;
}

/** Ending a quest renews the free rest, so it goes on a public card and through approval. */
export async function endQuest(party: Party): Promise<Asking> {
  requireOn("quests");
  const { leader } = party;
  requireOwner(leader);
  const quest = partyStanding(party).quest ?? refuse("NoQuest", { name: leader.name });
  const asked = owedTo(leader).find(
    ({ episode }) => isKind(episode, "quest") && isOpen(episode) && episode.request.quest === quest,
  );
  return asked ? { joined: snapshotOf(asked.leader, asked.episode.id) } : ask(party, { kind: "quest", quest });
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
