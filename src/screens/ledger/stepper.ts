import { controlOf, type Control } from "../shared/inputs";

const PAUSE_MS = 1500;

/**
 * A number field reports a change at each arrow key and each click on its arrows. This holds those changes back until
 * the user pauses, leaves the field or presses Enter, so that they make one correction.
 */
export class Stepper {
  readonly #take: (control: Control) => void;
  #isStepping = false;
  #held: Control | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(take: (control: Control) => void) {
    this.#take = take;
  }

  listenTo(element: HTMLElement): void {
    element.addEventListener("pointerdown", (event) => {
      this.#isStepping = controlOf(event).type === "number";
    });
    element.addEventListener("keydown", ({ key }) => {
      this.#isStepping = key === "ArrowUp" || key === "ArrowDown";
      if (key === "Enter") this.#release();
    });
    element.addEventListener("focusout", this.#release.bind(this));
  }

  changed(control: Control): void {
    if (control !== this.#held) this.#release();
    clearTimeout(this.#timer);
    this.#held = undefined;
    if (this.#isStepping && control.type === "number") {
      this.#held = control;
      this.#timer = setTimeout(this.#release.bind(this), PAUSE_MS);
    } else {
      this.#take(control);
    }
  }

  #release(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held && held.value !== held.getAttribute("value")) this.#take(held);
  }
}
