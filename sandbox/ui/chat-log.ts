import type { Data } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import { type ChatMessage, createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import { escapeHTML } from "../common/text.ts";
import { currentMode, modeChoices, modeSetting } from "../core/message-modes.ts";
import { parseElement, required, selectOptions } from "./dom.ts";

const NOTIFY_DURATION = 5000;

/**
 * The sidebar's chat log. Foundry marks it as light whatever the page has; dnd5e 6 takes that mark off, and the log
 * then inherits its theme. [types: client/applications/sidebar/tabs/chat] [dnd5e 6: applications/chat-log]
 */
export class ChatLog {
  readonly element: HTMLElement;
  readonly #client: Client;
  readonly #log: HTMLElement;
  readonly #drawn = new Map<string, HTMLElement>();
  #queue = Promise.resolve();

  constructor(client: Client, document: Document) {
    this.#client = client;
    const theme = client.generation === 13 ? "themed theme-light" : "";
    this.element = parseElement(
      document,
      `<aside id="chat" class="chat-sidebar" aria-label="Chat">
        <div class="chat-scroll" tabindex="0" data-keyboard-focus="true"><ol class="chat-log ${theme}"></ol></div>
        <div id="chat-notifications"><ol class="chat-log ${theme}"></ol></div>
        <form class="chat-form">
          <select aria-label="Who sees my rolls">${selectOptions(modeChoices(client), currentMode(client))}</select>
          <input id="chat-message" type="text" aria-label="Chat message" placeholder="Enter message" autocomplete="off">
        </form>
      </aside>`,
    );
    this.#log = required(this.element, ".chat-log");
    this.#listenToForm();
    this.#layOut();
    client.hooks.on("collapseSidebar", () => this.#layOut());
    client.hooks.on("createChatMessage", (message: ChatMessage) => {
      this.#show(message);
      if (message.visible && !client.sidebar.expanded) this.#notify(message);
    });
    client.hooks.on("updateChatMessage", (message: ChatMessage) => this.#show(message));
    client.hooks.on("deleteChatMessage", (message: ChatMessage) => this.#show(message));
  }

  draw(): Promise<void> {
    for (const message of this.#client.game.messages) this.#show(message);
    return this.#queue;
  }

  /** Brings the log up to date with one message. An updated message gets a new element. */
  #show(message: ChatMessage): void {
    const redraw = async () => {
      const prior = this.#drawn.get(message.id);
      if (!message.visible || this.#client.game.messages.get(message.id) !== message) {
        this.#drawn.delete(message.id);
        prior?.remove();
        return;
      }
      const element = await this.#client.system.renderMessage(message);
      this.#drawn.set(message.id, element);
      if (prior) prior.replaceWith(element);
      else this.#log.append(element);
    };
    this.#queue = this.#queue.then(redraw).catch((error) => this.#client.host.report(error));
  }

  #layOut(): void {
    required(this.element, ".chat-scroll").hidden = !this.#client.sidebar.expanded;
    required(this.element, "#chat-notifications ol").replaceChildren();
  }

  /** With the sidebar collapsed, a new message shows for a few seconds, and a change to it not at all. */
  #notify(message: ChatMessage): void {
    const { host } = this.#client;
    const show = async () => {
      const element = await this.#client.system.renderMessage(message);
      required(this.element, "#chat-notifications ol").append(element);
      host.setTimeout(() => element.remove(), NOTIFY_DURATION);
    };
    this.#queue = this.#queue.then(show).catch((error) => host.report(error));
  }

  #listenToForm(): void {
    const client = this.#client;
    const mode = required(this.element, "select") as HTMLSelectElement;
    mode.addEventListener("change", () => void client.settings.set("core", modeSetting(client), mode.value));
    const input = required(this.element, "input") as HTMLInputElement;
    required(this.element, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      void processMessage(client, input.value);
      input.value = "";
    });
  }
}

/** What happens when a user presses Enter. Hooks get plain text in Foundry 13, and the editor's HTML in 14. */
export async function processMessage(client: Client, typed: string): Promise<void> {
  const text = typed.trim();
  if (!text) return;
  const html = `<p>${text.replace(/[&<>]/g, escapeHTML)}</p>`;
  const data: Data = { speaker: getSpeaker(client) };
  const given = client.generation === 13 ? text : html;
  if (!client.hooks.call("chatMessage", client.page?.chat, given, { ...data, user: client.game.user.id })) return;

  const [command] = /^\/\S+/.exec(text) ?? [];
  if (command) client.notifications.error(`${escapeHTML(command)} is not a chat command.`);
  else await createMessage(client, { ...data, content: html });
}
