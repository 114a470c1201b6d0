import { unlessRunning } from "../../engine/episode/tasks";
import type { Field, Icon, Offer, Values } from "../../engine/episode/view";
import { saveAsJournal } from "../../features/posting/journal";
import { inParts } from "../../features/posting/markdown.rules";
import type { Post } from "../../features/posting/post.rules";
import type { QuestLog } from "../../features/posting/quest-log";
import { notesOf, removeNote, todayOf, type NoteDraft } from "../../features/posting/quest-notes";
import { loadQuest, recapOf } from "../../features/posting/recap";
import type { Character } from "../../platform/dnd5e/documents";
import { confirm } from "../../platform/foundry/dialogs";
import { t } from "../../platform/foundry/i18n";
import { mayCreateJournalEntry } from "../../platform/foundry/journal";
import { templatePath } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { copyText } from "../shared/clipboard";
import { whileBusy } from "../shared/presses";
import { ScreenWindow, type WindowOptions } from "../shared/screen-window";
import { noteOffer, showNoteForm } from "./note-window";

interface PostView extends Post {
  icon: Icon;
  note: string | undefined;
  offers: Offer[];
  rolls?: Field;
  noteOffers?: Offer[];
}

let window: PostWindow | undefined;

export async function showRecap(character: Character, quest?: number): Promise<void> {
  const log = (await loadQuest(character, quest)) ?? refuse("NoRecap", { name: character.name });
  await replaceWindow(new RecapWindow(character, log));
}

export function showPost(post: Post): Promise<void> {
  return replaceWindow(new PostWindow(post.title, () => post));
}

async function replaceWindow(next: PostWindow): Promise<void> {
  const earlier = window;
  window = next;
  await earlier?.close({ animate: false });
  if (window === next) await next.show();
}

class PostWindow extends ScreenWindow<PostView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-post",
    window: { icon: "fa-solid fa-scroll" },
    position: { width: 460 },
  };

  static override PARTS = { post: { template: templatePath("post") } };

  readonly #title: string;
  readonly #post: (values: Values) => Post;
  #parts: string[] = [];
  readonly #copied = new Set<string>();

  constructor(title: string, post: (values: Values) => Post) {
    super();
    this.#title = title;
    this.#post = post;
  }

  override get title(): string {
    return this.#title;
  }

  protected override actors(): string[] {
    return [];
  }

  protected view(): PostView {
    const post = this.#post(this.values);
    this.#parts = inParts(post);
    const parts = this.#parts.length;
    const copies = this.#parts.map((text, index): Offer => ({
      action: String(index),
      label: parts > 1 ? t("Post.CopyPart", { part: index + 1, parts }) : t("Post.Copy"),
      icon: this.#copied.has(text) ? "check" : "copy",
      weight: this.#copied.has(text) ? "plain" : "primary",
    }));
    const save: Offer = { action: "save", label: t("Post.Save"), icon: "book-open", weight: "plain" };
    return {
      ...post,
      icon: "scroll",
      note: parts > 1 ? t("Post.InParts") : undefined,
      offers: mayCreateJournalEntry() ? [...copies, save] : copies,
    };
  }

  protected override _onClickAction(_event: PointerEvent, button: HTMLElement): void {
    void whileBusy(button, () => this.act(button.dataset.action ?? "", button));
  }

  protected async act(action: string, _button: HTMLElement): Promise<void> {
    if (action === "save") return unlessRunning(this.id, action, () => saveAsJournal(this.#post(this.values)));
    const [text = "", parts] = [this.#parts[Number(action)], this.#parts.length];
    await copyText(text, parts > 1 ? t("Post.CopiedPart", { part: Number(action) + 1, parts }) : undefined);
    this.#copied.add(text);
    this.redraw();
  }
}

/** It follows the player's notes, but not later legs and rests, so that its parts stay put while they are pasted. */
class RecapWindow extends PostWindow {
  readonly #character: Character;
  readonly #log: QuestLog;

  constructor(character: Character, log: QuestLog) {
    super(t("Recap.Title", { quest: log.name }), ({ rolls }) => recapOf(character, log, Boolean(rolls)));
    this.#character = character;
    this.#log = log;
  }

  protected override actors(): string[] {
    return [this.#character.id];
  }

  protected override view(): PostView {
    const view = super.view();
    return {
      ...view,
      offers: [...view.offers, noteOffer()],
      rolls: { type: "checkbox", name: "rolls", label: t("Recap.WithRolls"), value: Boolean(this.values.rolls) },
      noteOffers: [
        { action: "note", label: t("Journal.Edit"), icon: "pen", weight: "minor" },
        { action: "remove", label: t("Journal.Remove"), icon: "trash", weight: "minor" },
      ],
    };
  }

  protected override async act(action: string, button: HTMLElement): Promise<void> {
    const character = this.#character;
    const id = button.closest<HTMLElement>("[data-note]")?.dataset.note;
    const note = notesOf(character).find((each) => each.id === id);
    if (action === "note") return showNoteForm(character, note ?? this.#lastDay());
    if (action !== "remove") return super.act(action, button);
    if (note && (await confirm(t("Journal.Remove"), t("Journal.ConfirmRemove")))) await removeNote(character, note.id);
  }

  #lastDay(): NoteDraft {
    const { number: quest, happenings } = this.#log;
    const today = todayOf(this.#character);
    return today?.quest === quest ? today : { quest, day: happenings.at(-1)?.day ?? 1 };
  }
}
