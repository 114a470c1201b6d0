import type { Data } from "../common/data.ts";
import { expectOnly } from "../common/strict.ts";
import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import type { Dialog, DialogValues } from "../core/dialogs.ts";
import { ApplicationV2 } from "./application.ts";
import { formGroup } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";

/** Draws a dialog, and closes when it has been answered. */
export class DialogWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["dialog"],
    window: { contentClasses: ["standard-form", "scrollable"] },
    position: { width: 400 },
  };

  readonly #dialog: Dialog;

  constructor(client: Client, dialog: Dialog, options: Data = {}) {
    expectOnly("the options of a dialog", options, ["id"]);
    super(client, { ...options, window: { title: dialog.spec.title } });
    this.#dialog = dialog;
    void dialog.answer.then(() => this.close());
  }

  protected override async _renderHTML(): Promise<string> {
    const { content, fields = [], buttons } = this.#dialog.spec;
    const button = ({ label, default: isDefault }: (typeof buttons)[number]) =>
      `<button type="button" data-action="press" ${isDefault ? 'class="default"' : ""}>${escapeHTML(label)}</button>`;
    return `<div class="dialog-content">${content()}</div>
      ${fields.map((field) => formGroup(this.id, field)).join("")}
      <footer class="form-footer">${buttons.map(button).join("")}</footer>`;
  }

  protected override async _onRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("button.default")?.focus({ preventScroll: true });
  }

  protected override _onClickAction(_event: Event, button: HTMLElement): void {
    const values = new FormDataExtended(this.element).object as DialogValues;
    void this.#dialog.press(button.textContent, values).then(() => this.render());
  }

  protected override _onClose(): void {
    this.#dialog.close();
  }
}
