import type { ChatMessage } from "../core/documents/chat-message.ts";
import { renderCoreMessage } from "../ui/chat-message.ts";
import { required } from "../ui/dom.ts";
import type { Actor5e } from "./actor.ts";
import { timePassedHtml } from "./calendar.ts";
import { answerRequest, requestCardHtml } from "./group-rest.ts";
import { restCardHtml } from "./rest-card.ts";

/** Core's hook, then dnd5e's changes, then its hook. Both fire for a masked roll too. [dnd5e: documents/chat-message] */
export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const element = await renderCoreMessage(message);
  element.classList.add("dnd5e2");
  if (message.isContentVisible) drawSystemCard(message, element);
  message.client.hooks.callAll("dnd5e.renderChatMessage", message, element);
  return element;
}

function drawSystemCard(message: ChatMessage, element: HTMLElement): void {
  const content = required(element, ".message-content");
  if (message.type === "rest") content.innerHTML = restCardHtml(message);
  else if (message.type === "timePassed") content.innerHTML = timePassedHtml(message);
  else if (message.type === "request") drawRequest(message, content);
  else if (message.client.generation === 13) hideOthersButtons(message, content);
  for (const inner of element.querySelectorAll(".dnd5e2")) inner.classList.remove("dnd5e2");
}

function drawRequest(request: ChatMessage, content: HTMLElement): void {
  content.innerHTML = requestCardHtml(request);
  for (const button of content.querySelectorAll("button")) {
    const actor = request.client.fromUuidSync(button.dataset.uuid ?? null) as Actor5e;
    button.addEventListener("click", () => void answerRequest(request, actor));
  }
}

/** dnd5e 5.3 shows the buttons of a `.chat-card` only to GMs, the author and the speaker's owners. */
function hideOthersButtons({ client: { game }, isAuthor, speaker }: ChatMessage, content: HTMLElement): void {
  if (game.user.isGM || isAuthor || game.actors.get(speaker.actor)?.isOwner || !content.querySelector(".chat-card"))
    return;
  for (const button of content.querySelectorAll<HTMLElement>(".card-buttons button")) {
    button.hidden ||= button.dataset.visibility !== "all";
  }
}
