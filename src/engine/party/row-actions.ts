import { findBeast } from "../../platform/dnd5e/beasts";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Beast, Character } from "../../platform/dnd5e/documents";
import { worth } from "../../platform/dnd5e/purse.rules";
import { coins } from "../../platform/dnd5e/units";
import { t } from "../../platform/foundry/i18n";
import { isGM } from "../../platform/foundry/users";
import { isOpen } from "../episode/episode.rules";
import { isHeld } from "../episode/holds";
import { companionsIn, snapshotOf } from "../episode/snapshot";
import { restLabel } from "../episode/summary";
import { unlessRunning } from "../episode/tasks";
import type { Offer, Values } from "../episode/view";
import { kindOf, rulebook } from "../installed";
import { commit } from "../record/commit";
import { isRestOrLeg } from "../record/record.rules";
import { isPutBackable } from "../record/rest-events.rules";
import { readableRecordOf, recordOf } from "../record/store";
import { takeOver, takeRestOver } from "../rest/take";
import { undoRest } from "../rest/undo";
import type { Action, EpisodeSnapshot } from "../seams";
import { beastsAlong, beastShare, restBeasts } from "./beasts";
import { catchUp, skipRests } from "./catch-up";
import { goOnWithoutLeader } from "./going-on";
import { ledBy, memberState, priceOf, type MemberState } from "./member-state";
import { owedRests } from "./owed";
import { isLeaderPresent } from "./same-request";
import { isInPlay } from "./share.rules";

/** What a member's owner can do on their row of the card. */
export interface RowAction extends Offer {
  run(): Promise<unknown>;
}

/** `token` is the unlinked token from whose Camp the card is seen. */
export function companionActions(
  snapshot: EpisodeSnapshot,
  companion: Character,
  member: MemberState,
  token?: string,
): RowAction[] {
  const { character, episode } = snapshot;
  const { state, episode: own } = member;
  if (!companion.isOwner || !isRestOrLeg(rulebook(), episode)) return [];
  const isRest = !kindOf(episode).isLeg && own?.rest?.stage !== "applying";
  const share = own && { character: companion, episode: own };
  const actions: (RowAction | false | undefined)[] = [
    state === "ready" && {
      action: "takeShare",
      label: takeLabel(companion, member),
      icon: "bed",
      weight: "primary",
      run: () => catchUp(companion, { token }),
    },
    share &&
      state === "taking" &&
      takeOver.offered(share) && {
        ...takeOver.button(share, {}),
        action: takeOver.id,
        run: () => takeRestOver(share),
      },
    isRest &&
      !isHeld(snapshot) &&
      ["waiting", "ready", "blocked"].includes(state) && {
        ...skipButton(),
        action: "skip",
        run: () => skipRests(companion, [ledBy(snapshot)], token),
      },
    isInPlay(episode) &&
      state !== "over" &&
      !character.isOwner &&
      !isHeld(snapshot) && {
        action: "goOn",
        label: t("Action.goOnWithout", { name: character.name }),
        icon: "forward",
        weight: isLeaderPresent(snapshot) ? "minor" : "plain",
        run: () => goOnWithoutLeader(companion),
      },
    isGM() &&
      !episode.undoneForAll &&
      (share ? mayPutBack(share) : state === "skipping") && {
        ...putBackButton(),
        action: putBack.id,
        run: () => unskip(companion, episode.id),
      },
  ];
  return actions.flatMap((action) => action || []);
}

export function skipButton(): Omit<Offer, "action"> {
  return { label: t("Action.skip"), icon: "xmark", weight: "minor" };
}

/** A click that takes several rests says so, and what they cost. */
function takeLabel(companion: Character, { obstacle, episode: own }: MemberState): string {
  if (owedRests(companion).length > 1) return catchUpLabel(companion);
  return obstacle || !own ? t("Action.carryOn") : restLabel(own);
}

/** Names only the coins that will be paid: an inn that the member cannot afford is skipped. */
export function catchUpLabel(member: Character): string {
  const purse = worth(member.system.currency ?? {});
  const { skips } = recordOf(member).standing;
  const prices = owedRests(member).map(({ episode }) => (skips.includes(episode.id) ? 0 : priceOf(episode)));
  const paid = prices.reduce((sum, price) => (sum + price <= purse ? sum + price : sum), 0);
  return paid > 0 ? t("Action.catchUpFor", { coins: coins(paid) }) : t("Action.catchUp");
}

export function beastActions({ character, episode }: EpisodeSnapshot, beast: Beast): RowAction[] {
  if (!beast.isOwner || beastShare(episode, beast).state !== "ready") return [];
  const run = (): Promise<void> => restBeasts({ leader: character.id, episode }, (each) => each === beast);
  const label = t(`Action.rest.${episode.progress.gives === "long" ? "long" : "short"}`);
  return [{ action: "takeShare", label, icon: "bed", weight: "primary", run }];
}

/** Takes an action on the row that `input.companion` names, if it is on offer there. */
export async function actOnRow(
  snapshot: EpisodeSnapshot,
  id: string,
  { companion: member = "", token }: Values,
): Promise<void> {
  const companion = findCharacter(member);
  const beast = findBeast(member);
  const offered = [
    ...(companion && companionsIn(snapshot.episode).includes(companion)
      ? companionActions(snapshot, companion, memberState(ledBy(snapshot), companion, token), token)
      : []),
    ...(beast && beastsAlong(snapshot.episode).includes(beast) ? beastActions(snapshot, beast) : []),
  ];
  const action = offered.find((each) => each.action === id);
  if (action) await unlessRunning(member, snapshot.episode.id, () => action.run());
}

/** A GM can undo a member's skipping until they do something else, which would put the rest out of order. */
function mayPutBack({ character, episode }: EpisodeSnapshot): boolean {
  const later = readableRecordOf(character)?.episodes.filter(({ serial }) => serial > episode.serial) ?? [];
  const hasGoneOn = later.some(
    (other) => isOpen(other) || other.rest !== undefined || (other.progress.outcome === "done" && other.request.lasts),
  );
  return isGM() && isPutBackable(episode) && !episode.undoneForAll && !hasGoneOn;
}

function putBackButton(): Omit<Offer, "action"> {
  return { label: t("Action.putBack"), icon: "user-plus", weight: "minor" };
}

async function unskip(character: Character, id: string): Promise<void> {
  const snapshot = snapshotOf(character.id, id);
  if (snapshot?.episode.rest) await undoRest(snapshot);
  const skips = recordOf(character).standing.skips.filter((skipped) => skipped !== id);
  await commit(character, [
    { ...(snapshot && { episode: id, events: [{ type: "putBack" }] }), changes: [{ type: "set", values: { skips } }] },
  ]);
}

/** For a leader who skipped the rest by mistake. A companion has the same on their row. */
export const putBack: Action = {
  id: "putBack",
  footer: true,
  offered: (snapshot) => !snapshot.episode.request.leader && mayPutBack(snapshot),
  button: ({ character }) => ({ ...putBackButton(), label: t("Action.putBackLeader", { name: character.name }) }),
  run: ({ character, episode }) => unskip(character, episode.id),
};
