import type { Data } from "../common/data.ts";
import type { Scene } from "../core/documents/scene.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { formGroup } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";

const WEATHER = {
  "": "None",
  leaves: "Leaves",
  rain: "Rain",
  rainStorm: "Rain storm",
  fog: "Fog",
  snow: "Snow",
  blizzard: "Blizzard",
};

/**
 * The scene's form, with its tabs shown one under another. Every named control is saved, a module's too.
 * The weather is on the "basics" tab in Foundry 14 [types 14: client/applications/sheets/scene-config], and on
 * "ambience" in 13 [unverified].
 */
export class SceneConfig extends DocumentSheetV2<Scene> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["scene-config"],
    window: { icon: "fa-solid fa-map", contentClasses: ["standard-form", "scrollable"] },
    position: { width: 600 },
    form: {
      closeOnSubmit: true,
      handler(this: SceneConfig, _event: Event, _form: HTMLElement, data: FormDataExtended) {
        return this.document.update(data.object);
      },
    },
  };

  override get title(): string {
    return `Scene: ${this.document.name}`;
  }

  protected override async _renderHTML(): Promise<string> {
    const name = formGroup(this.id, { name: "name", label: "Scene name", value: this.document.name });
    const weather = formGroup(this.id, {
      name: "weather",
      label: "Weather effect",
      value: this.document.weather,
      choices: WEATHER,
    });
    const tabs = this.client.generation === 13 ? { basics: name, ambience: weather } : { basics: name + weather };
    const tab = ([id, fields]: [string, string]) =>
      `<div class="tab active" data-group="sheet" data-tab="${id}" data-application-part="${id}">${fields}</div>`;
    return `${Object.entries(tabs).map(tab).join("")}
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }
}
