import type { EpisodeRef, Values } from "../../engine/episode/view";
import { findCharacter } from "../../foundry/characters";
import type { Character } from "../../foundry/dnd5e";
import { readableLedgerOf } from "../../foundry/store";
import { act } from "../../play/actions";
import { timeToGoAhead } from "../../play/approval";
import { companionsIn } from "../../play/party";
import { shareFor } from "../../play/share";
import { isPlaying, turnOf, type Turn } from "../../play/turn";
import { mayUndo } from "../../play/undo";
import { progressOf, type Need } from "../../rules/night";
import type { Night } from "../../rules/night-schema";
import { refOf } from "../shared/history-view";
import { cardView, type CardView } from "./card-view";

/** All that a card and a cue know of an episode, as it stands at one moment. */
export interface CardSource {
  ref: EpisodeRef;
  /** The name of the character who leads it. */
  name: string;
  step: number;
  companions: string[];
  /** Once it is over: the same text for as long as the leader's part of the card is, so a long log is not redrawn. */
  settled: string | undefined;
  /** This user's rest is between dnd5e's writes, and its button would only flash. If it stops there, the old one works. */
  passing: boolean;
  /** Milliseconds until time alone changes the card. Anything but a positive number means never. */
  changesIn: number;
  /** Whether this user has a part in it beyond approving it. */
  isOwn: boolean;
  mustAct(): boolean;
  view(values: Values): CardView;
  act(action: string, values: Values): Promise<void>;
}

export function findCard({ character, episode }: EpisodeRef): CardSource | undefined {
  const turn = turnOf(character, episode);
  return turn && sourceOf(turn);
}

/** The episodes of a character that wait for this user. */
export function cardsWaiting(characterId: string): CardSource[] {
  const character = findCharacter(characterId);
  if (!character) return [];
  // A share can be taken long after, but only the latest night is news.
  const nights = readableLedgerOf(character)?.nights ?? [];
  return nights
    .filter((night) => (!progressOf(night).outcome || night === nights.at(-1)) && mustAct(character, night))
    .map((night) => sourceOf({ character, night }));
}

/** What the module answers by itself, within the click that led there. */
const AUTOMATIC: Need[] = [
  "weather",
  "interruption",
  "fullRest",
  "encounter",
  "discovery",
  "draw",
  "finish",
  "nothing",
];

/** Whether a night waits for this user: to approve it, to play it, or to take a companion's share. */
export function mustAct(character: Character, night: Night): boolean {
  const { need } = progressOf(night);
  const turn = { character, night };
  if (night.request.way === "sheet" || night.request.leader) return false;
  if (need === "approval") return game.user.isGM;
  if (character.isOwner && isPlaying(turn)) return !AUTOMATIC.includes(need) && !night.claim;
  const isReady = (companion: Character): boolean => companion.isOwner && shareFor(turn, companion).state === "ready";
  return !game.user.isGM && companionsIn(night).some(isReady);
}

function sourceOf(turn: Turn): CardSource {
  const { character, night } = turn;
  const { need, outcome } = progressOf(night);
  return {
    ref: refOf(turn),
    name: character.name,
    step: night.steps.length,
    companions: (night.request.members ?? []).map(({ id }) => id),
    settled: outcome && JSON.stringify([night, mayUndo(turn)]),
    passing: need === "finish" && night.claim?.user === game.user.id,
    changesIn: need === "approval" ? timeToGoAhead(character, night) : 0,
    isOwn: isPlaying(turn),
    mustAct: () => mustAct(character, night),
    view: (values) => cardView(turn, values),
    act: (action, values) => act(turn, action, values),
  };
}
