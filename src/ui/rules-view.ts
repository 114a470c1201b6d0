import { percent, t } from "../foundry/i18n";
import { likelihoodName, terrainName } from "../foundry/names";
import { forecast } from "../rules/forecast";
import { LIKELIHOODS } from "../rules/likelihood";
import { DEFAULT_RULESET, findTerrain, POPULATIONS, type Ruleset } from "../rules/ruleset";
import type { RulesetError } from "../rules/ruleset-file";
import { TABLE_KINDS } from "../rules/tables";
import { checkbox, select, type Choices, type Field } from "./fields";
import type { Draft } from "./rules-draft";

const RESTS = ["shortRests", "innPrice", "tentSleeps", "bivouacPenalty", "patienceMinutes"];
const TRAVEL = ["travelHours", "innRange", "encounterChance", "discoveryChance", "travelOnDie"];

interface Form {
  sections: { legend: string; fields: Field[] }[];
  terrains: { name: string; fields: Field[]; tables: Field[] }[];
  margins: { name: string; fields: Field[] }[];
}

/** The fields of `rules.hbs`, each named by its path in the ruleset. */
export function rulesForm(draft: Draft): Form {
  const likelihoods: Choices = LIKELIHOODS.map((likelihood) => [likelihood, likelihoodName(likelihood)]);
  const habitats: Choices = Object.entries(CONFIG.DND5E.habitats).map(([id, { label }]) => [
    id,
    game.i18n.localize(label),
  ]);
  const tables: Choices = [["", t("Rules.BuiltIn")], ...game.tables.map(({ uuid, name }) => [uuid, name] as const)];

  const label = (path: string): string => t(`Rule.${path.replace(/.*\./, "")}`);
  const number = (path: string, text = label(path)): Field => ({
    name: path,
    label: text,
    type: "number",
    value: draft.get(path),
  });
  const text = (path: string): Field => ({ ...number(path), type: "text" });
  const choice = (path: string, choices: Choices, nameOf = (value: string): string => value): Field => {
    const value = draft.get(path);
    const listed = choices.some(([known]) => known === value);
    return select(path, label(path), listed ? choices : [...choices, [value, nameOf(value)]], value);
  };

  return {
    sections: [
      {
        legend: t("Rules.Rests"),
        fields: [
          ...RESTS.map((path) => number(path)),
          choice("longRestWithoutCampsite", likelihoods),
          checkbox("poorNightCounts", label("poorNightCounts"), draft.get("poorNightCounts") !== ""),
        ],
      },
      { legend: t("Way.travel"), fields: [...TRAVEL.map((path) => number(path)), text("homeSettlement")] },
      { legend: t("Rules.Chances"), fields: LIKELIHOODS.map((id) => number(`chances.${id}`, likelihoodName(id))) },
      {
        legend: t("Rules.Populations"),
        fields: POPULATIONS.map((id) => number(`populations.${id}`, t(`Population.${id}`))),
      },
    ],
    terrains: draft.terrains.map((_, index) => {
      const path = `terrains.${index}`;
      const id = draft.get(`${path}.id`);
      const placeholder = findTerrain(DEFAULT_RULESET, id) ? terrainName(id, DEFAULT_RULESET) : id;
      return {
        name: draft.get(`${path}.name`) || placeholder || t("Rules.NewTerrain"),
        fields: [
          { ...text(`${path}.name`), placeholder },
          number(`${path}.dc`),
          choice(`${path}.precipitation`, likelihoods),
          choice(`${path}.habitat`, habitats),
        ],
        tables: TABLE_KINDS.map((kind) => choice(`${path}.${kind}`, tables, tableName)),
      };
    }),
    margins: draft.margins.map((_, index) => ({
      name: t("Rules.Band", { number: index + 1 }),
      fields: [
        number(`margins.${index}.from`),
        number(`margins.${index}.to`),
        choice(`margins.${index}.likelihood`, likelihoods),
      ],
    })),
  };
}

function tableName(uuid: string): string {
  const name: unknown = fromUuidSync(uuid, { strict: false })?.name;
  return typeof name === "string" ? name : t("Rules.MissingTable");
}

export function errorText({ field, cause, detail }: RulesetError, name = field): string {
  const reason = t(`Cause.${cause}`, { detail });
  return name ? `${name}: ${reason}` : reason;
}

/** A draft's errors, by the names that the form gives its rows and fields. */
export function formErrors({ sections, terrains, margins }: Form, errors: RulesetError[]): string[] {
  const names = new Map([
    ["margins", t("Rules.Margins")],
    ["terrains", t("Rules.Terrains")],
  ]);
  for (const { fields } of sections) for (const { name, label } of fields) names.set(name, label);
  for (const [list, rows] of Object.entries({ terrains, margins })) {
    for (const [index, row] of rows.entries()) {
      names.set(`${list}.${index}`, row.name).set(`${list}.${index}.id`, row.name);
      for (const { name, label } of row.fields) names.set(name, `${row.name}, ${label}`);
    }
  }
  return errors.map((error) => errorText(error, names.get(error.field)));
}

export function forecastRows(ruleset: Ruleset, bonus: number, sheltered: boolean): object[] {
  return ruleset.terrains.map(({ id }) => {
    const chances = forecast({ terrain: id, bonus, sheltered, population: ruleset.populations.wild }, ruleset);
    const cells = (["campsite", "interrupted", "longRest"] as const).map((kind) => ({
      kind,
      text: percent(chances[kind]),
      width: Math.round(chances[kind] * 100),
    }));
    return { name: terrainName(id, ruleset), cells };
  });
}
