import { actionsOffered, isOwnTurn } from "../../engine/episode/actions";
import { isKeptWaiting, patienceText } from "../../engine/episode/approval";
import { campersOf, companionsIn } from "../../engine/episode/seen";
import { shareActionsOffered, shareFor, type Share } from "../../engine/episode/shares";
import { storyOf } from "../../engine/episode/story";
import { summaryOf, type Summary } from "../../engine/episode/summary";
import type { Icon, Line, Offer, Status, Values } from "../../engine/episode/view";
import type { Action, Seen } from "../../engine/seams";
import { maySee } from "../../platform/dice";
import type { Character } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { isGM } from "../../platform/users";
import { episodeBanner, type BannerView } from "../shared/banner-view";
import { sequelsTo } from "./sequels";

/** Everything that `card.hbs` shows one user. */
export interface CardView {
  icon: Icon;
  title: string;
  subtitle: string;
  banner: BannerView | undefined;
  /** Of a party: those who are in it. */
  portraits: { id: string; name: string; img: string | null }[];
  lines: Line[];
  /** Absent when the user's own buttons tell them that it is their turn. */
  status: Status | undefined;
  notes: string[];
  offers: Offer[];
  folded: Offer[];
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

export function cardView(seen: Seen, values: Values): CardView {
  const { character, episode } = seen;
  const { icon, title, subtitle, tags, ending, status, cost, conflicts } = summaryOf(seen);
  const actions = actionsOffered(seen);
  const ownTurn = isOwnTurn(seen);
  const offerOf = (action: Action): Offer => {
    const offer = { action: action.id, ...action.button(seen, values) };
    // A GM can take a player's step for them, but is not asked to.
    const isPlayers = offer.weight === "primary" && isGM() && !ownTurn && !action.footer;
    return isPlayers ? { ...offer, weight: "plain" } : offer;
  };
  const footer = [...actions.filter((action) => action.footer).map(offerOf), ...sequelsTo(seen)];
  const rows = companionsIn(episode).map((companion) => rowFor(seen, companion));
  const who = ending && rows.length > 0 ? character.name : undefined;
  const detail = cost && t("Card.Paid", { coins: cost });
  const patience = isKeptWaiting(seen) ? patienceText(seen) : undefined;
  return {
    icon,
    title,
    subtitle,
    banner: episodeBanner(episode),
    portraits: rows.length > 0 ? campersOf(seen).map(({ id, name, img }) => ({ id, name, img })) : [],
    lines: [
      ...storyOf(episode, maySee),
      ...conflicts.map((text): Line => ({ icon: "code-branch", text, tone: "bad" })),
    ],
    status: ownTurn ? undefined : { ...ENDINGS[ending ?? "waiting"], text: status, who, detail },
    notes: patience ? [patience] : [],
    ...folding(actions.filter((action) => !action.footer).map(offerOf)),
    rows,
    footer,
    tags,
  };
}

function folding(offers: Offer[]): Pick<CardView, "offers" | "folded"> {
  const hasFold = offers.some(({ folded }) => folded);
  const isFolded = ({ folded, action }: Offer): boolean => hasFold && (folded ?? action === "end");
  return { offers: offers.filter((offer) => !isFolded(offer)), folded: offers.filter(isFolded) };
}

function rowFor(seen: Seen, companion: Character): CompanionRow {
  const { id, name } = companion;
  const share = shareFor(seen, companion);
  const offers = shareActionsOffered(seen, companion, share).map((action): Offer => {
    const offer = { action: action.id, companion: id, ...action.button(share) };
    // A GM has one button for everyone.
    return isGM() ? { ...offer, weight: "minor" } : offer;
  });
  return { id, name, status: shareStatus(companion, share), offers };
}

function shareStatus(character: Character, { state, obstacle, episode }: Share): Status {
  if (episode && (state === "over" || state === "along")) {
    const { ending = "waiting", status, cost } = summaryOf({ character, episode });
    return { ...ENDINGS[ending], text: status, detail: cost };
  }
  if (obstacle) return { ...ENDINGS.none, text: obstacle };
  return {
    ...ENDINGS.waiting,
    text: state === "over" || state === "along" || state === "blocked" ? "" : t(`Share.${state}`),
  };
}
