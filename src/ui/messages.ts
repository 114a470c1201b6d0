import * as v from "valibot";
import { percent, t } from "../foundry/i18n";
import { characterIdOn } from "../foundry/messages";
import { MODULE_ID } from "../foundry/module";
import { likelihoodName, terrainName } from "../foundry/names";
import { rulesetOrDefault } from "../foundry/settings";
import { COMMANDS, posted, rangeText, type Posted } from "../play/oracle";
import { answerOf, drawnLine } from "../play/story";
import { LIKELIHOODS } from "../rules/likelihood";
import { isYes, PERCENTILE } from "../rules/oracle";
import { mountCard } from "./card";
import { lineView } from "./card-view";
import { draw } from "./templates";

/** Draws one of our messages for this user. One that it cannot make sense of keeps its stored text. */
export function drawMessage(message: ChatMessage, element: HTMLElement): void {
  const host = element.querySelector<HTMLElement>(".message-content");
  if (!host || !message.id || !message.isContentVisible) return;
  const characterId = characterIdOn(message);
  if (characterId) {
    mountCard(host, characterId, message.id);
    return;
  }
  const note = v.safeParse(posted, message.flags[MODULE_ID]);
  if (note.success) host.innerHTML = draw("note", noteView(note.output));
}

function noteView(note: Posted): object {
  switch (note.kind) {
    case "oracle": {
      const { question, likelihood, closingWords: words } = note;
      const yes = isYes(note);
      const answer = { icon: yes ? "check" : "xmark", text: t(yes ? "Oracle.Yes" : "Oracle.No"), ...answerOf(note) };
      return {
        head: { icon: "circle-question", title: question, subtitle: t("Oracle.Title") },
        lines: [lineView(answer)],
        verdict: true,
        note: words && t("Oracle.ReadAs", { words, likelihood: likelihoodName(likelihood) }),
      };
    }
    case "draw":
      return {
        head: {
          icon: note.table === "wakes" ? "eye" : "person-hiking",
          title: t(`Table.${note.table}`),
          subtitle: terrainName(note.terrain),
        },
        lines: [lineView(drawnLine(note.drawn))],
      };
    case "range":
      return {
        head: { icon: "person-hiking", title: t("Way.travel"), subtitle: t("Travel.AtSpeed", { speed: note.speed }) },
        lines: [lineView({ icon: "route", text: rangeText(note) })],
      };
    case "help":
      return {
        head: { icon: "circle-question", title: t("Help.Title"), subtitle: t("Oracle.Title") },
        odds: LIKELIHOODS.map((likelihood) => {
          const width = rulesetOrDefault().chances[likelihood];
          return { label: likelihoodName(likelihood), text: percent(width / PERCENTILE), width };
        }),
        commands: COMMANDS.map((command) => ({ usage: t(`Help.${command}.Usage`), hint: t(`Help.${command}.Hint`) })),
      };
  }
}
