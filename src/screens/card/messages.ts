import { characterIdOn } from "../../platform/foundry/messages";
import { warn } from "../../platform/foundry/notices";
import { copyCard, copyOffer } from "../posting/card-tools";
import { replyPost } from "./reply-post";
import { handFocusOver } from "../shared/focus";
import { closestTo } from "../shared/inputs";
import { guardPresses, whileBusy } from "../shared/presses";
import { draw, whenDrawable } from "../shared/templates";
import { mountCard } from "./card";
import { loadReply, replyView } from "./reply-view";
import { paint } from "./paint";

/** Draws one of our messages for this user. One that it cannot make sense of keeps its stored text. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const host = element.querySelector<HTMLElement>(".message-content");
  const { id } = message;
  if (!host || !id || !message.isContentVisible) return;
  const loading = loadReply(message);
  if (loading) await loading.catch(warn);
  await whenDrawable(() => {
    const reply = replyView(message);
    if (reply) {
      paint(host, draw("reply", { ...reply, tools: [copyOffer()] }), { first: true });
      guardPresses(host);
      host.addEventListener("click", (event) => {
        const button = closestTo(event, '.mc-tools [data-action="copy"]');
        if (!button) return;
        event.stopPropagation();
        void whileBusy(button, () => copyCard(replyPost(reply)));
      });
    } else mountCard(host, { character: characterIdOn(message) ?? "", episode: id });
    handFocusOver(document.activeElement?.closest(`[data-message-id="${id}"]`) ?? null, host);
  });
}
