import { act } from "../play/actions";
import { timeToGoAhead } from "../play/approval";
import { turnOf } from "../play/turn";
import { mayUndo } from "../play/undo";
import { isOpen, progressOf } from "../rules/night";
import { memberOf } from "../rules/party";
import { cardView } from "./card-view";
import { onChange, watch } from "./changes";
import { bindControls, isTyped, type Values } from "./controls";
import { draw } from "./templates";

const AT_BOTTOM_PX = 40;
const LONGEST_TIMER_MS = 2 ** 31;

/** Redraws a card if a change concerns it. Returns false once there is nothing more to show. */
type Refresh = (actorId?: string) => boolean;

// Foundry draws one message several times and never says when a copy is gone, so only its element keeps a card alive.
const cards = new Set<WeakRef<Refresh>>();
const keptAlive = new WeakMap<HTMLElement, Refresh>();

onChange((actorId) => {
  for (const card of cards) if (!card.deref()?.(actorId)) cards.delete(card);
});

/** Shows a night in an element, in place of what it held, for as long as the night is in the history. */
export function mountCard(host: HTMLElement, characterId: string | undefined, nightId: string): void {
  const first = turnOf(characterId, nightId);
  if (!first) return;
  const storedText = [...host.childNodes];
  /** The night as the user sees it, which is what their click answers. */
  let turn = first;
  let values: Values = {};
  let html = "";
  let settled: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const refresh: Refresh = (actorId) => {
    if (actorId && actorId !== characterId && !memberOf(turn.night, actorId)) return true;
    const latest = turnOf(characterId, nightId);
    if (!latest) {
      host.replaceChildren(...storedText);
      settled = html = "";
      // A damaged record may yet be mended.
      return isOpen(turn.night);
    }
    const { character, night } = latest;
    const { need, outcome } = progressOf(night);
    if (night.steps.length !== turn.night.steps.length) values = {};
    // This user's rest is between dnd5e's writes, and its button would only flash. If it stops there, the old one works.
    const passing = need === "finish" && html && night.claim?.user === game.user.id;
    turn = latest;
    if (passing) return true;

    if (!outcome) watch(character.id);
    for (const { id } of night.request.members ?? []) watch(id);

    // Once a night is over, this is all that its card shows of the leader, so a long log is not redrawn at every step.
    const before = settled;
    settled = outcome && JSON.stringify([night, mayUndo(turn)]);
    if (actorId === characterId && settled && settled === before) return true;

    clearTimeout(timer);
    const wait = need === "approval" ? timeToGoAhead(character, night) : 0;
    if (wait > 0 && wait < LONGEST_TIMER_MS) timer = setTimeout(refresh, wait);
    const next = draw("card", cardView(turn, values));
    if (next !== html) replaceContent(host, (html = next));
    return true;
  };

  bindControls(host, {
    press: (action, companion) => act(turn, action, { ...values, companion }),
    enter(control, value) {
      values[control.name] = value;
      if (!isTyped(control)) refresh();
    },
  });
  refresh();
  keptAlive.set(host, refresh);
  cards.add(new WeakRef(refresh));
}

const atBottom = new WeakMap<Element, boolean>();

/** Measuring a log lays all of it out, so that is done as it scrolls and not as its cards change. */
function keepAtBottom(log: Element): void {
  const measure = (): unknown => atBottom.set(log, log.scrollHeight - log.scrollTop - log.clientHeight < AT_BOTTOM_PX);
  if (!atBottom.has(log)) {
    measure();
    log.addEventListener("scroll", measure);
  }
  if (atBottom.get(log)) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
}

/** Keeps the keyboard's place in the card, and the log at its end if it was there. */
function replaceContent(host: HTMLElement, html: string): void {
  const focused = host.querySelector(":focus");
  const log = host.closest(".chat-scroll");
  if (log) keepAtBottom(log);
  const name = focused?.getAttribute("name");
  // After a button it goes to the card, not the next button, where a held key would make a choice.
  if (focused) Object.assign(host, { tabIndex: -1 }).focus({ preventScroll: true });
  host.innerHTML = html;
  if (name) host.querySelector<HTMLElement>(`[name="${name}"]`)?.focus({ preventScroll: true });
}
