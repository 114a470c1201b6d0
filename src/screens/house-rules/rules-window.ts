import * as v from "valibot";
import { rulebook } from "../../engine/installed";
import { MAX_FILE_BYTES } from "../../engine/ruleset/file.rules";
import { defaultRuleset, type Ruleset } from "../../engine/ruleset/ruleset.rules";
import { rulesetOrDefault, saveRuleset } from "../../engine/ruleset/settings";
import { readRulesetFile } from "../../features/place/terrain-import.rules";
import { sparesBeside } from "../../features/place/terrains.rules";
import { confirm } from "../../platform/foundry/dialogs";
import { key, t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { attempt, notify, Refusal, refuse } from "../../platform/foundry/notices";
import { closestTo, controlOf, type Control } from "../shared/inputs";
import {
  action,
  ScreenWindow,
  type Action,
  type Context,
  type FormConfiguration,
  type Options,
  type WindowOptions,
} from "../shared/screen-window";
import { errorsOf, readDraft, rulesetWorld, setInDraft } from "./rules-draft";
import { rulesView, TABS, type RulesView, type Tab } from "./rules-view";
import { STARTING_POINTS, startingFrom, startingPointOf, terrainUnder } from "./starting-points";

const TABLE_FIELD = ".mc-tables .mc-field";
const droppedTable = v.object({ type: v.literal("RollTable"), uuid: v.string() });

export function showHouseRules(): Promise<void> {
  return new RulesWindow().show();
}

/** Edits a draft. Nothing in the world changes, by import or reset either, until the GM saves. */
class RulesWindow extends ScreenWindow<RulesView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-rules",
    window: { title: key("Rules.Title"), icon: "fa-solid fa-scale-balanced" },
    position: { width: 900, height: 680 },
    actions: {
      // Not a submit button, which Enter in any field would press.
      save: action<RulesWindow>((window) => window.#save()),
      addTerrain: this.#editing(({ terrains }) =>
        terrains.push({ id: "", dc: 10, precipitation: "average", habitat: "grassland" }),
      ),
      addSpare: this.#editing((draft, row) => {
        const spare = sparesBeside(draft.terrains)[row];
        if (spare) draft.terrains.push(terrainUnder(startingPointOf(draft), { ...spare }));
      }),
      addBand: this.#editing(({ margins }) => margins.push({ from: null, to: null, likelihood: "average" })),
      removeTerrain: this.#editing(({ terrains }, row) => terrains.splice(row, 1)),
      removeBand: this.#editing(({ margins }, row) => margins.splice(row, 1)),
      showTab: action<RulesWindow>((window, { dataset }) => {
        window.#tab = TABS.find((tab) => tab === dataset.page) ?? window.#tab;
        window.redraw();
      }),
      startFrom: action<RulesWindow>((window, { dataset }) => {
        const chosen = STARTING_POINTS.find((id) => id === dataset.start);
        if (chosen) window.#load(startingFrom(chosen, window.#draft));
      }),
      reset: action<RulesWindow>((window) => {
        window.#load(defaultRuleset(rulebook()));
      }),
      import: action<RulesWindow>(({ element }) => element.querySelector<HTMLElement>('[type="file"]')?.click()),
      export: action<RulesWindow>((window) => {
        const json = JSON.stringify(window.#finished(), null, 2);
        foundry.utils.saveDataToFile(json, "application/json", "make-camp-rules.json");
      }),
    },
  };

  static override PARTS = {
    form: { template: templatePath("rules") },
    trial: { template: templatePath("rules-trial") },
    preview: { template: templatePath("rules-preview") },
    footer: { template: templatePath("rules-footer") },
  };

  static #editing(change: (draft: Ruleset, row: number) => unknown): Action<RulesWindow> {
    return action<RulesWindow>((window, button) => {
      change(window.#draft, Number(button.dataset.row));
      window.#fileErrors = [];
      window.redraw();
    });
  }

  /** The rules from which the draft was copied. */
  #base = rulesetOrDefault();
  #draft = structuredClone(this.#base);
  #fileErrors: string[] = [];
  #tab: Tab = TABS[0];
  #asking: Promise<boolean> | undefined;

  constructor() {
    super();
    this.values.trialBonus = "3";
  }

  /** Asks before it throws edits away. */
  override async close(options: { animate?: boolean; submitted?: boolean } = {}): Promise<this> {
    if (!options.submitted && this.#isEdited()) {
      this.#asking ??= confirm(t("Rules.DiscardTitle"), t("Rules.Discard"));
      const discard = await this.#asking;
      this.#asking = undefined;
      if (!discard) return this;
    }
    return super.close(options);
  }

  protected override actors(): string[] {
    return [];
  }

  protected view(): RulesView {
    // Another GM has saved, and there is nothing here to lose.
    if (this.#base !== rulesetOrDefault() && !this.#isEdited()) {
      this.#base = rulesetOrDefault();
      this.#draft = structuredClone(this.#base);
    }
    return rulesView(this.#draft, this.values, this.#fileErrors, this.#tab);
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => {
      if (closestTo(event, TABLE_FIELD)) event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      attempt(this.#drop.bind(this, event));
    });
  }

  protected override onTyping(event: Event): void {
    this.#enter(controlOf(event));
    void this.render({ parts: ["preview"] });
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    const control = controlOf(event);
    if (control.type === "file") attempt(() => this.#import(control));
    else this.#enter(control);
    super._onChangeForm(form, event);
  }

  #enter(control: Control): void {
    this.#fileErrors = [];
    if (control.name.startsWith("trial")) return;
    setInDraft(this.#draft, control.name, control.type === "checkbox" ? control.checked : control.value);
  }

  #drop(event: DragEvent): void {
    const path = closestTo(event, TABLE_FIELD)?.querySelector("select")?.name;
    if (!path) return;
    const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    setInDraft(this.#draft, path, v.is(droppedTable, dropped) ? dropped.uuid : refuse("NotATable"));
    this.redraw();
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Otherwise, choosing the same file again after mending it would fire no event.
    input.value = "";
    const read = readRulesetFile(rulebook(), await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer(), rulesetWorld());
    if (read.ruleset) this.#load(read.ruleset);
    else this.#fileErrors = errorsOf(read);
    this.redraw();
  }

  #load(ruleset: Ruleset): void {
    this.#draft = structuredClone(ruleset);
    this.#fileErrors = [];
    notify("info", t("Notice.Loaded"));
    this.redraw();
  }

  async #save(): Promise<void> {
    await saveRuleset(this.#finished());
    notify("info", t("Notice.Saved"));
    await this.close({ animate: false, submitted: true });
  }

  #finished(): Ruleset {
    const read = readDraft(this.#draft);
    if ("ruleset" in read) return read.ruleset;
    throw new Refusal(errorsOf(read, this.#draft)[0]);
  }

  #isEdited(): boolean {
    return JSON.stringify(readDraft(this.#draft)) !== JSON.stringify(readDraft(this.#base));
  }
}
