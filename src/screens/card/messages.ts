import { characterIdOn } from "../../platform/messages";
import { warn } from "../../platform/notices";
import { handFocusOver } from "../shared/focus";
import { guardPresses } from "../shared/presses";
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
      paint(host, draw("note", note), { first: true });
      guardPresses(host);
    } else mountCard(host, { character: characterIdOn(message) ?? "", episode: id });
    handFocusOver(document.activeElement?.closest(`[data-message-id="${id}"]`) ?? null, host);
  });
}
