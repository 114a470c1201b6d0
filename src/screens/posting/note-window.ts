import { unlessRunning } from "../../engine/episode/tasks";
import type { Field, Offer } from "../../engine/episode/view";
import { LONGEST_NOTE, saveNote, type NoteDraft } from "../../features/posting/quest-notes";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { action, ScreenWindow, type WindowOptions } from "../shared/screen-window";

interface NoteForm {
  day: Field;
  text: string | undefined;
  hint: string;
  save: Offer;
}

export function noteOffer(): Offer {
  return { action: "note", label: t("Journal.Add"), icon: "pen", weight: "plain" };
}

export async function showNoteForm(character: Character, draft: NoteDraft): Promise<void> {
  const window = new NoteWindow(character, draft);
  await window.show();
  window.parts.form?.querySelector("textarea")?.focus();
}

/** Stays open if its text is refused, so that nothing typed is lost. */
class NoteWindow extends ScreenWindow<NoteForm> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-pen" },
    position: { width: 420 },
    actions: { save: action((window: NoteWindow) => unlessRunning(window.id, "save", () => window.#save())) },
  };

  static override PARTS = { form: { template: templatePath("note-form") } };

  readonly #character: Character;
  readonly #draft: NoteDraft;

  constructor(character: Character, draft: NoteDraft) {
    super({ id: `make-camp-note-${character.id}-${draft.id ?? `${draft.quest}-${draft.day}`}` });
    this.#character = character;
    this.#draft = draft;
  }

  override get title(): string {
    return t("Journal.Title", { name: this.#character.name });
  }

  protected override actors(): string[] {
    return [];
  }

  protected view(): NoteForm {
    const { day, text } = this.#draft;
    const options = Array.from({ length: day }, (_, index) => ({
      value: String(index + 1),
      label: t("Recap.Day", { day: index + 1 }),
    }));
    return {
      day: { type: "select", name: "day", label: t("Journal.Day"), value: this.values.day ?? String(day), options },
      text,
      hint: t("Journal.Hint", { limit: LONGEST_NOTE }),
      save: { action: "save", label: t("Journal.Save"), icon: "check", weight: "primary" },
    };
  }

  async #save(): Promise<void> {
    const draft = { ...this.#draft, day: Number(this.values.day ?? this.#draft.day) };
    await saveNote(this.#character, draft, this.element.querySelector("textarea")?.value ?? "");
    await this.close();
  }
}
