import * as v from "valibot";
import type { Character } from "../dnd5e/documents";
import { sendWrite } from "./connection";
import type { Secret } from "./dice.rules";
import { MODULE_ID } from "./module";
import { gmIds } from "./users";

const episodeCard = v.object({ character: v.string() });

/** The character whose episode a message shows. The message has the episode's id. */
export function characterIdOn(message: ChatMessage): string | undefined {
  const flags = message.flags[MODULE_ID];
  return v.is(episodeCard, flags) ? flags.character : undefined;
}

export function hasCard(episodeId: string): boolean {
  return game.messages.has(episodeId);
}

export async function postCard(character: Character, episodeId: string, content: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker({ actor: character });
  const flags = { [MODULE_ID]: { character: character.id } };
  await sendWrite(() => ChatMessage.create({ _id: episodeId, content, speaker, flags }, { keepId: true }));
}

export async function rewriteCard(episodeId: string, content: string): Promise<void> {
  const message = game.messages.get(episodeId);
  if (message?.canUserModify(game.user, "update") && message.content !== content)
    await sendWrite<unknown>(() => message.update({ content }));
}

export interface NewMessage {
  content: string;
  /** Stored in the message's flags. Each client draws the card from it. */
  data: object;
  character: Character | undefined;
  roll?: Roll | undefined;
  secret: Secret | undefined;
}

export async function post({ content, data, character, roll, secret }: NewMessage): Promise<void> {
  await ChatMessage.create({
    content,
    speaker: ChatMessage.getSpeaker(character && { actor: character }),
    flags: { [MODULE_ID]: data },
    rolls: roll ? [JSON.stringify(roll)] : [],
    whisper: !secret ? [] : secret.mode === "self" ? [game.user.id] : gmIds(),
    blind: secret?.mode === "blind",
  });
}

/** Escapes text for a message's HTML. A word joiner stops Foundry from enriching `[[1d6]]`, `@UUID[…]` or a URL. */
export function inertText(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/\[(?=\[)|[@&](?=\w+\[)|:(?=\/\/)/g, "$&\u2060"));
}

export function paragraph(strong: string, ...rest: (string | undefined)[]): string {
  return `<p>${strong && `<strong>${inertText(strong)}</strong> `}${inertText(rest.filter(Boolean).join(" "))}</p>`;
}
