import { MODULE_ID } from "../foundry/module";
import { placeOptions } from "./options";
import { draw } from "./templates";

export function addPlaceFields(scene: Scene, element: HTMLElement): void {
  element
    .querySelector('.tab[data-tab="basics"]:not(:has(.make-camp-place))')
    ?.insertAdjacentHTML(
      "beforeend",
      draw("scene-fields", { ...placeOptions(), scene, marked: scene.flags[MODULE_ID] }),
    );
}
