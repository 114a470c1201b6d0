// The class names, the header and the tab follow dnd5e, since modules hook onto them.
// [dnd5e: applications/item/item-sheet and container-sheet; templates/items/header and details]
import type { Data } from "../common/data.ts";
import { escapeHTML } from "../common/text.ts";
import { DocumentSheetV2 } from "../ui/document-sheet.ts";
import type { Item5e } from "./item.ts";

export class ItemSheet5e extends DocumentSheetV2<Item5e> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["dnd5e2", "item"],
    position: { width: 440 },
    // Any named control in the sheet is saved when it changes, one that a module has added too.
    form: {
      submitOnChange: true,
      async handler(this: ItemSheet5e, _event: Event, _form: HTMLFormElement, { object }: { object: Data }) {
        if (this.isEditable) await this.item.update(object);
      },
    },
  };

  get item(): Item5e {
    return this.document;
  }

  protected override async _renderHTML(): Promise<string> {
    const { name, type, system } = this.item;
    return `<section class="sheet-header">
        <div class="left"></div>
        <div class="middle identity-info">
          <div class="document-name">${escapeHTML(name)}</div>
          <ul class="subtitles unlist"><li><span>${type}</span></li></ul>
        </div>
        <div class="right common-fields">${system.quantity === undefined ? "" : `×${system.quantity}`}</div>
      </section>
      <section class="details tab active" data-tab="details" data-group="primary"></section>`;
  }
}

export class ContainerSheet extends ItemSheet5e {}
