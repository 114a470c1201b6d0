import type { Data } from "../../sandbox/common/data.ts";
import type { Dialog, DialogValues } from "../../sandbox/core/dialogs.ts";
import type { Game } from "../../sandbox/core/game.ts";
import type { Globals } from "../../sandbox/core/globals.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { processMessage } from "../../sandbox/ui/chat-log.ts";
import { required } from "../../sandbox/ui/dom.ts";
import type { Connection, DropOptions } from "../../sandbox/world/connection.ts";
import { blankWindow } from "./browser-window.ts";
import { type Download, Tab } from "./tab.ts";
import type { Table } from "./table.ts";
import { last, textOf, View } from "./view.ts";

/** A user at a browser. A seat outlives reloads; `game` and its documents do not, so ask for them again. */
export class Seat {
  /** The whole page. */
  readonly page = this.#view(() => this.#document.body);
  readonly #table: Table;
  readonly #storage = new Map<string, string>();
  #tab: Tab | null = null;

  constructor(
    table: Table,
    readonly userId: string,
  ) {
    this.#table = table;
  }

  get online(): boolean {
    return this.#tab !== null;
  }

  get tab(): Tab {
    if (!this.#tab) throw new Error(`The user ${this.userId} is offline.`);
    return this.#tab;
  }

  get game(): Game {
    return this.tab.client.game;
  }

  /** What a macro sees. */
  get globals(): Globals & Data {
    return this.tab.globals;
  }

  /** What the table's `entry` exports, in this client's instance. */
  get exports(): Data {
    return this.tab.exports;
  }

  get connection(): Connection {
    return this.tab.connection;
  }

  get character(): Actor5e {
    const { character, name } = this.game.user;
    if (!character) throw new Error(`${name} has no character.`);
    return character;
  }

  /** The text of each notification since the page loaded. */
  get notifications(): string[] {
    const scratch = blankWindow().document.createElement("div");
    return this.tab.client.notifications.shown.map(({ html }) => textOf(Object.assign(scratch, { innerHTML: html })));
  }

  get downloads(): Download[] {
    return this.tab.downloads;
  }

  /** The dialogs of Foundry and dnd5e that wait for an answer, oldest first. */
  get dialogs(): Dialog[] {
    return this.tab.client.dialogs;
  }

  /** The titles of the open windows. */
  get windows(): string[] {
    return [...this.#document.querySelectorAll(".window-title")].map(textOf);
  }

  /** The messages in this user's chat log, oldest first. With the chat closed, those that have yet to fade. */
  get cards(): View[] {
    const log = this.tab.client.sidebar.expanded ? ".chat-scroll" : "#chat-notifications";
    return this.#messagesIn(log).map(({ dataset: { messageId } }) => {
      const isSame = ({ dataset }: HTMLElement) => dataset.messageId === messageId;
      return this.#view(() => last(this.#messagesIn(log), `message ${messageId} in ${log}`, isSame));
    });
  }

  actor(name: string): Actor5e {
    return last(this.game.actors.contents, `actor named ${name}`, (actor) => actor.name === name);
  }

  /** The newest message that says `text` now. The view stays with that message as it changes. */
  card(text = ""): View {
    return last(this.cards, `card that says "${text}"`, (card) => text === "" || card.text.includes(text));
  }

  /** The newest window whose title holds `title`. */
  window(title = ""): View {
    const windows = [...this.#document.querySelectorAll<HTMLElement>(".application")];
    const hasTitle = (window: HTMLElement) => window.querySelector(".window-title")?.textContent.includes(title);
    return this.#viewOfId(last(windows, `window titled "${title}"`, hasTitle).id);
  }

  /** Opens a sheet: by default, that of the user's character. */
  async openSheet(name = this.character.name): Promise<View> {
    const { sheet } = this.actor(name);
    await this.#table.finish(sheet.render({ force: true }));
    return this.#viewOfId(sheet.id);
  }

  /** Clicks anywhere on the page. Of several buttons with one label, the chat log's newest wins, then the newest window's. */
  click(label: string): Promise<void> {
    return this.page.click(label);
  }

  fill(label: string, value: string | number | boolean): Promise<void> {
    return this.page.fill(label, value);
  }

  /** Presses a button of the newest dialog. */
  async answer(label: string, values?: DialogValues): Promise<void> {
    await this.#table.finish(last(this.dialogs, "dialog").press(label, values));
  }

  /** Closes the newest dialog without an answer. */
  dismiss(): Promise<void> {
    last(this.dialogs, "dialog").close();
    return this.#table.settle();
  }

  /** Types a line into the chat and presses Enter. */
  async say(text: string): Promise<void> {
    await this.#table.finish(processMessage(this.tab.client, text));
  }

  /** Loads the page and delivers nothing. `connect` is this, then settling. */
  open(): void {
    this.close();
    // A setting of client scope is read from the browser's storage, and one of world scope never is.
    for (const [id, value] of Object.entries(this.#table.options.settings ?? {})) {
      if (!this.#storage.has(id)) this.#storage.set(id, JSON.stringify(value));
    }
    this.#tab = new Tab(this.#table, this.userId, this.#storage);
  }

  /** Closes the page and delivers nothing. `disconnect` is this, then settling. */
  close(): void {
    this.#tab?.close();
    this.#tab = null;
  }

  connect(): Promise<void> {
    this.open();
    return this.#table.settle();
  }

  disconnect(): Promise<void> {
    this.close();
    return this.#table.settle();
  }

  reload(): Promise<void> {
    return this.connect();
  }

  /** Cuts the socket without a reload, losing what was on its way in both directions. Then the table settles. */
  drop(options?: DropOptions): Promise<void> {
    this.connection.drop(options);
    return this.#table.settle();
  }

  /** Ends a drop, which sends what the tab held meanwhile. Then the table settles. */
  reconnect(): Promise<void> {
    this.connection.reconnect();
    return this.#table.settle();
  }

  /** Delivers this client's oldest request to the server, and nothing else. @returns Whether there was one. */
  stepUp(): Promise<boolean> {
    return this.#table.step(() => this.connection.stepUp());
  }

  /** Delivers the server's oldest notice to this client, and nothing else. @returns Whether there was one. */
  stepDown(): Promise<boolean> {
    return this.#table.step(() => this.connection.stepDown());
  }

  get #document(): Document {
    const { document } = this.tab.client.host;
    if (!document) throw new Error("A headless client has no page.");
    return document;
  }

  // A view finds its element on each use. A selector for the whole page would search every card and window each time.
  #withId(id: string): HTMLElement {
    const element = this.#document.getElementById(id);
    if (!element) throw new Error(`There is no [id="${id}"].`);
    return element;
  }

  #messagesIn(log: string): HTMLElement[] {
    return [...required(required(this.#withId("chat"), log), "ol").children] as HTMLElement[];
  }

  #viewOfId(id: string): View {
    return this.#view(() => this.#withId(id));
  }

  #view(find: () => HTMLElement): View {
    return new View(find, () => this.#table.settle());
  }
}
