import { attempt } from "../foundry/notices";
import { mountCard } from "./card";
import { onChange } from "./changes";
import { closestTo, valueFrom, type Values } from "./fields";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Options = foundry.applications.api.ApplicationV2.RenderOptions;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

export type Handlers = Record<string, ((button: HTMLElement) => unknown) | undefined>;

/** What the module's windows share: fields that outlive a render, buttons by name, live cards, and redrawing. */
export abstract class CampApplication extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["make-camp", "mc-window"],
  };

  /** What the user has entered. */
  protected values: Values = {};

  /** Parts that can be redrawn under the user's hands as they type. */
  protected readonly previews: string[] = [];

  protected abstract readonly handlers: Handlers;

  protected abstract view(): object;

  /** Whether a change to an actor's record, or with no id to anything else, shows in this window. */
  protected abstract shows(actorId: string | undefined): boolean;

  /** Actors whose hit points, coins and items show in this window. */
  protected actors(): Actor[] {
    return [];
  }

  #stopListening: (() => void) | undefined;
  #watched: Actor[] = [];
  readonly #unfolded = new Set<string>();

  /** Shows the window with this id, making it if it is not open. */
  protected static async show(id: string, create: () => CampApplication): Promise<void> {
    await (foundry.applications.instances.get(id) ?? create()).render({ force: true });
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    return { ...(await super._prepareContext(options)), ...this.view() };
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopListening = onChange((actorId) => {
      if (this.shows(actorId)) this.redraw();
    });
    this.listen(this.element);
  }

  protected listen(element: HTMLElement): void {
    element.addEventListener("click", (event) => {
      this.#press(closestTo(event, "[data-camp-action]"));
    });
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && valueFrom(event)?.typed)
        this.#press(closestTo(event, ".mc-entry")?.querySelector("button"));
    });
    for (const type of ["input", "change"]) element.addEventListener(type, this.#onInput);
    // `toggle` does not bubble.
    element.addEventListener("toggle", this.#onToggle, { capture: true });
  }

  protected override async _onRender(context: Context, options: Options): Promise<void> {
    await super._onRender(context, options);
    this.#watch(this.actors());
    for (const fold of this.element.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
      fold.open = this.#unfolded.has(fold.dataset.fold ?? "");
    }
    this.#mountCards();
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#stopListening?.();
    this.#watch([]);
  }

  protected redraw(parts?: string[]): void {
    attempt(() => this.render(parts && { parts }));
  }

  /** `settled` is false while the user is still typing. */
  protected onValue(name: string, value: string, _settled: boolean): void {
    this.values[name] = value;
  }

  readonly #onInput = (event: Event): void => {
    const field = valueFrom(event);
    if (!field || (event.type === "input" && !field.typed)) return;
    this.onValue(field.name, field.value, event.type === "change");
    // A text field changes as the pointer goes down on a button, and redrawing that button would lose the click.
    if (!field.typed) this.redraw();
    else if (event.type === "input" && this.previews.length > 0) this.redraw(this.previews);
  };

  readonly #onToggle = (event: Event): void => {
    const fold = closestTo(event, "details");
    const id = fold?.dataset.fold;
    if (!id) return;
    if (fold.hasAttribute("open")) this.#unfolded.add(id);
    else this.#unfolded.delete(id);
    this.#mountCards();
  };

  #press(button: HTMLElement | null | undefined): void {
    // A card answers its own buttons.
    if (button && !button.closest(".mc-card")) attempt(() => this.handlers[button.dataset.campAction ?? ""]?.(button));
  }

  /** A card that is folded away is not drawn until it is opened. */
  #mountCards(): void {
    for (const host of this.element.querySelectorAll<HTMLElement>("[data-night]:empty")) {
      const { character = "", night = "" } = host.dataset;
      if (!host.closest("details:not([open])")) mountCard(host, character, night);
    }
  }

  /** Foundry redraws a document's `apps` when it or its items change. */
  #watch(actors: Actor[]): void {
    for (const actor of this.#watched) Reflect.deleteProperty(actor.apps, this.id);
    for (const actor of actors) actor.apps[this.id] = this;
    this.#watched = actors;
  }
}
