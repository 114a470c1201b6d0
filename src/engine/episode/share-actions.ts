import { findBeast } from "../../platform/dnd5e/beasts";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Beast, Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { coins } from "../../platform/dnd5e/units";
import { isGM } from "../../platform/foundry/users";
import { rulebook } from "../installed";
import { commit, commitTo } from "../record/commit";
import { isPutBackable } from "../record/rest-events.rules";
import { readableRecordOf } from "../record/store";
import type { Action, Seen } from "../seams";
import { beastsAlong, beastShare, restBeasts } from "./beasts";
import { isOpen, type Episode } from "./episode.rules";
import { companionsIn, kindOf } from "./seen";
import { holdsRest } from "./share.rules";
import { catchUp, leaving, restsBefore, settleOwed, shareFor, type Share } from "./shares";
import { restLabel } from "./summary";
import { unlessRunning } from "./tasks";
import type { Offer, Values } from "./view";

/** What a member's owner can do on their row of the card. */
export interface RowAction extends Offer {
  run(): Promise<unknown>;
}

/** `token` is the unlinked token from whose Camp the card is seen. */
export function companionActions(seen: Seen, companion: Character, share: Share, token?: string): RowAction[] {
  const { character, episode } = seen;
  const { state, episode: own } = share;
  if (!companion.isOwner || !holdsRest(rulebook(), episode)) return [];
  const take: RowAction = {
    action: "takeShare",
    label: takeLabel(episode, companion, share),
    icon: "bed",
    weight: "primary",
    run: () => catchUp(companion, { through: episode.serial, token }),
  };
  const stayOut: RowAction = {
    action: "stayOut",
    label: t("Action.stayOut"),
    icon: "xmark",
    weight: "minor",
    async run() {
      await settleOwed(companion);
      await commit(companion, [leaving(companion, { leader: character.id, episode })]);
    },
  };
  const back = own && { character: companion, episode: own };
  return [
    ...(state === "ready" ? [take] : []),
    ...(["waiting", "ready", "blocked"].includes(state) && own?.rest?.stage !== "applying" ? [stayOut] : []),
    ...(back && mayPutBack(back) ? [{ ...putBackButton(), action: putBack.id, run: () => undoStayingOut(back) }] : []),
  ];
}

/** A click that also takes earlier rests says so, and what they all cost. */
function takeLabel(episode: Episode, companion: Character, { obstacle, episode: own }: Share): string {
  const earlier = restsBefore(companion, episode).map((led) => led.episode);
  if (earlier.length > 0) return catchUpLabel([...earlier, episode]);
  return obstacle || !own ? t("Action.carryOn") : restLabel(own);
}

/** What each member pays, in copper. */
export function priceOf(episode: Episode): number {
  return kindOf(episode).price?.(episode) ?? 0;
}

export function catchUpLabel(episodes: Episode[]): string {
  const price = episodes.reduce((sum, episode) => sum + priceOf(episode), 0);
  return price > 0 ? t("Action.catchUpFor", { coins: coins(price) }) : t("Action.catchUp");
}

export function beastActions({ character, episode }: Seen, beast: Beast): RowAction[] {
  if (!beast.isOwner || beastShare(episode, beast).state !== "ready") return [];
  const run = (): Promise<void> => restBeasts({ leader: character.id, episode }, (each) => each === beast);
  const label = t(`Action.rest.${episode.progress.gives === "long" ? "long" : "short"}`);
  return [{ action: "takeShare", label, icon: "bed", weight: "primary", run }];
}

/** Takes an action on the row that `input.companion` names, if it is on offer there. */
export async function actOnRow(seen: Seen, id: string, { companion: member = "", token }: Values): Promise<void> {
  const companion = findCharacter(member);
  const beast = findBeast(member);
  const offered = [
    ...(companion && companionsIn(seen.episode).includes(companion)
      ? companionActions(seen, companion, shareFor(seen, companion, token), token)
      : []),
    ...(beast && beastsAlong(seen.episode).includes(beast) ? beastActions(seen, beast) : []),
  ];
  const action = offered.find((each) => each.action === id);
  if (action) await unlessRunning(member, seen.episode.id, () => action.run());
}

/** A GM can undo a member's staying out until they do something else, which would put the rest out of order. */
function mayPutBack({ character, episode }: Seen): boolean {
  const later = readableRecordOf(character)?.episodes.filter(({ serial }) => serial > episode.serial) ?? [];
  const hasGoneOn = later.some(
    (other) => isOpen(other) || other.rest !== undefined || (other.progress.outcome === "done" && other.request.lasts),
  );
  return isGM() && isPutBackable(episode) && !hasGoneOn;
}

function putBackButton(): Omit<Offer, "action"> {
  return { label: t("Action.putBack"), icon: "user-plus", weight: "minor" };
}

function undoStayingOut({ character, episode }: Seen): Promise<boolean> {
  return commitTo(character, episode.id, { type: "putBack" });
}

/** For a leader who stayed out by mistake. A companion has the same on their row. */
export const putBack: Action = {
  id: "putBack",
  footer: true,
  offered: (seen) => !seen.episode.request.leader && mayPutBack(seen),
  button: ({ character }) => ({ ...putBackButton(), label: t("Action.putBackLeader", { name: character.name }) }),
  run: undoStayingOut,
};
