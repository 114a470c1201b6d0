import * as v from "valibot";
import { characterIdOn } from "../foundry/messages";
import { MODULE_ID } from "../foundry/module";
import { terrainName } from "../foundry/names";
import { rulesetOrDefault } from "../foundry/settings";
import { COMMANDS, posted, rangeText, type Posted } from "../play/notes";
import { answerOf, drawnLine } from "../play/story";
import { isYes, PERCENTILE } from "../rules/oracle";
import { mountCard } from "./card";
import { bindControls } from "./controls";
import { barsOf } from "./odds";
import { draw } from "./templates";

/** Draws one of our messages for this user. One that it cannot make sense of keeps its stored text. */
export function drawMessage(message: ChatMessage, element: HTMLElement): void {
  const host = element.querySelector<HTMLElement>(".message-content");
  if (!host || !message.id || !message.isContentVisible) return;
  const note = v.safeParse(posted, message.flags[MODULE_ID]);
  if (!note.success) {
    mountCard(host, characterIdOn(message), message.id);
    return;
  }
  host.innerHTML = draw("note", { ...note.output, ...noteView(note.output) });
  bindControls(host);
}

function noteView(note: Posted): object {
  switch (note.kind) {
    case "oracle":
      return { yes: isYes(note), answer: answerOf(note) };
    case "draw":
      return { subtitle: terrainName(note.terrain), line: drawnLine(note.drawn) };
    case "range":
      return { range: rangeText(note) };
    case "help": {
      const chances = Object.entries(rulesetOrDefault().chances).map(
        ([id, chance]) => [id, chance / PERCENTILE] as const,
      );
      return { bars: barsOf(Object.fromEntries(chances)), commands: COMMANDS };
    }
  }
}
