import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { Values } from "../../engine/episode/view";
import { Refusal } from "../../platform/foundry/notices";
import { onChange, followActor } from "./changes";
import { focusIfFree, focusOn } from "./focus";
import { beforeNextFrame } from "./frames";
import { controlOf, isTyped, valueOf } from "./inputs";
import { patch } from "./patch";
import { guardPresses, pressInProgress, whileBusy } from "./presses";
import { loadTemplates } from "./templates";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
export type Options = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;
export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type FormConfiguration = foundry.applications.api.ApplicationV2.FormConfiguration;
export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;

/** Stands in for a view that the rules or the stored data do not allow. */
export interface Problem {
  problem: string;
}

export function orProblem<View>(view: () => View): View | Problem {
  try {
    return view();
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

export type Action<Window> = (this: Window, event: Event, button: HTMLElement) => Promise<void>;

/** An entry of a window's `actions`. Its button shows that it is working, and a failure reaches the user. */
export function action<Window>(work: (window: Window, button: HTMLElement) => unknown): Action<Window> {
  return function (_event, button) {
    return whileBusy(button, () => work(this, button));
  };
}

/** Foundry lists a window only once it has been drawn, which is too late for a second click. */
const windows = new Map<string, ScreenWindow<unknown>>();

/** A window that follows the table, and is patched in place so that a redraw costs the user nothing. */
export abstract class ScreenWindow<View> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["make-camp", "mc-window"],
    window: { resizable: true },
  };

  /** What the user has entered so far. */
  readonly values: Values = {};
  #stopListening: (() => void) | undefined;
  #redrawQueued = false;

  protected abstract view(): View;

  /** The actors that it follows in every detail. Without them, it follows everyone's record. */
  protected actors(): string[] | undefined {
    return undefined;
  }

  /** Called at each key in a text or number field, once `values` has it. */
  protected onTyping?(event: Event): void;

  /** Shows this window, or the one with its id that is open already. `unasked` leaves the focus where it is. */
  async show({ unasked = false } = {}): Promise<void> {
    const window = windows.get(this.id) ?? this;
    windows.set(this.id, window);
    await window.render({ force: true }).catch((error: unknown) => {
      if (!window.#stopListening) windows.delete(this.id);
      throw error;
    });
    const content = Object.values(window.parts)[0];
    if (content) (unasked ? focusIfFree : focusOn)(content);
  }

  /** Many changes in a row make one redraw. */
  redraw(): void {
    if (this.#redrawQueued) return;
    this.#redrawQueued = true;
    void this.render({ window: { title: this.title } });
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context & View> {
    const context = await super._prepareContext(options);
    await loadTemplates();
    await pressInProgress();
    this.#redrawQueued = false;
    for (const id of this.actors() ?? []) followActor(id);
    return { ...context, ...this.view() };
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    for (const [id, next] of Object.entries(result)) {
      const shown = this.parts[id];
      if (shown) patch(shown, next);
      else super._replaceHTML({ [id]: next }, content, options);
    }
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    guardPresses(element);
    element.addEventListener("input", (event) => {
      const control = controlOf(event);
      if (!isTyped(control)) return;
      this.values[control.name] = valueOf(control);
      this.onTyping?.(event);
    });
    const redraw = (): void => {
      this.redraw();
    };
    this.#stopListening = onChange(({ actorId }) => {
      if (!actorId || (this.actors()?.includes(actorId) ?? true)) beforeNextFrame(redraw);
    });
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    super._onChangeForm(form, event);
    const control = controlOf(event);
    this.values[control.name] = valueOf(control);
    this.redraw();
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#stopListening?.();
    windows.delete(this.id);
  }
}
