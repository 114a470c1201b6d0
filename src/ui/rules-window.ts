import * as v from "valibot";
import { t } from "../foundry/i18n";
import { terrainName } from "../foundry/names";
import { attempt, notify, Refusal, refuse } from "../foundry/notices";
import { rulesetOrDefault, saveRuleset, storedRuleset } from "../foundry/settings";
import { forecast } from "../rules/forecast";
import { LIKELIHOODS } from "../rules/likelihood";
import { DEFAULT_RULESET, type Ruleset } from "../rules/ruleset";
import { MAX_FILE_BYTES } from "../rules/ruleset-file";
import { readRulesetFile } from "../rules/ruleset-import";
import { closestTo, type Values } from "./controls";
import { forecastBars } from "./odds";
import { defaultName, errorsOf, readDraft, rulesetWorld, setInDraft } from "./rules-draft";
import { showWindow, type Frame, type Screen } from "./window";

const TABLE_FIELD = ".mc-tables .mc-field";
const droppedTable = v.object({ type: v.literal("RollTable"), uuid: v.string() });

export function showHouseRules(): Promise<void> {
  return showWindow("rules", rulesScreen);
}

/** Edits a draft. Nothing in the world changes, by import or reset either, until the GM saves. */
function rulesScreen({ values, redraw, close }: Frame): Screen {
  let draft = structuredClone(rulesetOrDefault());
  let fileErrors: string[] = [];
  let window: HTMLElement | undefined;
  values.trialBonus = "3";

  const edit =
    (change: (row: number) => unknown) =>
    (row?: string): Promise<unknown> => {
      fileErrors = [];
      change(Number(row));
      return redraw();
    };
  const load = (ruleset: Ruleset): void => {
    draft = structuredClone(ruleset);
    notify("info", t("Notice.Loaded"));
  };
  const finished = (): Ruleset => {
    const read = readDraft(draft);
    if ("ruleset" in read) return read.ruleset;
    throw new Refusal(errorsOf(read, draft)[0]);
  };

  return {
    title: t("Rules.Title"),
    icon: "scale-balanced",
    position: { width: 900, height: 680 },
    parts: { form: "rules", trial: "rules-trial", preview: "rules-preview", footer: "rules-footer" },
    actors: () => [],
    view: () => rulesView(draft, values, fileErrors),
    async enter({ name, files }, value) {
      const file = files?.[0];
      fileErrors = [];
      if (file) {
        const read = readRulesetFile(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer(), rulesetWorld());
        if (read.ruleset) load(read.ruleset);
        else fileErrors = errorsOf(read);
        await redraw();
      } else if (!/^(trial|file)/.test(name)) setInDraft(draft, name, value);
    },
    listen(element) {
      window = element;
      element.addEventListener("drop", (event) => {
        const path = closestTo(event, TABLE_FIELD)?.querySelector("select")?.name;
        if (!path) return;
        const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
        attempt(
          edit(() => {
            setInDraft(draft, path, v.is(droppedTable, dropped) ? dropped.uuid : refuse("NotATable"));
          }),
        );
      });
      element.addEventListener("dragover", (event) => {
        if (closestTo(event, TABLE_FIELD)) event.preventDefault();
      });
    },
    buttons: {
      addTerrain: edit(() => draft.terrains.push({ id: "", dc: 10, precipitation: "average", habitat: "grassland" })),
      addBand: edit(() => draft.margins.push({ from: null, to: null, likelihood: "average" })),
      removeTerrain: edit((row) => draft.terrains.splice(row, 1)),
      removeBand: edit((row) => draft.margins.splice(row, 1)),
      reset: edit(() => {
        load(DEFAULT_RULESET);
      }),
      import: () => window?.querySelector<HTMLElement>('[type="file"]')?.click(),
      export() {
        foundry.utils.saveDataToFile(JSON.stringify(finished(), null, 2), "application/json", "make-camp-rules.json");
      },
      async save() {
        await saveRuleset(finished());
        notify("info", t("Notice.Saved"));
        await close();
      },
    },
  };
}

function rulesView(draft: Ruleset, { trialBonus, trialTent }: Values, file: string[]): object {
  const read = readDraft(draft);
  const trial = { bonus: Math.trunc(Number(trialBonus)) || 0, sheltered: Boolean(trialTent) };
  // A table from a compendium is offered once it has been dropped on a terrain.
  const tables = new Set([
    ...game.tables.map(({ uuid }) => uuid),
    ...draft.terrains.flatMap(({ wakes, wilderness }) => [wakes ?? [], wilderness ?? []].flat()),
  ]);
  // A habitat that this world lacks is listed too, or its terrain would seem to have the first one.
  const habitats = new Set([...Object.keys(CONFIG.DND5E.habitats), ...draft.terrains.map(({ habitat }) => habitat)]);
  const labels = new Map(
    Object.entries(CONFIG.DND5E.habitats).map(([id, { label }]) => [id, game.i18n.localize(label)]),
  );
  return {
    draft,
    names: draft.terrains.map(({ id }) => defaultName(id)),
    bands: draft.margins.map((_, index) => t("Rules.Band", { number: index + 1 })),
    likelihoods: LIKELIHOODS,
    habitats: [...habitats].map((id) => ({ id, name: labels.get(id) ?? id })),
    tables: [...tables].map((id) => ({
      id,
      name: fromUuidSync(id, { strict: false })?.name ?? t("Rules.MissingTable"),
    })),
    problems: { stored: errorsOf(storedRuleset()), file, draft: errorsOf(read, draft) },
    forecast:
      "ruleset" in read &&
      read.ruleset.terrains.map(({ id }) => ({
        name: terrainName(id, read.ruleset),
        bars: forecastBars(
          forecast({ ...trial, terrain: id, population: read.ruleset.populations.wild }, read.ruleset),
        ),
      })),
  };
}
