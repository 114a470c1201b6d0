import type { Data } from "../common/data.ts";
import { escapeHTML } from "../common/text.ts";
import type { MenuConfig, SettingConfig } from "../core/settings.ts";
import { ApplicationV2 } from "./application.ts";
import { formGroup } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";

function split(id: string): [namespace: string, key: string] {
  const dot = id.indexOf(".");
  return [id.slice(0, dot), id.slice(dot + 1)];
}

/** The settings and menus that this user may change. [types: client/applications/settings/config] */
export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form", "scrollable"] },
    position: { width: 560 },
    actions: {
      openMenu(this: SettingsConfig, _event: Event, { dataset }: HTMLElement) {
        const { type: Menu } = this.client.settings.menus.get(dataset.key ?? "") as MenuConfig;
        new Menu().render({ force: true });
      },
    },
    form: {
      closeOnSubmit: true,
      async handler(this: SettingsConfig, _event: Event, _form: HTMLElement, { object }: FormDataExtended) {
        for (const [id, value] of Object.entries(object)) {
          if (value !== this.client.settings.get(...split(id))) await this.client.settings.set(...split(id), value);
        }
      },
    },
  };

  protected override async _renderHTML(): Promise<string> {
    const { settings, game, host } = this.client;
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const section = (namespace: string, legend: string) => {
      const inSection = (id: string) => split(id)[0] === namespace;
      const menus = [...settings.menus].filter(([id, menu]) => inSection(id) && (mayModify || !menu.restricted));
      const fields = [...settings.settings].filter(
        ([id, { config, scope }]) => inSection(id) && config && (mayModify || scope !== "world"),
      );
      const groups = [...menus.map((entry) => this.#menu(...entry)), ...fields.map((entry) => this.#field(...entry))];
      return `<fieldset><legend>${escapeHTML(legend)}</legend>${groups.join("")}</fieldset>`;
    };
    const { id, title } = host.module.manifest;
    return `${section(id, title)}${section("dnd5e", "dnd5e")}
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }

  #menu(id: string, { name, label, hint = "", icon = "" }: MenuConfig): string {
    const text = (key: string) => escapeHTML(this.client.i18n.localize(key));
    return `<div class="form-group">
      <label>${text(name)}</label>
      <div class="form-fields">
        <button type="button" data-action="openMenu" data-key="${id}"><i class="${icon}" inert></i> ${text(label)}</button>
      </div>
      <p class="hint">${text(hint)}</p>
    </div>`;
  }

  #field(id: string, { name = id, hint = "", choices }: SettingConfig): string {
    const { i18n, settings } = this.client;
    return formGroup(this.id, {
      name: id,
      label: i18n.localize(name),
      hint: i18n.localize(hint),
      value: settings.get(...split(id)),
      choices:
        choices && Object.fromEntries(Object.entries(choices).map(([value, key]) => [value, i18n.localize(key)])),
    });
  }
}
