import { isOpen, type Episode } from "../../engine/episode/episode.rules";
import { companionsIn } from "../../engine/episode/snapshot";
import { summaryOf } from "../../engine/episode/summary";
import type { Icon, Offer, Status } from "../../engine/episode/view";
import { beastsAlong, beastShare } from "../../engine/party/beasts";
import { harmFrom, ledBy, memberState, priceOf } from "../../engine/party/member-state";
import { owedRests } from "../../engine/party/owed";
import { beastActions, companionActions, type RowAction } from "../../engine/party/row-actions";
import { describeChange } from "../../engine/rest/field-names";
import type { EpisodeSnapshot } from "../../engine/seams";
import { supplyWarningsIn } from "../../features/provisions/outlook";
import { overwrittenOn } from "../../platform/dnd5e/beasts";
import type { Beast, Character } from "../../platform/dnd5e/documents";
import { gainsIn, type Gain, type Gains } from "../../platform/dnd5e/rest/gains.rules";
import { coins } from "../../platform/dnd5e/units";
import { listOf, signed, t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { ENDINGS } from "./endings";

/** One member's part in a party's episode. */
export interface MemberRow {
  id: string;
  name: string;
  /** `isIdle`: they only came along, so the card need not mention them. */
  status: Status & { isIdle?: boolean };
  /** What their rest gave back. */
  gains: { icon: Icon; amount: string; label: string; harmful: boolean }[];
  offers: Offer[];
}

const GAIN_ICONS: [Gain, Icon][] = [
  ["hitPoints", "heart"],
  ["hitDice", "dice-d20"],
  ["slots", "wand-sparkles"],
  ["uses", "bolt"],
  ["exhaustion", "face-tired"],
];

/** A party's rest ends in its own way for each, so the rows tell it in place of the card's status. */
export function hasOwnEndings({ request, progress }: Episode): boolean {
  return Boolean(request.members ?? request.beasts) && Boolean(progress.outcome && progress.gives);
}

export function partyRows(snapshot: EpisodeSnapshot, token: string | undefined): MemberRow[] {
  const { character, episode } = snapshot;
  if (!(episode.request.members ?? episode.request.beasts)) return [];
  // Worked out only if a companion has yet to rest, and then once for all.
  let supplies: Map<string, string[]> | undefined;
  const warningsOf = ({ id }: Character): string[] => (supplies ??= supplyWarningsIn(snapshot)).get(id) ?? [];
  return [
    hasOwnEndings(episode)
      ? finishedRow(snapshot)
      : rowOf(character, { icon: "compass", text: t("Party.Leads"), isIdle: true }),
    ...companionsIn(episode).map((companion) => companionRow(snapshot, companion, token, warningsOf)),
    ...beastsAlong(episode).map((beast) => beastRow(snapshot, beast)),
  ];
}

function rowOf(
  { id, name }: Character | Beast,
  status: MemberRow["status"],
  actions: RowAction[] = [],
  gains: Gains = {},
): MemberRow {
  return {
    id,
    name,
    status,
    gains: GAIN_ICONS.flatMap(([gain, icon]) => {
      const amount = gains[gain];
      if (!amount) return [];
      const label = t(`Gain.${gain}`, { amount: signed(amount) });
      return { icon, amount: signed(amount), label, harmful: gain === "exhaustion" && amount > 0 };
    }),
    // A GM has one button for everyone.
    offers: actions.map(({ action, label, icon, weight }) => ({
      action,
      label,
      icon,
      weight: isGM() ? "minor" : weight,
      companion: id,
    })),
  };
}

function finishedRow(snapshot: EpisodeSnapshot, actions: RowAction[] = []): MemberRow {
  const { recovery, gains, undo } = snapshot.episode;
  const { ending = "waiting", status, cost } = summaryOf(snapshot);
  const recovered = undo === "done" || ending === "died" ? {} : recovery ? gainsIn(recovery) : gains;
  const detail = cost && t("Card.Paid", { coins: cost });
  return rowOf(snapshot.character, { ...ENDINGS[ending], text: status, detail }, actions, recovered);
}

function companionRow(
  snapshot: EpisodeSnapshot,
  companion: Character,
  token: string | undefined,
  warningsOf: (member: Character) => string[],
): MemberRow {
  const member = memberState(ledBy(snapshot), companion, token);
  const { state, obstacle, episode } = member;
  const actions = companionActions(snapshot, companion, member, token);
  if (state === "over" && episode && !isAlong(snapshot.episode, episode))
    return finishedRow({ character: companion, episode }, actions);
  if (obstacle) return rowOf(companion, { ...ENDINGS.none, text: obstacle }, actions);
  if (state === "over" || state === "along" || state === "blocked") return rowOf(companion, alongStatus(), actions);
  if (state === "taking") {
    const text = episode ? summaryOf({ character: companion, episode }).status : "";
    return rowOf(companion, { ...ENDINGS.waiting, text }, actions);
  }
  const price = state === "ready" ? priceOf(snapshot.episode) : 0;
  const harm =
    state === "ready" && owedRests(companion).at(-1)?.episode === snapshot.episode
      ? harmFrom(companion, owedRests(companion))
      : [];
  const supplies = state === "waiting" || (state === "ready" && harm.length === 0) ? warningsOf(companion) : [];
  const detail = [price ? coins(price) : "", ...harm, ...supplies].filter(Boolean).join(" ");
  return rowOf(
    companion,
    { ...ENDINGS.waiting, text: t(`Share.${state}`), detail, isIdle: state === "waiting" && !detail },
    actions,
  );
}

/** A leg or a quest ends the same for all, and the card has said how. */
function isAlong(led: Episode, own: Episode): boolean {
  return !led.progress.gives && !isOpen(led) && !own.progress.ended;
}

function alongStatus(): MemberRow["status"] {
  return { icon: "users", text: t("Share.waiting"), isIdle: true };
}

function beastRow(snapshot: EpisodeSnapshot, beast: Beast): MemberRow {
  const { state, obstacle, hitPoints = 0 } = beastShare(snapshot.episode, beast);
  const length = snapshot.episode.progress.gives === "long" ? "long" : "short";
  const values = listOf(overwrittenOn(beast).map((change) => describeChange(beast, change)));
  if (state === "over" && values) return rowOf(beast, { ...ENDINGS.none, text: t("Conflict.overwrite", { values }) });
  if (state === "over") return rowOf(beast, { ...ENDINGS[length], text: t(`Outcome.${length}`) }, [], { hitPoints });
  if (obstacle) return rowOf(beast, { ...ENDINGS.none, text: obstacle });
  const status = state === "ready" ? { ...ENDINGS.waiting, text: t("Share.ready") } : alongStatus();
  return rowOf(beast, status, beastActions(snapshot, beast));
}
