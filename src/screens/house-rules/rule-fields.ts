import type { Field, Option } from "../../engine/episode/view";
import { rulebook } from "../../engine/installed";
import { fieldsOf } from "../../engine/ruleset/ruleset.rules";
import { LIKELIHOODS } from "../../features/oracle/likelihood.rules";
import { likelihoodName } from "../../features/oracle/oracle";
import { POPULATIONS } from "../../features/place/place.rules";
import { t } from "../../platform/foundry/i18n";

export const TABS = ["rests", "terrains", "provisions", "odds"] as const;
export type Tab = (typeof TABS)[number];

export interface PlacedField extends RuleField {
  tab: Tab;
}

export function likelihoodOptions(): Option[] {
  return LIKELIHOODS.map((value) => ({ value, label: likelihoodName(value) }));
}

/** The editor's plain fields, in order. Terrains and margin bands are lists, and have rows of their own. */
export function ruleFields(): PlacedField[] {
  const declared = fieldsOf(rulebook()).flatMap(([key, { initial, editor }]): PlacedField[] => {
    if (!editor) return [];
    const { section, choices } = editor;
    const options = choices?.values.map((value) => ({ value, label: t(`${choices.labels}.${value}`) }));
    const type = options ? "select" : typeOf(initial);
    // A section with no tab of its name is on the first.
    const tab = TABS.find((id) => id === section) ?? TABS[0];
    return [{ key, tab, section: t(`Rules.Section.${section}`), label: t(`Rule.${key}`), type, options }];
  });
  return [
    ...declared,
    ...LIKELIHOODS.map((id) => numberIn(t("Rules.Chances"), `chances.${id}`, likelihoodName(id))),
    ...POPULATIONS.map((id) => numberIn(t("Rules.Populations"), `populations.${id}`, t(`Population.${id}`))),
  ];
}

function typeOf(value: unknown): RuleField["type"] {
  return typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "number" : "text";
}

function numberIn(section: string, key: string, label: string): PlacedField {
  return { tab: "odds", section, key, label, type: "number" };
}

/** A house rule that one field of the editor holds. */
export interface RuleField {
  /** Its path in the ruleset. */
  key: string;
  /** The heading that it stands under. */
  section: string;
  label: string;
  type: Field["type"];
  options?: Option[];
}
