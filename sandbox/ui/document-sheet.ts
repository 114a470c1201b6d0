import type { Data } from "../common/data.ts";
import type { ClientDocument } from "../core/documents/document.ts";
import { ApplicationV2 } from "./application.ts";

/** A window that is redrawn whenever its document changes. [types: client/applications/api/document-sheet] */
export class DocumentSheetV2<D extends ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "form", classes: ["sheet"] };

  constructor(readonly document: D) {
    super(document.client, { id: `${new.target.name}-${document.documentName}-${document.id}` });
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner;
  }

  protected override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}
