import { characterIdOn } from "../../platform/foundry/messages";
import { warn } from "../../platform/foundry/notices";
import { copyCard, copyOffer } from "../posting/card-tools";
import { notePost } from "./note-post";
import { handFocusOver } from "../shared/focus";
import { closestTo } from "../shared/inputs";
import { guardPresses, whileBusy } from "../shared/presses";
import { draw, whenDrawable } from "../shared/templates";
import { mountCard } from "./card";
import { loadNote, noteView } from "./note-view";
import { paint } from "./paint";

/** Draws one of our messages for this user. One that it cannot make sense of keeps its stored text. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const host = element.querySelector<HTMLElement>(".message-content");
  const { id } = message;
  if (!host || !id || !message.isContentVisible) return;
  const loading = loadNote(message);
  if (loading) await loading.catch(warn);
  await whenDrawable(() => {
    const note = noteView(message);
    if (note) {
      paint(host, draw("note", { ...note, tools: [copyOffer()] }), { first: true });
      guardPresses(host);
      host.addEventListener("click", (event) => {
        const button = closestTo(event, '.mc-tools [data-action="copy"]');
        if (!button) return;
        event.stopPropagation();
        void whileBusy(button, () => copyCard(notePost(note)));
      });
    } else mountCard(host, { character: characterIdOn(message) ?? "", episode: id });
    handFocusOver(document.activeElement?.closest(`[data-message-id="${id}"]`) ?? null, host);
  });
}
