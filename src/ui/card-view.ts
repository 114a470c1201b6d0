import { maySee } from "../foundry/dice";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { shareActionsOffered, type Input } from "../play/actions";
import { explain } from "../play/obstacles";
import { shareIn } from "../play/party";
import { companionsIn, shareFor } from "../play/share";
import { storyOf, type Line } from "../play/story";
import { costOf, statusOf, subtitleOf, tagsOf, titleOf } from "../play/summary";
import type { Turn } from "../play/turn";
import { progressOf, type Outcome } from "../rules/night";
import type { Way } from "../rules/night-schema";
import { choicesFor } from "./card-choices";

export const WAY_ICONS: Record<Way, string> = {
  short: "utensils",
  free: "bed",
  inn: "beer-mug-empty",
  campsite: "fire",
  companion: "users",
  sheet: "campground",
  quest: "scroll",
  travel: "person-hiking",
};

const ENDINGS: Record<Outcome | "undone", { icon: string; tone: string }> = {
  long: { icon: "sun", tone: "good" },
  short: { icon: "cloud-sun", tone: "fair" },
  done: { icon: "check", tone: "good" },
  none: { icon: "ban", tone: "bad" },
  gaveUp: { icon: "flag", tone: "bad" },
  denied: { icon: "xmark", tone: "bad" },
  withdrawn: { icon: "rotate-left", tone: "plain" },
  undone: { icon: "rotate-left", tone: "plain" },
};
const WAITING = { icon: "hourglass-half", tone: "waiting" };

/** Everything that `card.hbs` shows this user. */
export function cardView(turn: Turn, input: Input): object {
  const { character, night } = turn;
  const { outcome, need } = progressOf(night);
  const { choices, minor } = choicesFor(turn, input);
  const cost = costOf(night);
  const ending = night.undo === "done" ? ENDINGS.undone : outcome ? ENDINGS[outcome] : WAITING;
  const status = {
    ...ending,
    name: outcome && night.request.members && character.name,
    text: statusOf(character.name, night),
    note: cost && t("Card.Paid", { coins: cost }),
  };
  // Their own buttons tell a player that it is their turn.
  const ownTurn =
    !outcome && choices.length > 0 && (!game.user.isGM || need === "approval" || night.user === game.user.id);
  return {
    head: { icon: WAY_ICONS[night.request.way], title: titleOf(night), subtitle: subtitleOf(night) },
    lines: storyOf(night, maySee).map(lineView),
    status: ownTurn && !(need === "approval" && !game.user.isGM) ? undefined : status,
    party: companionsIn(night).map((companion) => rowFor(turn, companion)),
    tags: tagsOf(night),
    choices,
    minor,
  };
}

export function lineView(line: Line): object {
  const link = line.drawn?.link;
  return {
    ...line,
    rolled: line.roll !== undefined,
    danger: line.drawn?.dangerous && t("Card.Danger"),
    link: link && {
      uuid: link.uuid,
      label: link.count ? t("Card.Foes", { count: link.count, name: link.name }) : link.name,
    },
  };
}

function rowFor(turn: Turn, companion: Character): object {
  const share = shareFor(turn, companion);
  const own = shareIn(turn.night, companion);
  const restLabel = own?.rest ? "finish" : `rest.${progressOf(turn.night).gives ?? "long"}`;
  const buttons = shareActionsOffered(turn, companion).map((action) =>
    action === "takeShare"
      ? { action, icon: "bed", label: t(`Action.${restLabel}`), primary: true }
      : { action, icon: "xmark", label: t("Action.stayOut") },
  );
  const row = { id: companion.id, name: companion.name, buttons };
  if (share.state === "blocked") return { ...row, icon: "ban", tone: "bad", text: explain(share.obstacle) };
  if (share.state !== "over") return { ...row, ...WAITING, text: t(`Share.${share.state}`) };
  return { ...row, ...ENDINGS[share.outcome], text: own && statusOf(companion.name, own), note: own && costOf(own) };
}
