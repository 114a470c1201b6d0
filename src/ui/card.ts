import { findCharacter } from "../foundry/characters";
import { attempt } from "../foundry/notices";
import { readableLedgerOf } from "../foundry/store";
import { act } from "../play/actions";
import { timeToGoAhead } from "../play/approval";
import type { Turn } from "../play/turn";
import { mayUndo } from "../play/undo";
import { progressOf } from "../rules/night";
import { findNight } from "../rules/nights";
import { memberOf } from "../rules/party";
import { cardView } from "./card-view";
import { onChange } from "./changes";
import { closestTo, valueFrom, type Values } from "./fields";
import { draw } from "./templates";

const AT_BOTTOM_PX = 40;

// Foundry draws one message several times and never says when a copy is gone, so only its element keeps a card alive.
const cards = new Set<WeakRef<Card>>();

onChange((actorId) => {
  for (const reference of cards) {
    if (!reference.deref()?.refresh(actorId)) cards.delete(reference);
  }
});

/** Shows a night in an element for as long as the night is in the history. Until then, the element stays as it is. */
export function mountCard(host: HTMLElement, characterId: string, nightId: string): void {
  const turn = turnOf(characterId, nightId);
  if (turn) cards.add(new WeakRef(new Card(host, turn)));
}

function turnOf(characterId: string, nightId: string): Turn | undefined {
  const character = findCharacter(characterId);
  const ledger = character && readableLedgerOf(character);
  const night = ledger && findNight(ledger, nightId);
  return night && { character, night };
}

class Card {
  readonly #host: HTMLElement;
  readonly #storedText: Node[];
  /** The night as the user sees it, which is what their click answers. */
  #turn: Turn;
  #input: Values = {};
  #html = "";
  #settledAs: string | undefined;
  #wasShown = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: HTMLElement, turn: Turn) {
    this.#host = host;
    this.#storedText = [...host.childNodes];
    this.#turn = turn;
    host.addEventListener("click", (event) => {
      this.#press(closestTo(event, "[data-camp-action]"));
    });
    host.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !valueFrom(event)?.typed) return;
      event.preventDefault();
      this.#press(closestTo(event, ".mc-choice")?.querySelector("[data-camp-action]"));
    });
    for (const type of ["input", "change"]) host.addEventListener(type, this.#onInput);
    this.#paint();
  }

  /** Returns false once there is nothing more to show here. */
  refresh(actorId?: string): boolean {
    if (this.#wasShown && !this.#host.isConnected) return false;
    this.#wasShown = this.#host.isConnected;
    const { character, night } = this.#turn;
    if (actorId && actorId !== character.id && !memberOf(night, actorId)) return true;

    const turn = turnOf(character.id, night.id);
    if (!turn) {
      this.#host.replaceChildren(...this.#storedText);
      return false;
    }
    if (turn.night.steps.length !== night.steps.length) this.#input = {};
    this.#turn = turn;
    if (!actorId || !this.#settledAs || this.#settledAs !== settledAs(turn)) this.#paint();
    return true;
  }

  readonly #onInput = (event: Event): void => {
    // A window that holds the card has fields of its own.
    event.stopPropagation();
    const field = valueFrom(event);
    if (!field) return;
    this.#input[field.name] = field.value;
    if (!field.typed) this.#paint();
  };

  #press(button: HTMLElement | null | undefined): void {
    const action = button?.dataset.campAction;
    if (!action) return;
    const companion = button.closest<HTMLElement>("[data-companion]")?.dataset.companion;
    attempt(() => act(this.#turn, action, { ...this.#input, companion }));
  }

  #paint(): void {
    const turn = this.#turn;
    this.#settledAs = settledAs(turn);
    this.#awaitGoAhead();
    const html = draw("card", cardView(turn, this.#input));
    if (html === this.#html) return;
    this.#html = html;
    replaceContent(this.#host, html);
  }

  #awaitGoAhead(): void {
    clearTimeout(this.#timer);
    const { character, night } = this.#turn;
    const wait = progressOf(night).need === "approval" && character.isOwner ? timeToGoAhead(character, night) : 0;
    if (wait > 0 && wait < 2 ** 31) this.#timer = setTimeout(() => this.refresh(), wait);
  }
}

/** All that a lone night's card depends on once it is over, so that a long log is not redrawn at every step. */
function settledAs(turn: Turn): string | undefined {
  const { night } = turn;
  return progressOf(night).outcome && !night.request.members ? JSON.stringify([night, mayUndo(turn)]) : undefined;
}

/** Keeps the keyboard's place in the card, and the log at its end if it was there. */
function replaceContent(host: HTMLElement, html: string): void {
  const focused = host.querySelector(":focus");
  const log = host.isConnected ? host.closest(".chat-scroll") : null;
  const atBottom = log && log.scrollHeight - log.scrollTop - log.clientHeight < AT_BOTTOM_PX;
  host.innerHTML = html;
  if (atBottom) log.scrollTop = log.scrollHeight;
  if (!focused) return;
  // After a button it goes to the card, not the next button, where a held key would make a choice.
  const name = focused.getAttribute("name");
  const same = name ? host.querySelector<HTMLElement>(`[name="${name}"]`) : null;
  (same ?? host.querySelector<HTMLElement>(".mc-card"))?.focus({ preventScroll: true });
}
