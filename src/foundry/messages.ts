import * as v from "valibot";
import type { Secret } from "../rules/night-schema";
import type { Character } from "./dnd5e";
import { gmIds } from "./dice";
import { MODULE_ID } from "./module";

const nightCard = v.object({ character: v.string() });

/** The character whose night a message shows. The message has the night's id. */
export function characterIdOn(message: ChatMessage): string | undefined {
  const flags = message.flags[MODULE_ID];
  return v.is(nightCard, flags) ? flags.character : undefined;
}

export function hasCard(nightId: string): boolean {
  return game.messages.has(nightId);
}

export async function postCard(character: Character, nightId: string, content: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker({ actor: character });
  const flags = { [MODULE_ID]: { character: character.id } };
  await ChatMessage.create({ _id: nightId, content, speaker, flags }, { keepId: true });
}

export async function rewriteCard(nightId: string, content: string): Promise<void> {
  const message = game.messages.get(nightId);
  if (message?.canUserModify(game.user, "update") && message.content !== content) await message.update({ content });
}

export interface Post {
  content: string;
  /** What each viewer's client draws the card from. */
  data: object;
  character: Character | undefined;
  roll?: Roll | undefined;
  secret: Secret | undefined;
}

export async function post({ content, data, character, roll, secret }: Post): Promise<void> {
  await ChatMessage.create({
    content,
    speaker: ChatMessage.getSpeaker(character && { actor: character }),
    flags: { [MODULE_ID]: data },
    rolls: roll ? [JSON.stringify(roll)] : [],
    whisper: !secret ? [] : secret.mode === "self" ? [game.user.id] : gmIds(),
    blind: secret?.mode === "blind",
  });
}

/** Text for a message's stored HTML. A word joiner keeps Foundry from reading `[[1d6]]` or `@UUID[…]` in it. */
export function inertText(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/\[(?=\[)|[@&](?=\w+\[)/g, "$&\u2060"));
}
