import * as v from "valibot";
import type { Chance, Icon, Line } from "../../engine/episode/view";
import { t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { likelihoodName, terrainName } from "../../foundry/names";
import { rulesetOrDefault } from "../../foundry/settings";
import { COMMANDS, posted, rangeText, type Posted } from "../../play/notes";
import { answerOf, drawnLine } from "../../play/story";
import { LIKELIHOODS } from "../../rules/likelihood";
import { isYes, PERCENTILE } from "../../rules/oracle";
import { chanceOf } from "../shared/odds-view";
import { lineOf } from "./card-view";

/** The answer to a chat command. */
export interface NoteView {
  icon: Icon;
  title: string;
  subtitle: string;
  /** A yes or a no, drawn large. */
  verdict?: Line;
  lines?: Line[];
  odds?: Chance[];
  paragraphs?: { heading?: string; text?: string; aside?: string }[];
}

export function noteView(message: ChatMessage): NoteView | undefined {
  const note = v.safeParse(posted, message.flags[MODULE_ID]);
  return note.success ? viewOf(note.output) : undefined;
}

function viewOf(note: Posted): NoteView {
  switch (note.kind) {
    case "oracle": {
      const yes = isYes(note);
      return {
        icon: "circle-question",
        title: note.question,
        subtitle: t("Oracle.Title"),
        verdict: { ...answerOf(note), icon: yes ? "check" : "xmark", text: t(yes ? "Oracle.Yes" : "Oracle.No") },
        paragraphs: note.closingWords ? [{ aside: t("Oracle.ReadAs", { words: note.closingWords }) }] : [],
      };
    }
    case "draw":
      return {
        icon: note.table === "wakes" ? "eye" : "person-hiking",
        title: t(`Table.${note.table}`),
        subtitle: terrainName(note.terrain),
        lines: [lineOf(drawnLine(note.drawn))],
      };
    case "range":
      return {
        icon: "person-hiking",
        title: t("Way.travel"),
        subtitle: t("Travel.AtSpeed", { speed: note.speed }),
        paragraphs: [{ text: rangeText(note) }],
      };
    case "help":
      return {
        icon: "circle-question",
        title: t("Help.Title"),
        subtitle: t("Oracle.Title"),
        odds: LIKELIHOODS.map((id) => chanceOf(id, likelihoodName(id), rulesetOrDefault().chances[id] / PERCENTILE)),
        paragraphs: COMMANDS.map((name) => ({ heading: t(`Help.${name}.Usage`), aside: t(`Help.${name}.Hint`) })),
      };
  }
}
