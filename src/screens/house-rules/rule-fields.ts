import type { Option, RuleField } from "../../engine/episode/view";
import { t } from "../../foundry/i18n";
import { likelihoodName } from "../../foundry/names";
import { LIKELIHOODS } from "../../rules/likelihood";
import { POPULATIONS } from "../../rules/ruleset";

export function likelihoodOptions(): Option[] {
  return LIKELIHOODS.map((value) => ({ value, label: likelihoodName(value) }));
}

/** The editor's plain fields, in order. Terrains and margin bands are lists, and have rows of their own. */
export function ruleFields(): RuleField[] {
  const rests = t("Rules.Rests");
  const travel = t("Way.travel");
  const rule = (section: string, key: string, type: RuleField["type"] = "number"): RuleField => ({
    section,
    key,
    type,
    label: t(`Rule.${key}`),
  });
  return [
    ...["shortRests", "innPrice", "tentSleeps", "bivouacPenalty", "patienceMinutes"].map((key) => rule(rests, key)),
    { ...rule(rests, "longRestWithoutCampsite", "select"), options: likelihoodOptions() },
    rule(rests, "poorNightCounts", "checkbox"),
    ...["travelHours", "innRange", "encounterChance", "discoveryChance", "travelOnDie"].map((key) => rule(travel, key)),
    rule(travel, "homeSettlement", "text"),
    ...LIKELIHOODS.map((id) => numberIn(t("Rules.Chances"), `chances.${id}`, likelihoodName(id))),
    ...POPULATIONS.map((id) => numberIn(t("Rules.Populations"), `populations.${id}`, t(`Population.${id}`))),
  ];
}

function numberIn(section: string, key: string, label: string): RuleField {
  return { section, key, label, type: "number" };
}
