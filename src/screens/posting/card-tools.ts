import { companionsIn, isPlaying } from "../../engine/episode/snapshot";
import type { Offer } from "../../engine/episode/view";
import { readableRecordOf } from "../../engine/record/store";
import type { EpisodeSnapshot } from "../../engine/seams";
import { episodePost, type ShownCard } from "../../features/posting/episode-post";
import { LONGEST_MESSAGE, toMarkdown } from "../../features/posting/markdown.rules";
import type { Post } from "../../features/posting/post.rules";
import { questDayOf } from "../../features/posting/quest-log";
import type { NoteDraft } from "../../features/posting/quest-notes";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { ownCharacter } from "../../platform/foundry/speaker";
import { isGM } from "../../platform/foundry/users";
import { copyText } from "../shared/clipboard";
import { noteOffer, showNoteForm } from "./note-window";
import { showPost, showRecap } from "./post-window";

// The buttons at the foot of a card, which leave its episode as it is.

export function copyOffer(): Offer {
  return { action: "copy", label: t("Post.Copy"), icon: "copy", weight: "minor" };
}

export function recapOffer(): Offer {
  return { action: "recap", label: t("Recap.Open"), icon: "book-open", weight: "plain" };
}

export function toolsFor(snapshot: EpisodeSnapshot): Offer[] {
  const { request, progress } = snapshot.episode;
  const isOnQuest = questOn(snapshot) !== undefined;
  const endsQuest = isOnQuest && request.kind === "quest" && progress.outcome === "done";
  const takesNote = isOnQuest && (!isGM() || isPlaying(snapshot));
  return [...(endsQuest ? [recapOffer()] : []), ...(takesNote ? [noteOffer()] : []), copyOffer()];
}

/** The quest and day of a card, for this user's own character, or else for the first that they own. */
function questOn({
  character: leader,
  episode,
}: EpisodeSnapshot): { character: Character; when: NoteDraft } | undefined {
  const owned = [leader, ...companionsIn(episode)].filter((each) => each.isOwner && readableRecordOf(each));
  const character = owned.find((each) => each === ownCharacter()) ?? owned[0];
  const when = character && questDayOf(character, episode);
  return when && { character, when };
}

/** `undefined` if the action is not one of these. */
export function useTool(snapshot: EpisodeSnapshot, action: string, shown: () => ShownCard): Promise<void> | undefined {
  if (action === "copy") return copyCard(episodePost(snapshot, shown()));
  const on = ["recap", "note"].includes(action) && questOn(snapshot);
  if (!on) return undefined;
  return action === "recap" ? showRecap(on.character, on.when.quest) : showNoteForm(on.character, on.when);
}

/** Copies a card whole. One that is too long for a message is offered in parts as well. */
export async function copyCard(post: Post): Promise<void> {
  const markdown = toMarkdown(post);
  await copyText(markdown);
  if (markdown.length > LONGEST_MESSAGE) await showPost(post);
}
