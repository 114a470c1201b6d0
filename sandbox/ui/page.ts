import type { Data } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import type { Dialog } from "../core/dialogs.ts";
import type { Notification } from "../core/notifications.ts";
import type { Actor5e } from "../dnd5e/actor.ts";
import { ChatLog } from "./chat-log.ts";
import { DialogWindow } from "./dialog-window.ts";
import { parseElement, required } from "./dom.ts";
import { takeKeys } from "./keyboard.ts";
import { createToolbar } from "./toolbar.ts";

const MARGIN = 10;

/** What one user sees: a toolbar, a desk on which windows lie side by side, and the chat log. */
export class Page {
  readonly chat: ChatLog;
  readonly #client: Client;
  readonly #desk: HTMLElement;
  #rollDialog: { options?: Data } = {};

  constructor(
    client: Client,
    readonly document: Document,
  ) {
    this.#client = client;
    this.#desk = parseElement(document, '<main id="desk"></main>');
    this.chat = new ChatLog(client, document);
    const notifications = parseElement(document, '<ol id="notifications" aria-live="polite"></ol>');
    document.body.append(createToolbar(client, document), this.#desk, this.chat.element, notifications);
    document.body.addEventListener("click", ({ target }) => void this.#followLink(target as HTMLElement));
    document.body.addEventListener("dragstart", (event) => this.#dragLink(event));
    takeKeys(client, document);
    // dnd5e makes a roll's dialog with these options. [dnd5e: applications/dice/roll-configuration-dialog, configure]
    client.hooks.on("dnd5e.preRoll", (_config: Data, dialog: { options?: Data }) => void (this.#rollDialog = dialog));
    client.notifications.onShow = (notification) => this.#showNotification(notification);
  }

  /** A window takes the place of any other with the same id. */
  insertWindow(element: HTMLElement): void {
    const twin = this.document.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else this.#desk.append(element);
  }

  /** Scrolls the desk to a window. `scrollIntoView` would also scroll the page around the frame. */
  reveal(element: HTMLElement): void {
    const desk = this.#desk.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    this.#desk.scrollTop += Math.min(top - desk.top - MARGIN, Math.max(0, bottom - desk.bottom + MARGIN));
  }

  showDialog(dialog: Dialog): void {
    const { id } = (dialog.spec.kind === "roll" && this.#rollDialog.options) || {};
    void new DialogWindow(this.#client, dialog, id ? { id } : {}).render({ force: true });
  }

  #showNotification({ type, html, permanent }: Notification): void {
    const element = this.document.createElement("li");
    element.className = `notification ${type}${permanent ? " permanent" : ""}`;
    element.innerHTML = html;
    element.addEventListener(permanent ? "click" : "animationend", () => element.remove());
    required(this.document, "#notifications").append(element);
  }

  /** A link into a compendium is known by `data-pack`, as `fromUuidSync` gives no document. [foundryvtt#7367] */
  #dragLink({ target, dataTransfer }: DragEvent): void {
    const { uuid, pack, type, id } = (target as HTMLElement).closest<HTMLElement>("a[data-link]")?.dataset ?? {};
    if (!uuid) return;
    const inPack = pack && this.#client.game.packs.has(pack) && id;
    const dragged = inPack ? type : this.#client.fromUuidSync(uuid)?.documentName;
    if (dragged) dataTransfer?.setData("text/plain", JSON.stringify({ type: dragged, uuid }));
  }

  /** Core opens the sheet of a content link's document. [types: client/applications/ux/text-editor] */
  async #followLink(target: HTMLElement): Promise<void> {
    const uuid = target.closest<HTMLElement>("a[data-link]")?.dataset.uuid;
    if (uuid === undefined) return;
    const linked = await this.#client.fromUuid(uuid);
    if (linked?.documentName === "Actor" && linked.type !== "npc")
      await (linked as Actor5e).sheet.render({ force: true });
    else this.#client.notifications.info(linked ? "In Foundry, this opens a sheet." : "The link leads nowhere.");
  }
}
