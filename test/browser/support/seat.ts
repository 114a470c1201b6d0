import type { Frame, Locator } from "playwright-core";
import type { Table } from "./table.ts";

/** One user's frame, read and worked by what it says. Labels are given in English, whatever the table's language. */
export class Seat {
  readonly #table: Table;

  constructor(
    table: Table,
    readonly name: string,
  ) {
    this.#table = table;
  }

  get frame(): Frame {
    const frame = this.#table.page.frame(this.name);
    if (!frame) throw new Error(`${this.name} has left the table.`);
    return frame;
  }

  get page(): Locator {
    return this.frame.locator("body");
  }

  /** The sheet of the user's character. */
  get sheet(): Locator {
    return this.page.locator(".application.character").first();
  }

  /** The newest message that has each of these as a line or a label. */
  card(...texts: string[]): Locator {
    return this.#withTexts(this.page.locator(".chat-log > li:visible"), texts).last();
  }

  /** The newest window with this title, and each further text as a line or a label. */
  window(title: string, ...texts: string[]): Locator {
    const has = this.frame.locator(".window-title", { hasText: this.#table.words(title) });
    return this.#withTexts(this.frame.locator(".application").filter({ has }), texts).last();
  }

  button(label: string, within = this.page): Locator {
    const name = this.#table.words(label);
    return within.getByRole("button", { name }).or(within.getByRole("tab", { name })).last();
  }

  field(label: string, within = this.page): Locator {
    const name = this.#table.words(label);
    const roles = ["combobox", "textbox", "spinbutton", "checkbox"] as const;
    return roles
      .map((role) => within.getByRole(role, { name }))
      .reduce((all, next) => all.or(next))
      .last();
  }

  async click(label: string, within?: Locator): Promise<void> {
    await this.button(label, within).click();
    await this.#table.settle();
  }

  /** Types a value, picks an option by its value or text, or ticks a box. */
  async fill(label: string, value: string | number | boolean, within?: Locator): Promise<void> {
    const field = this.field(label, within);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(String(value));
    else await field.fill(String(value));
    await this.#table.settle();
  }

  async say(text: string): Promise<void> {
    await this.field("Chat message").fill(text);
    await this.field("Chat message").press("Enter");
    await this.#table.settle();
  }

  async ready(): Promise<void> {
    await this.#table.page.frameLocator(`[name="${this.name}"]`).locator("body[data-ready]").waitFor();
  }

  async reload(): Promise<void> {
    await this.frame.goto(this.frame.url());
    await this.ready();
  }

  /** Plays with this user logged out, so that their character takes no rest at once. */
  async whileAway(play: () => Promise<void>): Promise<void> {
    const address = this.frame.url();
    await this.frame.goto("about:blank");
    await play();
    await this.frame.goto(address);
    await this.ready();
  }

  /** Cuts this user's socket without a reload. */
  async drop(): Promise<void> {
    await this.#table.page.evaluate((seat) => window.table.drop(seat), this.name);
    await this.#table.settle();
  }

  async reconnect(): Promise<void> {
    await this.#table.page.evaluate((seat) => window.table.reconnect(seat), this.name);
    await this.#table.settle();
  }

  /** Closes this user's tab. */
  async leave(): Promise<void> {
    await this.#table.page.locator(`[name="${this.name}"]`).evaluate((frame) => frame.remove());
    await this.#table.settle();
  }

  #withTexts(elements: Locator, texts: string[]): Locator {
    return texts.reduce((all, text) => all.filter({ has: this.frame.getByText(this.#table.words(text)) }), elements);
  }
}
