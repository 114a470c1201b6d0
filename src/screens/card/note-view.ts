import * as v from "valibot";
import type { Chance, Icon, Line } from "../../engine/episode/view";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { drawnLine, loadResult } from "../../features/encounters/result-words";
import { commandsOn, posted, type Posted } from "../../features/notes/notes";
import { LIKELIHOODS } from "../../features/oracle/likelihood.rules";
import { chanceBar, likelihoodName, workingOf } from "../../features/oracle/oracle";
import { isYes, PERCENTILE } from "../../features/oracle/oracle.rules";
import { terrainName } from "../../features/place/names";
import { rangeText, speedText } from "../../features/travel/pace";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";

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

/** Fetches what `noteView` lacks, if it lacks anything. */
export function loadNote(message: ChatMessage): Promise<unknown> | undefined {
  const note = v.safeParse(posted, message.flags[MODULE_ID]);
  return note.success && note.output.kind === "draw" ? loadResult(note.output.drawn) : undefined;
}

function viewOf(note: Posted): NoteView {
  switch (note.kind) {
    case "oracle": {
      const yes = isYes(note);
      return {
        icon: "circle-question",
        title: note.question,
        subtitle: t("Oracle.Title"),
        verdict: { ...workingOf(note), icon: yes ? "check" : "xmark", text: t(yes ? "Oracle.Yes" : "Oracle.No") },
        paragraphs: note.closingWords ? [{ aside: t("Oracle.ReadAs", { words: note.closingWords }) }] : [],
      };
    }
    case "draw":
      return {
        icon: note.table === "wakes" ? "eye" : "person-hiking",
        title: t(`Table.${note.table}`),
        subtitle: terrainName(note.terrain),
        lines: [drawnLine(note.drawn)],
      };
    case "range":
      return {
        icon: "person-hiking",
        title: t("Way.travel"),
        subtitle: speedText(note.speed),
        paragraphs: [{ text: rangeText(note) }],
      };
    case "help":
      return {
        icon: "circle-question",
        title: t("Help.Title"),
        subtitle: t("Oracle.Title"),
        odds: LIKELIHOODS.map((id) =>
          chanceBar(id, likelihoodName(id), rulesetOrDefault().chances[id] / PERCENTILE, "fair"),
        ),
        paragraphs: commandsOn().map((name) => ({ heading: t(`Help.${name}.Usage`), aside: t(`Help.${name}.Hint`) })),
      };
  }
}
