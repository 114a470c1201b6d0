import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID, templatePath } from "../../platform/foundry/module";
import { populationField, terrainField } from "../../features/place/place";

/** The fields are named after the scene's flags, so that its sheet saves them with its own. */
export async function addPlaceFields(scene: Scene, element: HTMLElement): Promise<void> {
  const marked = scene.flags[MODULE_ID];
  const { campsites, travel } = rulesetOrDefault();
  const named = (name: string): { id: string; name: string } => ({
    id: `${scene.id ?? ""}-${MODULE_ID}-${name}`,
    name: `flags.${MODULE_ID}.${name}`,
  });
  const safe = { ...named("safe"), value: marked?.safe === true };
  const selects = [
    ...(campsites || travel ? [terrainField(marked?.terrain)] : []),
    ...(campsites ? [populationField(marked?.population)] : []),
  ];
  const fields = selects.map((field) => ({
    ...field,
    ...named(field.name),
    options: [{ value: "", label: t("Map.Unset") }, ...field.options],
  }));
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("scene-fields"), { fields, safe });
  element.querySelector('.tab[data-tab="basics"]:not(:has(.make-camp-place))')?.insertAdjacentHTML("beforeend", html);
}
