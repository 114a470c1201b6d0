import type { Source } from "../../common/data.ts";
import { DocumentSheetV2 } from "../../ui/document-sheet.ts";
import type { Collection } from "../collection.ts";
import { enrichHTML } from "../text-editor.ts";
import { ClientDocument } from "./document.ts";

/** [types: client/documents/journal-entry] */
export class JournalEntry extends ClientDocument {
  #sheet: JournalEntrySheet | undefined;

  get pages(): Collection<JournalEntryPage> {
    return this.getEmbeddedCollection("JournalEntryPage") as Collection<JournalEntryPage>;
  }

  get sheet(): JournalEntrySheet {
    return (this.#sheet ??= new JournalEntrySheet(this));
  }
}

/** [types: client/documents/journal-entry-page] */
export class JournalEntryPage extends ClientDocument<Source & { text?: { content?: string } }> {
  /** `content` is HTML. */
  get text(): { content?: string } {
    return this._source.text ?? {};
  }
}

/** A page's text is enriched as it is shown, so a link or a roll in someone's words comes to life. */
class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  protected override _renderHTML(): Promise<string> {
    const pages = this.document.pages.map(({ text }) => `<article>${text.content ?? ""}</article>`);
    return enrichHTML(this.client, `<div class="journal-entry-pages">${pages.join("")}</div>`);
  }
}
