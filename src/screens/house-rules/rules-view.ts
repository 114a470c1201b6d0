import type { Chance, Field, Option, Values } from "../../engine/episode/view";
import { t } from "../../platform/foundry/i18n";
import { terrainName } from "../../features/place/names";
import { rulesetOrDefault, storedRuleset } from "../../engine/ruleset/settings";
import type { Ruleset } from "../../engine/ruleset/ruleset.rules";
import { forecastBars } from "../../features/campsite/odds";
import { sparesBeside } from "../../features/place/terrains.rules";
import { foragingIn } from "../../features/provisions/forage.rules";
import { sameValue } from "../../platform/schema.rules";
import { BASIC_RULES, likelihoodOptions, ruleFields, type RuleField } from "./rule-fields";
import { defaultName, errorsOf, readDraft } from "./rules-draft";
import { STARTING_POINTS, startingFrom, startingPointOf } from "./starting-points";

export const TABS = ["basics", "terrains", "advanced"] as const;
export type Tab = (typeof TABS)[number];

export interface RulesView {
  tab: Tab;
  tabs: { id: Tab; label: string; shown: boolean }[];
  starts: { id: string; label: string; note: string; chosen: boolean; inUse: string | undefined }[];
  /** The saved rules match no starting point. */
  isCustom: boolean;
  basics: { field: Field; hint: string }[];
  terrains: (ListRow & { tables: Field[]; numbers: Field[] })[];
  /** The terrains that are ready to add. */
  spares: string[];
  sections: { heading: string; fields: Field[] }[];
  /** Absent without campsites. */
  bands: { rows: ListRow[] } | undefined;
  /** The fields that the forecast is worked out for. */
  trial: Field[];
  problems: { heading: string; errors: string[] }[];
  forecast: { columns: string[]; rows: { name: string; odds: Chance[] }[] } | undefined;
}

interface ListRow {
  name: string;
  /** The label of the button that removes it. */
  remove: string;
  fields: Field[];
}

type Described = Omit<RuleField, "section" | "applies">;

export function rulesView(draft: Ruleset, values: Values, fileErrors: string[], wanted: Tab): RulesView {
  const read = readDraft(draft);
  const { campsites, travel } = draft;
  const tabs = TABS.filter((id) => id !== "terrains" || campsites || travel);
  const tab = tabs.includes(wanted) ? wanted : "basics";
  const rules = ruleFields(draft).filter(({ applies }) => applies);
  const advanced = rules.filter(({ key }) => !BASIC_RULES.some((basic) => basic === key));
  const problems = [
    { heading: t("Rules.Problem.stored"), errors: errorsOf(storedRuleset()) },
    { heading: t("Rules.Problem.file"), errors: fileErrors },
    { heading: t("Rules.Problem.draft"), errors: errorsOf(read, draft) },
  ];
  const trial: Field[] = [
    { type: "number", name: "trialBonus", label: t("Rules.TrialBonus"), value: values.trialBonus },
    { type: "checkbox", name: "trialTent", label: t("Rules.TrialTent"), value: Boolean(values.trialTent) },
  ];
  return {
    tab,
    tabs: tabs.map((id) => ({ id, label: t(`Rules.Tab.${id}`), shown: id === tab })),
    ...startingPoints(draft),
    basics: BASIC_RULES.flatMap((key) => {
      const rule = rules.find((each) => each.key === key);
      return rule ? { field: fieldIn(draft, rule), hint: t(`RuleHint.${key}`) } : [];
    }),
    terrains: tab === "terrains" ? terrainRows(draft) : [],
    spares: sparesBeside(draft.terrains).map(({ id }) => t("Rules.AddNamed", { name: defaultName(id) })),
    sections: [...new Set(advanced.map(({ section }) => section))].map((heading) => ({
      heading,
      fields: advanced.filter(({ section }) => section === heading).map((rule) => fieldIn(draft, rule)),
    })),
    bands: campsites ? { rows: bandRows(draft) } : undefined,
    trial: campsites ? trial : [],
    problems: problems.filter(({ errors }) => errors.length > 0),
    forecast: campsites && "ruleset" in read ? forecastOf(read.ruleset, values) : undefined,
  };
}

function startingPoints(draft: Ruleset): Pick<RulesView, "starts" | "isCustom"> {
  const saved = rulesetOrDefault();
  const used = startingPointOf(saved);
  const chosen = startingPointOf(draft);
  const inUse = used && t(sameValue(saved, startingFrom(used, saved)) ? "Rules.InUse" : "Rules.InUseChanged");
  const starts = STARTING_POINTS.map((id) => ({
    id,
    label: t(`Rules.Start.${id}`),
    note: t(`Rules.StartNote.${id}`),
    chosen: id === chosen,
    inUse: id === used ? inUse : undefined,
  }));
  return { starts, isCustom: !used };
}

/** A field is named by its path in the ruleset. */
function fieldIn(draft: Ruleset, { key: name, label, type, options = [] }: Described): Field {
  const held = foundry.utils.getProperty(draft, name) as string | number | boolean | null | undefined;
  const value = String(held ?? "");
  if (type === "checkbox") return { type, name, label, value: held === true };
  return type === "select" ? { type, name, label, value, options } : { type, name, label, value };
}

function terrainRows(draft: Ruleset): RulesView["terrains"] {
  const likelihoods = likelihoodOptions();
  const tables = tableOptions(draft);
  const habitats = habitatOptions(draft);
  // A terrain with no foraging numbers of its own shows its habitat's. They enter the draft only when edited.
  const shown = { ...draft, terrains: draft.terrains.map((terrain) => ({ ...terrain, ...foragingIn(terrain) })) };
  const forCampsites = (...fields: Field[]): Field[] => (draft.campsites ? fields : []);
  return draft.terrains.map((terrain, index) => {
    const placeholder = defaultName(terrain.id);
    const name = terrain.name ?? placeholder;
    const field = (key: string, type: Field["type"], options: Option[] = []): Field =>
      fieldIn(shown, { key: `terrains.${index}.${key}`, label: t(`Rule.${key}`), type, options });
    return {
      name,
      remove: t("Rules.RemoveNamed", { name }),
      fields: [
        { type: "text", name: `terrains.${index}.name`, label: t("Rule.name"), value: terrain.name, placeholder },
        ...forCampsites(field("dc", "number"), field("precipitation", "select", likelihoods)),
        field("habitat", "select", habitats),
      ],
      tables: [...forCampsites(field("wakes", "select", tables)), field("wilderness", "select", tables)],
      numbers: [
        ...(draft.travel ? [{ ...field("speedFactor", "number"), placeholder: "1" }] : []),
        { ...field("encounterChance", "number"), placeholder: String(draft.encounterChance) },
        ...forCampsites(
          ...(draft.food || draft.water ? [field("foragingDc", "number")] : []),
          ...(draft.water ? [field("hasWater", "checkbox")] : []),
        ),
      ],
    };
  });
}

/** A habitat that this world lacks is listed too, or its terrain would seem to have the first one. */
function habitatOptions({ terrains }: Ruleset): Option[] {
  const known = new Map(
    Object.entries(CONFIG.DND5E.habitats).map(([id, { label }]) => [id, game.i18n.localize(label)]),
  );
  const ids = new Set([...known.keys(), ...terrains.map(({ habitat }) => habitat)]);
  return [...ids].map((value) => ({ value, label: known.get(value) ?? value }));
}

/** A table from a compendium is offered once it has been dropped on a terrain. */
function tableOptions({ terrains }: Ruleset): Option[] {
  const uuids = new Set([
    ...game.tables.map(({ uuid }) => uuid),
    ...terrains.flatMap(({ wakes, wilderness }) => [wakes ?? [], wilderness ?? []].flat()),
  ]);
  const nameOf = (uuid: string): string => {
    const name = fromUuidSync(uuid, { strict: false })?.name;
    return typeof name === "string" ? name : t("Rules.MissingTable");
  };
  return [{ value: "", label: t("Rules.BuiltIn") }, ...[...uuids].map((value) => ({ value, label: nameOf(value) }))];
}

function bandRows(draft: Ruleset): ListRow[] {
  const options = likelihoodOptions();
  return draft.margins.map((_, index) => {
    const name = t("Rules.Band", { number: index + 1 });
    const field = (key: string, type: Field["type"]): Field =>
      fieldIn(draft, { key: `margins.${index}.${key}`, label: t(`Rule.${key}`), type, options });
    const fields = [field("from", "number"), field("to", "number"), field("likelihood", "select")];
    return { name, remove: t("Rules.RemoveNamed", { name }), fields };
  });
}

function forecastOf(ruleset: Ruleset, { trialBonus, trialTent }: Values): RulesView["forecast"] {
  const trial = { bonus: Math.trunc(Number(trialBonus)) || 0, sheltered: Boolean(trialTent) };
  const rows = ruleset.terrains.map(({ id }) => ({
    name: terrainName(id, ruleset),
    odds: forecastBars({ ...trial, terrain: id, population: ruleset.populations.wild }, ruleset),
  }));
  return { columns: rows[0]?.odds.map(({ label }) => label) ?? [], rows };
}
