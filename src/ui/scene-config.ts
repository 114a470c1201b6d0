import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { POPULATIONS } from "../rules/ruleset";
import { populationChoices, select, terrainChoices } from "./fields";
import { draw } from "./templates";

/** The fields are named after the scene's flags, so that the sheet saves them with its own. */
export function addPlaceFields(scene: Scene, element: HTMLElement): void {
  const tab = element.querySelector('.tab[data-tab="basics"]');
  if (!tab || tab.querySelector(".make-camp-place")) return;
  const marked = scene.flags[MODULE_ID];
  const choices = { terrain: terrainChoices(), population: populationChoices(POPULATIONS) };
  const fields = (["terrain", "population"] as const).map((name) =>
    select(`flags.${MODULE_ID}.${name}`, t(`Field.${name}`), [["", t("Map.Unset")], ...choices[name]], marked?.[name]),
  );
  tab.insertAdjacentHTML("beforeend", draw("scene-fields", { fields, id: scene.id }));
}
