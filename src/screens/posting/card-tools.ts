import { companionsIn } from "../../engine/episode/seen";
import type { Offer } from "../../engine/episode/view";
import { readableRecordOf } from "../../engine/record/store";
import type { Seen } from "../../engine/seams";
import { episodePost, type ShownCard } from "../../features/posting/episode-post";
import { LONGEST_MESSAGE, toMarkdown } from "../../features/posting/markdown.rules";
import type { Post } from "../../features/posting/post.rules";
import { questEndedBy } from "../../features/posting/quest-log";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { ownCharacter } from "../../platform/foundry/speaker";
import { copyText } from "../shared/clipboard";
import { showPost, showRecap } from "./post-window";

// The buttons at the foot of a card, which change nothing.

export function copyOffer(): Offer {
  return { action: "copy", label: t("Post.Copy"), icon: "copy", weight: "minor" };
}

export function recapOffer(): Offer {
  return { action: "recap", label: t("Recap.Open"), icon: "book-open", weight: "plain" };
}

export function toolsFor(seen: Seen): Offer[] {
  return recapOn(seen) ? [recapOffer(), copyOffer()] : [copyOffer()];
}

/** The quest that a card has ended, for this user's own character, or else for the first that they own. */
function recapOn({ character: leader, episode }: Seen): { character: Character; quest: number } | undefined {
  if (episode.request.kind !== "quest") return undefined;
  const owned = [leader, ...companionsIn(episode)].filter((each) => each.isOwner && readableRecordOf(each));
  const character = owned.find((each) => each === ownCharacter()) ?? owned[0];
  const quest = character && questEndedBy(character, episode);
  return character && quest !== undefined ? { character, quest } : undefined;
}

/** `undefined` if the action is not one of these. */
export function useTool(seen: Seen, action: string, shown: () => ShownCard): Promise<void> | undefined {
  if (action === "copy") return copyCard(episodePost(seen, shown()));
  const recap = action === "recap" && recapOn(seen);
  return recap ? showRecap(recap.character, recap.quest) : undefined;
}

/** Copies a card whole. One that is too long for a message is offered in parts as well. */
export async function copyCard(post: Post): Promise<void> {
  const markdown = toMarkdown(post);
  await copyText(markdown);
  if (markdown.length > LONGEST_MESSAGE) await showPost(post, post.title);
}
