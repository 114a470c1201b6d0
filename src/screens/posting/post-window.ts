import { unlessRunning } from "../../engine/episode/tasks";
import type { Icon, Offer } from "../../engine/episode/view";
import { saveAsJournal } from "../../features/posting/journal";
import { inParts } from "../../features/posting/markdown.rules";
import type { Post } from "../../features/posting/post.rules";
import { recapOf } from "../../features/posting/recap";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { mayCreateJournalEntry } from "../../platform/foundry/journal";
import { templatePath } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { copyText } from "../shared/clipboard";
import { whileBusy } from "../shared/presses";
import { ScreenWindow, type WindowOptions } from "../shared/screen-window";

interface PostView extends Post {
  icon: Icon;
  note: string | undefined;
  offers: Offer[];
}

let window: PostWindow | undefined;

export async function showRecap(character: Character, quest?: number): Promise<void> {
  const post = (await recapOf(character, quest)) ?? refuse("NoRecap", { name: character.name });
  await showPost(post, t("Recap.Title", { quest: post.title }));
}

/** In place of the one that is open. A post is as it was when asked for, so its parts stay put while they are pasted. */
export async function showPost(post: Post, title: string): Promise<void> {
  const earlier = window;
  const next = (window = new PostWindow(post, title));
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

  readonly #post: Post;
  readonly #title: string;
  readonly #parts: string[];
  readonly #copied = new Set<number>();

  constructor(post: Post, title: string) {
    super();
    this.#post = post;
    this.#title = title;
    this.#parts = inParts(post);
  }

  override get title(): string {
    return this.#title;
  }

  protected override actors(): string[] {
    return [];
  }

  protected view(): PostView {
    const parts = this.#parts.length;
    const copies = this.#parts.map((_text, index): Offer => ({
      action: String(index),
      label: parts > 1 ? t("Post.CopyPart", { part: index + 1, parts }) : t("Post.Copy"),
      icon: this.#copied.has(index) ? "check" : "copy",
      weight: this.#copied.has(index) ? "plain" : "primary",
    }));
    const save: Offer = { action: "save", label: t("Post.Save"), icon: "book-open", weight: "plain" };
    return {
      ...this.#post,
      icon: "scroll",
      note: parts > 1 ? t("Post.InParts") : undefined,
      offers: mayCreateJournalEntry() ? [...copies, save] : copies,
    };
  }

  protected override _onClickAction(_event: PointerEvent, button: HTMLElement): void {
    const { action } = button.dataset;
    void whileBusy(button, () =>
      action === "save" ? unlessRunning(this.id, action, () => saveAsJournal(this.#post)) : this.#copy(Number(action)),
    );
  }

  async #copy(index: number): Promise<void> {
    const parts = this.#parts.length;
    await copyText(this.#parts[index] ?? "", parts > 1 ? t("Post.CopiedPart", { part: index + 1, parts }) : undefined);
    this.#copied.add(index);
    this.redraw();
  }
}
