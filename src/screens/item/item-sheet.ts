import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { looksLikeTent } from "../../features/campsite/gear";
import { suppliesIn } from "../../features/provisions/forage.rules";
import type { Supply } from "../../features/provisions/provisions.rules";
import { holdsPints, provisionIn } from "../../features/provisions/recognise.rules";
import { belongingOf, isCarried } from "../../platform/dnd5e/belongings";
import { isItem5e, type Item5e } from "../../platform/dnd5e/documents";
import { flagUpdate } from "../../platform/foundry/flags";
import { t } from "../../platform/foundry/i18n";
import { MODULE_ID, templatePath } from "../../platform/foundry/module";
import { attempt } from "../../platform/foundry/notices";
import type { ItemSheet } from "../../platform/dnd5e/sheets";
import { controlOf } from "../shared/inputs";

type Role = Supply | "tent" | "none";

/** What the module takes an item for, if its owner says nothing. */
function guessAt(item: Item5e, supplies: Supply[]): Role {
  const unmarked = { ...belongingOf(item), notes: {} };
  const gives = holdsPints(unmarked) ? { food: 0, water: 1 } : provisionIn(unmarked);
  return supplies.find((supply) => gives?.[supply]) ?? (looksLikeTent(item) ? "tent" : "none");
}

function roleOf(item: Item5e, supplies: Supply[]): Role | undefined {
  const { tent, provision } = item.flags[MODULE_ID] ?? {};
  if (tent) return "tent";
  return supplies.find((supply) => supply === provision) ?? (tent === false ? "none" : undefined);
}

/** Whether it is a tent stays a flag of its own, which macros set. */
async function setRole(item: Item5e, role: string): Promise<void> {
  const flags = { tent: role === "tent", provision: role === "tent" ? "none" : role };
  await item.update(flagUpdate(new Map(Object.entries(flags).map(([key, value]) => [key, role ? value : undefined]))));
}

export async function addRoleField({ item, isEditable }: ItemSheet, element: HTMLElement): Promise<void> {
  // The guess would give away what an unidentified item is.
  if (!isEditable || !isItem5e(item) || !isCarried(item) || item.system.identified === false) return;
  const supplies = suppliesIn(rulesetOrDefault());
  const options = [
    { value: "", label: t("Item.Guess", { role: t(`Item.Found.${guessAt(item, supplies)}`) }) },
    ...[...supplies, "tent" as const, "none" as const].map((value) => ({ value, label: t(`Item.Role.${value}`) })),
  ];
  const view = { id: `${item.uuid}-${MODULE_ID}`, value: roleOf(item, supplies) ?? "", options };
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("item-field"), view);

  element.querySelector(".make-camp-role")?.remove();
  element.querySelector('.tab[data-tab="details"]')?.insertAdjacentHTML("beforeend", html);
  element.querySelector(".make-camp-role")?.addEventListener("change", (event) => {
    // The field is not part of the sheet's form data, so the sheet must not submit.
    event.stopPropagation();
    attempt(() => setRole(item, controlOf(event).value));
  });
}
