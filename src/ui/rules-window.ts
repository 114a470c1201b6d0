import * as v from "valibot";
import { t } from "../foundry/i18n";
import { templatePath } from "../foundry/module";
import { attempt, notify, Refusal, refuse } from "../foundry/notices";
import { rulesetOrDefault, saveRuleset, storedRuleset } from "../foundry/settings";
import { DEFAULT_RULESET, type Ruleset } from "../rules/ruleset";
import { MAX_FILE_BYTES, parseRuleset, type ParsedRuleset } from "../rules/ruleset-file";
import { checkbox, closestTo } from "./fields";
import { Draft } from "./rules-draft";
import { errorText, forecastRows, formErrors, rulesForm } from "./rules-view";
import { CampApplication, type Handlers } from "./window";

const ERRORS_SHOWN = 8;
const TOO_BIG: ParsedRuleset = { errors: [{ field: "", cause: "tooBig", detail: "" }] };
const droppedTable = v.object({ type: v.literal("RollTable"), uuid: v.string() });

export async function showHouseRules(): Promise<void> {
  if (!game.user.isGM) refuse("GmOnly");
  await RulesWindow.open();
}

/** Edits a draft. Nothing in the world changes, by import or reset either, until the GM saves. */
class RulesWindow extends CampApplication {
  static override DEFAULT_OPTIONS = {
    id: "make-camp-rules",
    classes: ["mc-rules"],
    position: { width: 900, height: 680 },
    window: { icon: "fa-solid fa-scale-balanced", title: "MAKECAMP.Rules.Title", resizable: true },
  };
  static override PARTS = {
    form: { template: templatePath("rules"), scrollable: [""] },
    trial: { template: templatePath("rules-trial") },
    preview: { template: templatePath("rules-preview"), scrollable: [""] },
    footer: { template: templatePath("rules-footer") },
  };

  protected override readonly previews = ["preview"];
  protected override values: Record<string, string | undefined> = { "trial.bonus": "3" };
  #draft = new Draft(rulesetOrDefault());
  #refusedImport: string[] = [];

  static open(): Promise<void> {
    return this.show(this.DEFAULT_OPTIONS.id, () => new RulesWindow());
  }

  protected override readonly handlers: Handlers = {
    addTerrain: () =>
      this.#edit(() => {
        this.#draft.addTerrain();
      }),
    addBand: () =>
      this.#edit(() => {
        this.#draft.addBand();
      }),
    removeTerrain: ({ dataset }) => this.#edit(() => this.#draft.terrains.splice(Number(dataset.index), 1)),
    removeBand: ({ dataset }) => this.#edit(() => this.#draft.margins.splice(Number(dataset.index), 1)),
    reset: () => this.#load(DEFAULT_RULESET),
    import: () => this.element.querySelector<HTMLInputElement>('input[type="file"]')?.click(),
    export: () => {
      foundry.utils.saveDataToFile(
        `${JSON.stringify(this.#ruleset(), null, 2)}\n`,
        "application/json",
        "make-camp-rules.json",
      );
    },
    save: async () => {
      await saveRuleset(this.#ruleset());
      await this.close();
    },
  };

  protected override shows(): boolean {
    return false;
  }

  protected override view(): object {
    const form = rulesForm(this.#draft);
    const read = this.#draft.read();
    const stored = storedRuleset();
    const { "trial.bonus": bonus, "trial.tent": tent } = this.values;
    const problems = {
      stored: "errors" in stored ? stored.errors.map((error) => errorText(error)) : [],
      file: this.#refusedImport,
      draft: "errors" in read ? formErrors(form, read.errors) : [],
    };
    return {
      ...form,
      trial: [
        { name: "trial.bonus", label: t("Rules.TrialBonus"), type: "number", value: bonus },
        checkbox("trial.tent", t("Rules.TrialTent"), Boolean(tent)),
      ],
      problems: Object.entries(problems)
        .filter(([, errors]) => errors.length > 0)
        .map(([source, errors]) => ({ title: t(`Rules.Problem.${source}`), errors: errors.slice(0, ERRORS_SHOWN) })),
      forecast: "ruleset" in read && forecastRows(read.ruleset, Math.trunc(Number(bonus)) || 0, Boolean(tent)),
    };
  }

  protected override onValue(name: string, value: string, settled: boolean): void {
    if (name.startsWith("trial.")) super.onValue(name, value, settled);
    else this.#draft.set(name, value);
    this.#refusedImport = [];
  }

  protected override listen(element: HTMLElement): void {
    super.listen(element);
    element.addEventListener("change", (event) => {
      const picker = element.querySelector<HTMLInputElement>('input[type="file"]');
      const file = event.target === picker ? picker?.files?.[0] : undefined;
      if (file) attempt(() => this.#import(file));
    });
    element.addEventListener("dragover", (event) => {
      if (closestTo(event, ".mc-tables .mc-field")) event.preventDefault();
    });
    element.addEventListener("drop", (event) => {
      const path = closestTo(event, ".mc-tables .mc-field")?.querySelector("select")?.name;
      if (!path) return;
      event.preventDefault();
      const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      attempt(() =>
        v.is(droppedTable, dropped)
          ? this.#edit(() => {
              this.#draft.set(path, dropped.uuid);
            })
          : refuse("NotATable"),
      );
    });
  }

  #ruleset(): Ruleset {
    const read = this.#draft.read();
    if ("ruleset" in read) return read.ruleset;
    throw new Refusal(formErrors(rulesForm(this.#draft), read.errors.slice(0, 1)).join());
  }

  async #edit(change: () => unknown): Promise<void> {
    change();
    await this.render();
  }

  async #load(ruleset: Ruleset): Promise<void> {
    this.#draft = new Draft(ruleset);
    this.#refusedImport = [];
    notify("info", t("Notice.Loaded"));
    await this.render();
  }

  async #import(file: File): Promise<void> {
    const parsed = file.size > MAX_FILE_BYTES ? TOO_BIG : parseRuleset(await file.text());
    if ("ruleset" in parsed) return this.#load(parsed.ruleset);
    this.#refusedImport = parsed.errors.slice(0, ERRORS_SHOWN).map((error) => errorText(error));
    await this.render();
  }
}
