import type { Character } from "../foundry/dnd5e";
import { templatePath } from "../foundry/module";
import { attempt, Refusal } from "../foundry/notices";
import { mountCard } from "./card";
import { onChange, watch } from "./changes";
import { bindControls, closestTo, isTyped, type Values } from "./controls";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Options = foundry.applications.api.ApplicationV2.RenderOptions;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

/** What a window shows and does. Its fields' values are kept for it, so they outlive a redraw. */
export interface Screen {
  title: string;
  icon: string;
  position: { width: number; height?: number };
  /** Its templates. The one called `preview` is redrawn as the user types. */
  parts: Record<string, string>;
  view(): object;
  /** By action. `id` is that of the row that the button stands in. */
  buttons: Record<string, ((id: string | undefined) => unknown) | undefined>;
  /** The actors that it follows in every detail. Without them, it follows everyone's record. */
  actors?(): Character[];
  enter?(control: HTMLInputElement, value: string, typing: boolean): unknown;
  listen?(element: HTMLElement): void;
}

/** A screen's hold on its window. */
export interface Frame {
  values: Values;
  redraw: () => Promise<unknown>;
  close: () => Promise<unknown>;
}

/** Shows the window with this id, making it if it is not open. */
export async function showWindow(name: string, build: (frame: Frame) => Screen): Promise<void> {
  const id = `make-camp-${name}`;
  await (foundry.applications.instances.get(id) ?? createWindow(id, build)).render({ force: true });
}

/** A view, or else why there is none. */
export function orProblem(view: () => object): object {
  try {
    return view();
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}

function createWindow(id: string, build: (frame: Frame) => Screen): foundry.applications.api.ApplicationV2.Any {
  const values: Values = {};
  const redraw = (parts?: string[]): Promise<unknown> => app.render(parts && { parts });
  const screen = build({ values, redraw: () => redraw(), close: () => app.close({ animate: false }) });
  const { title, icon, position, parts } = screen;
  const unfolded = new Set<string | undefined>();
  let stopListening: (() => void) | undefined;

  /** A card that is folded away is not drawn until it is opened. */
  const mountCards = (): void => {
    for (const host of app.element.querySelectorAll<HTMLElement>("[data-night]:empty")) {
      if (!host.closest("details:not([open])")) mountCard(host, host.dataset.character, host.dataset.night ?? "");
    }
  };

  const listen = (element: HTMLElement): void => {
    bindControls(element, {
      press: (action, row) => screen.buttons[action]?.(row),
      enter(control, value, typing) {
        values[control.name] = value;
        attempt(() => screen.enter?.(control, value, typing));
        // A text field changes as the pointer goes down on a button, and redrawing that button would lose the click.
        if (!isTyped(control) || (typing && parts.preview)) void redraw(typing ? ["preview"] : undefined);
      },
    });
    const onToggle = (event: Event): void => {
      const fold = closestTo(event, "details");
      unfolded[fold?.hasAttribute("open") ? "add" : "delete"](fold?.dataset.fold);
      mountCards();
    };
    // `toggle` does not bubble.
    element.addEventListener("toggle", onToggle, true);
    screen.listen?.(element);
  };

  class ScreenWindow extends HandlebarsApplicationMixin(ApplicationV2) {
    static override PARTS = Object.fromEntries(
      Object.entries(parts).map(([part, name]) => [part, { template: templatePath(name), scrollable: [""] }]),
    );

    protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
      return { ...(await super._prepareContext(options)), ...{ values, isGM: game.user.isGM }, ...screen.view() };
    }

    protected override async _onRender(context: Context, options: Options): Promise<void> {
      await super._onRender(context, options);
      if (!stopListening) {
        stopListening = onChange((actorId) => {
          if (!actorId || (screen.actors?.().some(({ id }) => id === actorId) ?? true)) void redraw();
        });
        listen(this.element);
      }
      for (const actor of screen.actors?.() ?? []) watch(actor.id);
      for (const fold of this.element.querySelectorAll("details")) fold.open = unfolded.has(fold.dataset.fold);
      mountCards();
    }

    protected override _onClose(options: Options): void {
      super._onClose(options);
      stopListening?.();
    }
  }

  const window = { title, icon: `fa-solid fa-${icon}`, resizable: true };
  const app = new ScreenWindow({ id, classes: ["make-camp", "mc-window"], position, window });
  return app;
}
