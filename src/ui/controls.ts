import { attempt } from "../foundry/notices";

export type Values = Record<string, string | undefined>;

export interface Controls {
  /** `id` is that of the row that the button stands in. */
  press(action: string, id: string | undefined): unknown;
  /** `typing` while the user is still at it. An unticked box has an empty value. */
  enter(control: HTMLInputElement, value: string, typing: boolean): void;
}

export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  // Not by `instanceof`, which fails in a window that Foundry 14 has detached.
  return (target as Element).closest<HTMLElement>(selector);
}

export function isTyped({ type }: HTMLInputElement): boolean {
  return type === "text" || type === "number";
}

/** Hands the buttons and fields in an element to its owner. A card keeps its own from the window around it. */
export function bindControls(element: HTMLElement, owner?: Controls): void {
  const press = (event: Event, button: HTMLElement | null | undefined): void => {
    const action = button?.dataset.campAction;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => owner?.press(action, button.closest<HTMLElement>("[data-id]")?.dataset.id));
  };
  element.addEventListener("click", (event) => {
    press(event, closestTo(event, "button"));
  });
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Foundry opens a link on a click alone, and without an `href` the keyboard makes none.
    event.stopPropagation();
    closestTo(event, ".content-link")?.click();
    press(event, closestTo(event, '[type="text"]')?.closest(".mc-entry")?.querySelector("button"));
  });
  for (const type of ["input", "change"]) {
    element.addEventListener(type, (event) => {
      event.stopPropagation();
      const control = event.target as HTMLInputElement;
      const value = control.type === "checkbox" && !control.checked ? "" : control.value;
      if (type === "change" || isTyped(control)) owner?.enter(control, value, type === "input");
    });
  }
}
