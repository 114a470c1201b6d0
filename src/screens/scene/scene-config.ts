import { t } from "../../platform/foundry/i18n";
import { MODULE_ID, templatePath } from "../../platform/foundry/module";
import { populationField, terrainField } from "../../features/place/place";

/** The fields are named after the scene's flags, so that its sheet saves them with its own. */
export async function addPlaceFields(scene: Scene, element: HTMLElement): Promise<void> {
  const marked = scene.flags[MODULE_ID];
  const fields = [terrainField(marked?.terrain), populationField(marked?.population)].map((field) => ({
    ...field,
    id: `${scene.id ?? ""}-${MODULE_ID}-${field.name}`,
    name: `flags.${MODULE_ID}.${field.name}`,
    options: [{ value: "", label: t("Map.Unset") }, ...field.options],
  }));
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("scene-fields"), { fields });
  element.querySelector('.tab[data-tab="basics"]:not(:has(.make-camp-place))')?.insertAdjacentHTML("beforeend", html);
}
