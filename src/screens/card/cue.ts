import { begin } from "../../engine/episode/advance";
import type { Asking } from "../../engine/episode/ask";
import type { EpisodeRef } from "../../engine/episode/view";
import { readableRecordOf } from "../../engine/record/store";
import { findCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { MODULE_ID, templatePath } from "../../platform/foundry/module";
import { attempt } from "../../platform/foundry/notices";
import { setting } from "../../platform/foundry/settings";
import { onChange } from "../shared/changes";
import { refOf } from "../shared/history-view";
import { visitOwnCharacters } from "../shared/own-characters";
import { ScreenWindow, type WindowOptions } from "../shared/screen-window";
import { chatInView } from "../shared/sidebar";
import { copiesOf, offerFocus } from "./card";
import { cardDenied, cardInProgress, cardsWaiting, findCard, type CardSource } from "./card-source";
import { CardWindow } from "./card-window";

// With the chat out of view, a card comes to whoever needs it in a small window of its own.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** The ids of the denied requests that this browser has shown, separated by spaces. */
    "make-camp.denialsShown": string;
  }
}

const DENIALS_REMEMBERED = 20;

interface CueView {
  cards: (EpisodeRef & { name: string; waiting: boolean })[];
}

/** The step at which each episode last cued this user. */
const cued = new Map<string, number>();
let window: CueWindow | undefined;

export function registerCues(): void {
  game.settings.register(MODULE_ID, "denialsShown", { scope: "client", type: String, default: "", config: false });
  Hooks.once("ready", () => {
    attempt(() => visitOwnCharacters(cueAfterLogin));
  });
  onChange(({ actorId, author }) => {
    const character = findCharacter(actorId);
    if (!character || !author) return;
    if (!chatInView()) attempt(() => cue(character.id, author));
    attempt(() => cueDenial(character));
  });
}

function cueAfterLogin(character: Character): void {
  if (!readableRecordOf(character)) return;
  const ref = chatInView() ? undefined : cardInProgress(character);
  if (ref) attempt(() => showCard(ref));
  attempt(() => cueDenial(character));
}

/** Shows a denial and its reason once, even if it came while the player was away. */
async function cueDenial(character: Character): Promise<void> {
  const ref = cardDenied(character);
  if (!ref) return;
  const shown = setting("denialsShown").split(" ");
  if (shown.includes(ref.episode)) return;
  await game.settings.set(MODULE_ID, "denialsShown", [...shown.slice(-DENIALS_REMEMBERED), ref.episode].join(" "));
  if (!chatInView()) await showCard(ref);
}

/** Shows this user what a write to a character's record has left waiting for them, once for each step. */
async function cue(characterId: string, author: string): Promise<void> {
  // A window that is open hears of the same write, and may be about to show the card.
  await new Promise((resolve) => setTimeout(resolve));
  for (const { ref, step } of cardsWaiting(characterId)) {
    if (cued.get(ref.episode) === step) continue;
    cued.set(ref.episode, step);
    const holder = copiesOf(ref)
      .map((host) => host.closest(".mc-window"))
      .findLast(Boolean);
    // After the user's own click, raising the window could bury the dialog that it opens.
    if (holder && author === game.user.id) continue;
    const showing = foundry.applications.instances.get(holder?.id ?? "");
    await (showing instanceof ScreenWindow ? showing.show({ unasked: true }) : showCard(ref));
  }
}

/** Plays an episode that this user has just asked for, or shows the one that they joined, with its card in view. */
export async function playInView({ snapshot, joined }: Asking): Promise<void> {
  const shown = snapshot ?? joined;
  if (!shown) return;
  if (!chatInView()) await showCard(refOf(shown));
  await begin(snapshot);
  offerFocus(refOf(shown));
}

function showCard(ref: EpisodeRef): Promise<void> {
  window ??= new CueWindow();
  window.add(ref);
  return window.show({ unasked: true });
}

class CueWindow extends CardWindow<CueView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-cue",
    window: { icon: "fa-solid fa-fire" },
    // Beside the scene controls, and clear of the dialogs that open in the middle.
    position: { width: 340, top: 70, left: 120 },
  };

  static override PARTS = { cue: { template: templatePath("cue") } };

  #refs: EpisodeRef[] = [];

  override get title(): string {
    return game.modules.get(MODULE_ID)?.title ?? "";
  }

  /** A new card takes the place of those that have been read to their end. */
  add(ref: EpisodeRef): void {
    if (this.#refs.some(({ episode }) => episode === ref.episode)) return;
    const kept = this.#cards().filter((card) => !card.settled || card.mustAct());
    this.#refs = [...kept.map((card) => card.ref), ref];
  }

  /** A request that a GM has answered goes away, and the window with the last of them. */
  override redraw(): void {
    if (this.#cards().length > 0) super.redraw();
    else void this.close({ animate: false });
  }

  protected view(): CueView {
    return { cards: this.#cards().map((card) => ({ ...card.ref, name: card.name, waiting: card.mustAct() })) };
  }

  override close(options?: { animate?: boolean }): Promise<this> {
    window = undefined;
    return super.close(options);
  }

  #cards(): CardSource[] {
    return this.#refs.flatMap((ref) => findCard(ref) ?? []).filter((card) => card.isOwn || card.mustAct());
  }
}
