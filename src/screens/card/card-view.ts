import type { Icon, Line, Offer, Status, Values } from "../../engine/episode/view";
import { maySee } from "../../foundry/dice";
import type { Character } from "../../foundry/dnd5e";
import { plural, t } from "../../foundry/i18n";
import { rulesetOrDefault, storedRuleset } from "../../foundry/settings";
import { ledgerOf } from "../../foundry/store";
import { actionsOffered, shareActionsOffered, type Action } from "../../play/actions";
import { timeToGoAhead } from "../../play/approval";
import { explain } from "../../play/obstacles";
import { companionsIn, shareIn } from "../../play/party";
import { shareFor } from "../../play/share";
import { storyOf, type Line as StoryLine } from "../../play/story";
import { summaryOf, type Summary } from "../../play/summary";
import type { Turn } from "../../play/turn";
import { progressOf } from "../../rules/night";
import { WAY_ICONS } from "../shared/history-view";
import { offerOf, restLabel } from "./offers-view";

/** Everything that `card.hbs` shows one user. */
export interface CardView {
  icon: Icon;
  title: string;
  subtitle: string;
  lines: Line[];
  /** Absent when the user's own buttons tell them that it is their turn. */
  status: Status | undefined;
  notes: string[];
  offers: Offer[];
  rows: CompanionRow[];
  /** What concerns the whole episode, below the companions. */
  footer: Offer[];
  tags: string[];
}

export interface CompanionRow {
  id: string;
  name: string;
  status: Status;
  offers: Offer[];
}

const FOOTER: Action[] = ["restAll", "review", "clock", "undo"];

const ENDINGS: Record<NonNullable<Summary["ending"]> | "waiting", Pick<Status, "icon" | "tone">> = {
  long: { icon: "heart", tone: "good" },
  done: { icon: "check", tone: "good" },
  short: { icon: "cloud-sun", tone: "fair" },
  gaveUp: { icon: "flag", tone: "bad" },
  none: { icon: "ban", tone: "bad" },
  denied: { icon: "ban", tone: "bad" },
  withdrawn: { icon: "rotate-left" },
  undone: { icon: "rotate-left" },
  waiting: { icon: "hourglass-half" },
};

export function cardView(turn: Turn, values: Values): CardView {
  const { character, night } = turn;
  const { way, title, subtitle, tags, ending, status, cost } = summaryOf(turn);
  const awaitsGm = progressOf(night).need === "approval";
  // Without readable house rules, a night can only be ended.
  const actions = actionsOffered(turn).filter((action) => action === "end" || "ruleset" in storedRuleset());
  const can = (action: Action): boolean => actions.includes(action);
  const ownTurn = awaitsGm ? can("approve") : can("end") && (!game.user.isGM || night.user === game.user.id);
  const offer = (action: Action): Offer => offerOf(action, turn, values, ownTurn);
  const rows = companionsIn(night).map((companion) => rowFor(turn, companion, can("restAll")));
  const who = ending && rows.length > 0 ? character.name : undefined;
  const detail = cost && t("Card.Paid", { coins: cost });
  return {
    icon: WAY_ICONS[way],
    title,
    subtitle,
    lines: storyOf(night, maySee).map(lineOf),
    status: ownTurn ? undefined : { ...ENDINGS[ending ?? "waiting"], text: status, who, detail },
    notes: awaitsGm && can("end") && !can("goAhead") ? patienceNotes(turn) : [],
    offers: actions.filter((action) => !FOOTER.includes(action)).map(offer),
    rows,
    footer: FOOTER.filter(can).map(offer),
    tags,
  };
}

export function lineOf({ drawn, ...line }: StoryLine): Line {
  const link = drawn?.link;
  return {
    ...line,
    prose: drawn?.text,
    tag: drawn?.dangerous ? t("Card.Danger") : undefined,
    link: link && {
      uuid: link.uuid,
      label: link.count ? t("Card.Foes", { count: link.count, name: link.name }) : link.name,
    },
  };
}

/** What a waiting player can expect. */
function patienceNotes({ character, night }: Turn): string[] {
  if (timeToGoAhead(character, night) < Infinity) return [plural("Card.Patience", rulesetOrDefault().patienceMinutes)];
  return ledgerOf(character).standing.denied ? [t("Card.AfterDenial")] : [];
}

function rowFor(turn: Turn, character: Character, mayRestAll: boolean): CompanionRow {
  const { id, name } = character;
  const { obstacle } = shareFor(turn, character);
  const label = obstacle ? t("Action.carryOn") : restLabel(turn.night, shareIn(turn.night, character));
  const offers = shareActionsOffered(turn, character).map((action): Offer =>
    action === "takeShare"
      ? { action, companion: id, icon: "bed", label, weight: mayRestAll ? "minor" : "primary" }
      : { action, companion: id, icon: "xmark", label: t("Action.stayOut"), weight: "minor" },
  );
  return { id, name, status: shareStatus(turn, character), offers };
}

function shareStatus(turn: Turn, character: Character): Status {
  const { state, obstacle } = shareFor(turn, character);
  const night = shareIn(turn.night, character);
  if (state === "over" && night) {
    const { ending = "waiting", status, cost } = summaryOf({ character, night });
    return { ...ENDINGS[ending], text: status, detail: cost };
  }
  if (obstacle) return { ...ENDINGS.none, text: explain(obstacle) };
  return { ...ENDINGS.waiting, text: state === "over" || state === "blocked" ? "" : t(`Share.${state}`) };
}
