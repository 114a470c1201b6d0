import { actionsOffered, isOwnTurn } from "../../engine/episode/actions";
import { isKeptWaiting, waitingText } from "../../engine/episode/approval";
import { asLed, campersOf } from "../../engine/episode/snapshot";
import { storyOf } from "../../engine/episode/story";
import { summaryOf } from "../../engine/episode/summary";
import type { Board, Icon, Line, Offer, Status, Values } from "../../engine/episode/view";
import { stagesOf } from "../../engine/installed";
import type { Action, EpisodeSnapshot } from "../../engine/seams";
import { nextOffers } from "../../features/journey/next";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { toolsFor } from "../posting/card-tools";
import { episodeBanner, type BannerView } from "../shared/banner-view";
import { ENDINGS } from "./endings";
import { hasOwnEndings, partyRows, type MemberRow } from "./party-rows";
import { groupRows, type RowGroups } from "./row-groups";

/** Everything that `card.hbs` shows one user. */
export interface CardView {
  icon: Icon;
  title: string;
  subtitle: string;
  banner: BannerView | undefined;
  /** Of a party: those who are in it. */
  portraits: { id: string; name: string; img: string | null }[];
  lines: Line[];
  foldsProse: boolean;
  boards: (Board & { stage: string })[];
  /** Absent when the user's own buttons tell them that it is their turn. */
  status: Status | undefined;
  notes: string[];
  offers: Offer[];
  folded: Offer[];
  rows: MemberRow[];
  party: RowGroups;
  /** What concerns the whole episode, below the companions. */
  footer: Offer[];
  tags: string[];
  tools: Offer[];
}

/** A longer text folds away, to make room for a party's rows or its foes' hit points. */
const SHORT_PROSE = 120;

export function cardView(snapshot: EpisodeSnapshot, values: Values): CardView {
  const { episode } = snapshot;
  const { icon, title, subtitle, tags, ending, status, cost, conflicts } = summaryOf(snapshot);
  const actions = actionsOffered(snapshot);
  const ownTurn = isOwnTurn(snapshot);
  const offerOf = (action: Action): Offer => {
    const offer = { action: action.id, ...action.button(snapshot, values) };
    // A GM can take a player's step, and a player can go on in a GM's turn, but neither is asked to.
    const isOutOfTurn = !ownTurn && !action.footer && (isGM() || action.choice);
    return isOutOfTurn && offer.weight === "primary" ? { ...offer, weight: "plain" } : offer;
  };
  const closing = actions.filter((action) => action.footer).map(offerOf);
  const footer = [...closing, ...nextStepsAfter(closing, snapshot)];
  const rows = partyRows(snapshot, values.token);
  const detail = cost && t("Card.Paid", { coins: cost });
  const patience = isKeptWaiting(snapshot) ? waitingText(snapshot) : undefined;
  const boards = stagesOf(episode).flatMap(({ id, board }) => {
    const shown = board?.show(snapshot);
    return shown ? { ...shown, stage: id } : [];
  });
  // The board says so, and the card waits for no one user.
  const isInCombat = boards.length > 0 && stagesOf(episode).some((stage) => stage.holds?.(snapshot));
  const foldsProse = hasOwnEndings(episode) || (rows.length > 0 && boards.some(({ counters }) => counters));
  return {
    icon,
    title,
    subtitle,
    banner: episodeBanner(snapshot),
    portraits: rows.length > 0 ? campersOf(snapshot).map(({ id, name, img }) => ({ id, name, img })) : [],
    lines: [
      ...storyOf(asLed(episode), maySee).map((line) => (foldsProse ? withProseFolded(line) : line)),
      ...conflicts.map((text): Line => ({ icon: "code-branch", text, tone: "bad" })),
    ],
    foldsProse,
    boards,
    status:
      ownTurn || hasOwnEndings(episode) || isInCombat
        ? undefined
        : { ...ENDINGS[ending ?? "waiting"], text: status, detail },
    notes: patience ? [patience] : [],
    ...folding(withOnePrimary(actions.filter((action) => !action.footer).map(offerOf))),
    rows,
    party: groupRows(rows),
    footer,
    tags,
    tools: toolsFor(snapshot),
  };
}

/** While the card's own `offers` still call for a click, what comes next does not stand out. */
function nextStepsAfter(offers: Offer[], snapshot: EpisodeSnapshot): Offer[] {
  const isPrimary = ({ weight }: Offer): boolean => weight === "primary";
  return nextOffers(snapshot).map((next) =>
    isPrimary(next) && offers.some(isPrimary) ? { ...next, weight: "plain" } : next,
  );
}

function withProseFolded(line: Line): Line {
  return { ...line, long: (line.prose ?? "").length > SHORT_PROSE };
}

/** Highlights the first primary offer (a fight, before going on) that no other offer's chance beats. */
function withOnePrimary(offers: Offer[]): Offer[] {
  const best = Math.max(...offers.map(({ chance }) => chance?.percent ?? 0));
  const first = offers.find(({ weight, chance }) => weight === "primary" && (chance?.percent ?? best) === best);
  return offers.map((offer) => (offer.weight === "primary" && offer !== first ? { ...offer, weight: "plain" } : offer));
}

function folding(offers: Offer[]): Pick<CardView, "offers" | "folded"> {
  const hasFold = offers.some(({ folded }) => folded);
  const isFolded = ({ folded, action }: Offer): boolean => hasFold && (folded ?? action === "end");
  return { offers: offers.filter((offer) => !isFolded(offer)), folded: offers.filter(isFolded) };
}
