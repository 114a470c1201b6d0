import type { Field, Option } from "../../engine/episode/view";
import { features } from "../../engine/installed";
import { fieldsOf, type Ruleset } from "../../engine/ruleset/ruleset.rules";
import { LIKELIHOODS } from "../../features/oracle/likelihood.rules";
import { likelihoodName } from "../../features/oracle/oracle";
import { POPULATIONS } from "../../features/place/place.rules";
import { t } from "../../platform/foundry/i18n";

/** The rules that GMs change most, in the order of the first tab. Each has a hint. All others are under Advanced. */
export const BASIC_RULES = [
  "homeSettlement",
  "shortRests",
  "limitLongRests",
  "quests",
  "travel",
  "innPrice",
  "campsites",
  "bestOutdoors",
  "watches",
  "food",
  "water",
] as const;

/** A house rule that one field of the editor holds. */
export interface RuleField {
  /** Its path in the ruleset. */
  key: string;
  /** Its heading under Advanced. */
  section: string;
  label: string;
  type: Field["type"];
  options?: Option[];
  /** False while the part of the game that it belongs to is switched off. */
  applies: boolean;
}

export function likelihoodOptions(): Option[] {
  return LIKELIHOODS.map((value) => ({ value, label: likelihoodName(value) }));
}

/** The editor's plain fields, in order. Terrains and margin bands are lists, and have rows of their own. */
export function ruleFields(draft: Ruleset): RuleField[] {
  const declared = features().list.flatMap((feature) =>
    fieldsOf({ ruleset: feature.houseRules ? [feature.houseRules] : [] }).flatMap(([key, { initial, editor }]) => {
      if (!editor) return [];
      const { section, choices } = editor;
      const options = choices?.values.map((value) => ({ value, label: t(`${choices.labels}.${value}`) }));
      const type = options ? "select" : typeOf(initial);
      // A tick box may be what switches its own feature on.
      const applies = editor.applies?.(draft) ?? (type === "checkbox" || feature.isOn?.(draft) !== false);
      return { key, section: t(`Rules.Section.${section}`), label: t(`Rule.${key}`), type, options, applies };
    }),
  );
  return [
    ...declared,
    ...LIKELIHOODS.map((id) => numberIn(t("Rules.Chances"), `chances.${id}`, likelihoodName(id), true)),
    ...POPULATIONS.map((id) =>
      numberIn(t("Rules.Populations"), `populations.${id}`, t(`Population.${id}`), draft.campsites),
    ),
  ];
}

function typeOf(value: unknown): RuleField["type"] {
  return typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "number" : "text";
}

function numberIn(section: string, key: string, label: string, applies: boolean): RuleField {
  return { section, key, label, type: "number", applies };
}
