import { isRunning, onTaskEnded } from "../../engine/episode/tasks";
import type { EpisodeRef, Values } from "../../engine/episode/view";
import { warn } from "../../platform/foundry/notices";
import { onChange, followActor } from "../shared/changes";
import { focusNextStep } from "../shared/focus";
import { beforeNextFrame } from "../shared/frames";
import { closestTo, controlOf, isTyped, valueOf } from "../shared/inputs";
import { showDrawnValue } from "../shared/patch";
import { guardPresses, pressInProgress, whileBusy } from "../shared/presses";
import { draw } from "../shared/templates";
import { findCard, type CardSource } from "./card-source";
import { paint } from "./paint";

const LONGEST_TIMER_MS = 2 ** 31;
/** One click can make several writes. For about 100 ms the card waits for the last, as nobody could read those between. */
const MOST_FRAMES_HELD = 6;

// Foundry draws one message several times and never says when a copy is gone, so only its element keeps a card alive.
const cards = new Set<WeakRef<Card>>();
const cardIn = new WeakMap<Element, Card>();

/** What has been entered on each card at its present step. Its copies share it, and it outlives them. */
const entered = new Map<string, { step: number; values: Values }>();

/** Watches the copies that missed a change while they were off the page. */
let whenShown: ResizeObserver | undefined;

/** The episode that this user last acted on. Until their next key or click, its next button gets the focus. */
let awaited: string | undefined;
/** The last card's HTML, until anything changes. Foundry asks for a new copy of a card whenever its stored text changes. */
let lastDrawn: { key: string; html: string } | undefined;

export function registerCards(): void {
  whenShown = new ResizeObserver((entries, observer) => {
    for (const { target } of entries.filter((entry) => entry.target.isConnected)) {
      observer.unobserve(target);
      cardIn.get(target)?.follow();
    }
  });

  onChange(({ actorId }) => {
    refreshCards(actorId);
  });

  onTaskEnded(refreshCards);

  for (const type of ["keydown", "pointerdown"]) {
    document.addEventListener(type, () => (awaited = undefined), { capture: true });
  }

  // A calendar can move the clock every second, and going forward it only takes buttons away.
  Hooks.on("updateWorldTime", (_time, delta) => {
    refreshCards(undefined, ({ host }) => delta < 0 || host.querySelector('[data-action="clock"]') !== null);
  });
}

function refreshCards(actorId?: string, concerns: (card: Card) => boolean = () => true): void {
  lastDrawn = undefined;
  for (const reference of cards) {
    const card = reference.deref();
    if (!card) cards.delete(reference);
    else if (concerns(card)) card.follow(actorId);
  }
}

/** Shows an episode in an element, in place of what it held, for as long as the episode is in the history. */
export function mountCard(host: HTMLElement, ref: EpisodeRef): void {
  const source = findCard(ref);
  if (!source) return;
  const card = new Card(host, ref, source);
  cardIn.set(host, card);
  cards.add(new WeakRef(card));
}

/** Gives the focus, if nothing has it, to the next button on an episode's card, and again at each redraw. */
export function offerFocus(ref: EpisodeRef): void {
  awaited = ref.episode;
  focusAwaited(ref);
}

function focusAwaited(ref: EpisodeRef): void {
  if (ref.episode !== awaited) return;
  // Foundry puts a message on the page after its hooks have run.
  requestAnimationFrame(() => {
    const copies = ref.episode === awaited ? copiesOf(ref) : [];
    const inUse = [":focus-within", ".mc-window *", "*"].map((selector) =>
      copies.find((host) => host.matches(selector)),
    );
    const card = inUse.find(Boolean);
    if (card) focusNextStep(card);
  });
}

/** Fills the places that a window has left for cards, unless they are folded away. */
export function mountCards(window: HTMLElement): void {
  for (const host of window.querySelectorAll<HTMLElement>("[data-episode]")) {
    const { character = "", episode = "" } = host.dataset;
    if (!cardIn.has(host) && !host.closest("details:not([open])")) mountCard(host, { character, episode });
  }
}

/** The elements on the screen that show an episode, oldest first. */
export function copiesOf({ character, episode }: EpisodeRef): HTMLElement[] {
  return [...cards].flatMap((reference) => {
    const card = reference.deref();
    return card?.ref.episode === episode && card.ref.character === character && card.host.isConnected ? card.host : [];
  });
}

class Card {
  readonly #storedText: ChildNode[];
  /** The episode as the user sees it, which is what their click answers. */
  #shown: CardSource;
  #html = "";
  #counting = Promise.resolve();
  /** Whether anything but the leader's actor has changed since the last refresh. */
  #othersChanged = false;
  #framesHeld = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: HTMLElement,
    readonly ref: EpisodeRef,
    source: CardSource,
  ) {
    this.#storedText = [...host.childNodes];
    this.#shown = source;
    guardPresses(host);
    host.addEventListener("click", this.#onClick.bind(this));
    host.addEventListener("input", this.#onEntry.bind(this));
    host.addEventListener("change", this.#onEntry.bind(this));
    this.#show(source);
  }

  /** Redraws the card in the next frame, if a change to this actor, or to anything, concerns it. */
  follow(actorId?: string): void {
    if (actorId && actorId !== this.ref.character && !this.#shown.companions.includes(actorId)) return;
    this.#othersChanged ||= actorId !== this.ref.character;
    beforeNextFrame(this.#refresh);
  }

  readonly #refresh = (): void => {
    const press = pressInProgress();
    if (press) void press.then(this.#refresh);
    // Most such copies have been replaced for good, but Foundry may have yet to put this one on the page.
    else if (!this.host.isConnected) whenShown?.observe(this.host);
    else if (isRunning(this.ref.character, this.ref.episode) && this.#framesHeld++ < MOST_FRAMES_HELD)
      beforeNextFrame(this.#refresh);
    else this.#update();
  };

  #update(): void {
    const othersChanged = this.#othersChanged;
    this.#othersChanged = false;
    this.#framesHeld = 0;
    const latest = findCard(this.ref);
    if (!latest) {
      // It has left the history, or the record is damaged and may yet be mended.
      if (this.#html) this.host.replaceChildren(...this.#storedText);
      this.#html = "";
      return;
    }
    const unchanged = !othersChanged && latest.settled && latest.settled === this.#shown.settled;
    if (this.#html && (unchanged || latest.passing)) this.#shown = latest;
    else this.#show(latest);
  }

  get #values(): Values {
    const known = entered.get(this.#key);
    // In an unlinked token's Camp, a share is the token's.
    const token = this.host.closest<HTMLElement>("[data-token]")?.dataset.token;
    return { ...(known?.step === this.#shown.step && known.values), token };
  }

  get #key(): string {
    return `${this.ref.character}.${this.ref.episode}`;
  }

  /** The card stays as it is while words are fetched. If they cannot be, it goes on without them. */
  #show(source: CardSource): void {
    const loading = source.load();
    if (!loading) {
      this.#draw(source);
      return;
    }
    void loading.catch(warn).then(() => {
      const latest = findCard(this.ref);
      if (latest && latest.step !== source.step) this.#show(latest);
      else if (latest) this.#draw(latest);
    });
  }

  #draw(source: CardSource): void {
    this.#shown = source;
    if (!source.settled) followActor(this.ref.character);
    source.companions.forEach(followActor);
    clearTimeout(this.#timer);
    if (source.changesIn > 0 && source.changesIn < LONGEST_TIMER_MS) {
      this.#timer = setTimeout(refreshCards, source.changesIn, this.ref.character);
    }
    const values = this.#values;
    const key = `${this.#key}.${values.token ?? ""}`;
    if (lastDrawn?.key !== key) lastDrawn = { key, html: draw("card", source.view(values)) };
    const { html } = lastDrawn;
    if (html !== this.#html) paint(this.host, html, { first: !this.#html });
    this.#html = html;
    focusAwaited(this.ref);
  }

  // A card keeps its events from the window or the chat log around it, which have actions and fields of their own.

  #onClick(event: MouseEvent): void {
    const button = closestTo(event, "button[data-action]");
    if (!button) return;
    event.stopPropagation();
    // Removing a focused button forces a layout in the middle of the redraw. Only a keyboard user needs the focus.
    if (event.detail > 0) button.blur();
    const { action = "", companion } = button.dataset;
    void whileBusy(button, () => this.#shown.act(action, { ...this.#values, companion })).then(() => {
      offerFocus(this.ref);
    });
  }

  #onEntry(event: Event): void {
    event.stopPropagation();
    const control = controlOf(event);
    const { board } = control.dataset;
    if (board) {
      if (event.type === "change") void this.#count(board, event);
      return;
    }
    entered.set(this.#key, { step: this.#shown.step, values: { ...this.#values, [control.name]: valueOf(control) } });
    if (event.type === "change" || isTyped(control)) refreshCards(this.ref.character);
  }

  async #count(board: string, event: Event): Promise<void> {
    const control = controlOf(event);
    const typed = control.value;
    // The box is emptied for the next entry, which is not taken before this one has been stored.
    showDrawnValue(control);
    this.#counting = this.#counting.then(() => whileBusy(control, () => this.#shown.count(board, control.name, typed)));
    await this.#counting;
    this.#refresh();
  }
}
