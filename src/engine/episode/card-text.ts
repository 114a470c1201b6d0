import type { Character } from "../../platform/dnd5e/documents";
import { listOf, t } from "../../platform/foundry/i18n";
import { hasCard, paragraph, postCard, rewriteCard } from "../../platform/foundry/messages";
import { warn } from "../../platform/foundry/notices";
import { me, nameIfOnline } from "../../platform/foundry/users";
import type { EpisodeSnapshot } from "../seams";
import { campersOf, snapshotOf } from "./snapshot";
import { loadStories, restOfLine, seenByAll, storyOf } from "./story";
import { summaryOf } from "./summary";

/** The HTML stored in a card's message. It shows with the module off, and once the episode has left the history. */
function storedText(snapshot: EpisodeSnapshot): string {
  const { title, subtitle, ending, status, cost } = summaryOf(snapshot);
  return [
    paragraph(title, subtitle),
    snapshot.episode.request.members ? paragraph("", listOf(campersOf(snapshot).map(({ name }) => name))) : "",
    ...storyOf(snapshot.episode, seenByAll).map((line) => paragraph(line.text, restOfLine(line))),
    // Only an ending is stored: "waiting for…" would soon be out of date.
    ending ? paragraph(status, cost && t("Card.Paid", { coins: cost })) : "",
  ].join("");
}

// The record holds the episode and Camp also shows it, so failing to write a card never stops a step.

/** Posts an episode's card, unless it is there. Two messages cannot share its id, so only one user may post it. */
export async function showCard(snapshot: EpisodeSnapshot): Promise<void> {
  const { character, episode } = snapshot;
  const isMineToPost = episode.user === me().id || nameIfOnline(episode.user) === undefined;
  if (isMineToPost && !hasCard(episode.id)) await postCard(character, episode.id, storedText(snapshot)).catch(warn);
}

export async function refreshCardText(character: Character, episodeId: string): Promise<void> {
  const snapshot = snapshotOf(character.id, episodeId);
  const { rolled, outcome } = snapshot?.episode.progress ?? {};
  // Before the first die the card has no story, and an approval alone is not worth a write.
  if (!snapshot || snapshot.episode.request.leader || !(rolled ?? outcome)) return;
  // The episode may change while its text is being fetched.
  const loading = loadStories([snapshot.episode]);
  if (loading) await loading.then(() => refreshCardText(character, episodeId), warn);
  else await rewriteCard(episodeId, storedText(snapshot)).catch(warn);
}
