import * as v from "valibot";
import type { Chance, Icon, Line } from "../../engine/episode/view";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { drawnLine, loadResult } from "../../features/encounters/result-words";
import { commandsOn, posted, type Posted } from "../../features/replies/replies";
import { LIKELIHOODS } from "../../features/oracle/likelihood.rules";
import { chanceBar, likelihoodName, workingOf } from "../../features/oracle/oracle";
import { isYes, PERCENTILE } from "../../features/oracle/oracle.rules";
import { terrainName } from "../../features/place/names";
import { rangeText, speedText } from "../../features/travel/pace";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID } from "../../platform/foundry/module";

/** The answer to a chat command. */
export interface ReplyView {
  icon: Icon;
  title: string;
  subtitle: string;
  /** A yes or a no, drawn large. */
  verdict?: Line;
  lines?: Line[];
  odds?: Chance[];
  paragraphs?: { heading?: string; text?: string; aside?: string }[];
}

export function replyView(message: ChatMessage): ReplyView | undefined {
  const reply = v.safeParse(posted, message.flags[MODULE_ID]);
  return reply.success ? viewOf(reply.output) : undefined;
}

/** Fetches what `replyView` lacks, if it lacks anything. */
export function loadReply(message: ChatMessage): Promise<unknown> | undefined {
  const reply = v.safeParse(posted, message.flags[MODULE_ID]);
  return reply.success && reply.output.kind === "draw" ? loadResult(reply.output.drawn) : undefined;
}

function viewOf(reply: Posted): ReplyView {
  switch (reply.kind) {
    case "oracle": {
      const yes = isYes(reply);
      return {
        icon: "circle-question",
        title: reply.question,
        subtitle: t("Oracle.Title"),
        verdict: { ...workingOf(reply), icon: yes ? "check" : "xmark", text: t(yes ? "Oracle.Yes" : "Oracle.No") },
        paragraphs: reply.closingWords ? [{ aside: t("Oracle.ReadAs", { words: reply.closingWords }) }] : [],
      };
    }
    case "draw":
      return {
        icon: reply.table === "wakes" ? "eye" : "person-hiking",
        title: t(`Table.${reply.table}`),
        subtitle: terrainName(reply.terrain),
        lines: [drawnLine(reply.drawn)],
      };
    case "range":
      return {
        icon: "person-hiking",
        title: t("Way.travel"),
        subtitle: speedText(reply.speed),
        paragraphs: [{ text: rangeText(reply) }],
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
