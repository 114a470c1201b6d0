import type { Character } from "../../platform/dnd5e/documents";
import { sendWrite } from "../../platform/foundry/connection";
import { listOf, t } from "../../platform/foundry/i18n";
import { hasCard, paragraph, postCard, rewriteCard } from "../../platform/foundry/messages";
import { warn } from "../../platform/foundry/notices";
import { me } from "../../platform/foundry/users";
import type { Seen } from "../seams";
import { campersOf, look } from "./seen";
import { loadStories, restOfLine, seenByAll, storyOf } from "./story";
import { summaryOf } from "./summary";

const POSTING_MS = 10_000;

/** The HTML stored in a card's message. It shows with the module off, and once the episode has left the history. */
function storedText(seen: Seen): string {
  const { title, subtitle, ending, status, cost } = summaryOf(seen);
  return [
    paragraph(title, subtitle),
    seen.episode.request.members ? paragraph("", listOf(campersOf(seen).map(({ name }) => name))) : "",
    ...storyOf(seen.episode, seenByAll).map((line) => paragraph(line.text, restOfLine(line))),
    // Only an ending is stored: "waiting for…" would soon be out of date.
    ending ? paragraph(status, cost && t("Card.Paid", { coins: cost })) : "",
  ].join("");
}

// The record holds the episode and Camp also shows it, so failing to write a card never stops a step.

/** Posts an episode's card, unless it is there. */
export async function showCard(seen: Seen): Promise<void> {
  // The user who has just asked is still posting it, and a second message with its id would be an error.
  if (seen.episode.user !== me().id && Math.abs(Date.now() - seen.episode.at) < POSTING_MS) return;
  const { character, episode } = seen;
  if (!hasCard(episode.id)) await sendWrite(() => postCard(character, episode.id, storedText(seen))).catch(warn);
}

export async function refreshCardText(character: Character, episodeId: string): Promise<void> {
  const seen = look(character.id, episodeId);
  const { rolled, outcome } = seen?.episode.progress ?? {};
  // Before the first die the card has no story, and an approval alone is not worth a write.
  if (!seen || seen.episode.request.leader || !(rolled ?? outcome)) return;
  // The episode may change while its text is being fetched.
  const loading = loadStories([seen.episode]);
  if (loading) await loading.then(() => refreshCardText(character, episodeId), warn);
  else await rewriteCard(episodeId, storedText(seen)).catch(warn);
}
