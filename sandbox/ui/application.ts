import type { Data } from "../common/data.ts";
import type { Client } from "../core/client.ts";
import {
  type ApplicationOptions,
  BASE_OPTIONS,
  collectOptions,
  type FormOptions,
  type HeaderControl,
  inheritanceChain,
  type RenderOptions,
} from "./application-options.ts";
import { required } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { createFrame, drawControls } from "./window-frame.ts";

/** A window. On a client that draws nothing, it never renders. [types: client/applications/api/application] */
export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = BASE_OPTIONS;

  readonly options: Readonly<ApplicationOptions>;
  readonly #client: Client;
  #element: HTMLElement | null = null;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(client: Client, options: Data = {}) {
    this.#client = client;
    this.options = Object.freeze(this._initializeApplicationOptions(options));
  }

  protected get client(): Client {
    return this.#client;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return this.#client.i18n.localize(this.options.window.title);
  }

  /** Null while the window is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  /** False during a render too, until the new content is in place. */
  get rendered(): boolean {
    return this.#rendered;
  }

  /** Renders and closings take turns. Without `force`, a closed window stays closed. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#inTurn(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      this.#element.remove();
      this.#element = null;
      this.#rendered = false;
      this.#client.instances.delete(this.id);
      this._tearDown();
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  bringToFront(): void {
    if (!this.#element) throw new Error("A window that has not been rendered cannot be brought to the front.");
    this.#client.page?.reveal(this.#element);
  }

  protected _initializeApplicationOptions(options: Data): ApplicationOptions {
    return {
      ...collectOptions(this.constructor, options),
      uniqueId: this.#client.host.chance.id(6),
    } as ApplicationOptions;
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    // The title is read once. A later render changes it only when given `window.title`.
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error("A window must say how it is rendered.");
  }

  /** The sandbox's own windows render a string. */
  protected _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.innerHTML = result as string;
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected _tearDown(): void {}

  protected _onClose(_options: Data): void {}

  protected _onClickAction(_event: Event, _target: HTMLElement): void {}

  /** A handler that throws leaves the window open, and the user sees its message. */
  protected async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    try {
      await handler?.call(this, event, this.element, new FormDataExtended(this.element));
    } catch (error) {
      this.#client.notifications.error((error as Error).message);
      this.#client.host.report(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  protected _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async #inTurn(work: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => undefined);
    await turn;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    const { page } = this.#client;
    options.isFirstRender = !this.#element;
    if (!page || (options.isFirstRender && !options.force)) return;

    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    this.#rendered = false;
    const result = await this._renderHTML(context, options);
    const element = (this.#element ??= this.#createElement(page.document));
    this._replaceHTML(result, required(element, ".window-content"), options);
    if (options.window?.title !== undefined) required(element, ".window-title").textContent = options.window.title;
    this.#rendered = true;

    if (options.isFirstRender) {
      this.#client.instances.set(this.id, this);
      page.insertWindow(element);
      await this._onFirstRender(context, options);
    }
    await this._onRender(context, options);
    this.#callHooks("render", element, context, options);
    if (options.force) this.bringToFront();
  }

  #createElement(document: Document): HTMLElement {
    const element = createFrame(document, this.id, this.options);
    const controls: HeaderControl[] = [...this.options.window.controls];
    this.#callHooks("getHeaderControls", controls);
    const shown = controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    drawControls(element, shown, this.#client.i18n);

    element.addEventListener("click", (event) => this.#onClick(event));
    if (this.options.tag === "form") {
      element.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return element;
  }

  /** An action does not stop a button without `type="button"` from submitting the form. */
  #onClick(event: Event): void {
    const target = (event.target as HTMLElement).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "toggleControls") required(this.element, ".controls-dropdown").toggleAttribute("hidden");
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  /** A hook is called under the name of each class that the window descends from. */
  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of inheritanceChain(this.constructor)) {
      if (name) this.#client.hooks.callAll(prefix + name, this, ...args);
    }
  }
}

/** The `ApplicationV2` that modules extend: nameless, and tied to one client. */
export function applicationGlobal(client: Client): new (options?: Data) => ApplicationV2 {
  return class extends ApplicationV2 {
    constructor(options?: Data) {
      super(client, options);
    }
  };
}
