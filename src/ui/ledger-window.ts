import { findCharacter, playerCharacters } from "../foundry/characters";
import type { Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { templatePath } from "../foundry/module";
import { attempt, refuse, report } from "../foundry/notices";
import { readableLedgerOf } from "../foundry/store";
import { toMiles } from "../foundry/units";
import { act } from "../play/actions";
import { correct, grantSettlement, resetRecord } from "../play/corrections";
import { historyCsv } from "../play/history";
import { closeQuest, startQuest } from "../play/quest";
import type { Correction } from "../rules/ledger-schema";
import { awaitsReview } from "../rules/night";
import { ledgerView, nightsOf } from "./ledger-view";
import { CampApplication, type Handlers } from "./window";

export async function showLedger(): Promise<void> {
  if (!game.user.isGM) refuse("GmOnly");
  await LedgerWindow.open();
}

/** A row's fields are named `<character id>.<one of these>`. */
const CORRECTIONS: Record<string, ((value: string) => Correction) | undefined> = {
  shortRests: (value) => ({ shortRests: value === "" ? NaN : Number(value) }),
  freeRest: (value) => ({ freeRestUsed: !value }),
  miles: (value) => ({ miles: value === "" ? NaN : toMiles(Number(value)) }),
  restless: (value) => ({ restless: value ? {} : null }),
  closedInns: () => ({ closedInns: [] }),
};

class LedgerWindow extends CampApplication {
  static override DEFAULT_OPTIONS = {
    id: "make-camp-ledger",
    position: { width: 760 },
    window: { icon: "fa-solid fa-book", title: "MAKECAMP.Ledger.Title", resizable: true },
  };
  static override PARTS = { ledger: { template: templatePath("ledger"), scrollable: [""] } };

  readonly #ticked = new Set<string>();
  #expanded: string | undefined;

  static open(): Promise<void> {
    return this.show(this.DEFAULT_OPTIONS.id, () => new LedgerWindow());
  }

  protected override readonly handlers: Handlers = {
    expand: ({ dataset }) => {
      this.#expanded = this.#expanded === dataset.id ? undefined : dataset.id;
      this.redraw();
    },
    reset: ({ dataset }) => {
      const character = findCharacter(dataset.id);
      return character && resetRecord(character);
    },
    reviewAll: async () => {
      for (const turn of nightsOf(playerCharacters(), awaitsReview)) await act(turn, "review");
    },
    startQuest: () => this.#forTicked((character) => startQuest(character, this.values.quest ?? "")),
    endQuest: () => this.#forTicked(closeQuest),
    grant: () => this.#forTicked((character) => grantSettlement(character, this.values.settlement ?? "")),
    export: () => {
      foundry.utils.saveDataToFile(historyCsv(playerCharacters()), "text/csv", `${t("Ledger.FileName")}.csv`);
    },
  };

  protected override shows(): boolean {
    return true;
  }

  protected override view(): object {
    const characters = playerCharacters().sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
    return { ...ledgerView(characters, this.#ticked, this.#expanded), values: this.values };
  }

  protected override onValue(name: string, value: string, settled: boolean): void {
    const [id = "", field] = name.split(".");
    if (field === undefined) super.onValue(name, value, settled);
    else if (field === "ticked")
      this.#tick(id === "all" ? playerCharacters().map((character) => character.id) : [id], value !== "");
    else if (settled) this.#correct(id, field, value);
  }

  #tick(ids: string[], ticked: boolean): void {
    for (const id of ids) {
      if (ticked) this.#ticked.add(id);
      else this.#ticked.delete(id);
    }
  }

  #correct(id: string, field: string, value: string): void {
    const character = findCharacter(id);
    const correction = CORRECTIONS[field]?.(value);
    if (!character || !correction) return;
    attempt(() =>
      correct(character, correction).catch((error: unknown) => {
        this.redraw();
        throw error;
      }),
    );
  }

  /** One that is refused stops none of the others. */
  async #forTicked(work: (character: Character) => Promise<unknown>): Promise<void> {
    const characters = playerCharacters().filter(
      (character) => this.#ticked.has(character.id) && readableLedgerOf(character),
    );
    if (characters.length === 0) refuse("NobodyTicked");
    await Promise.all(characters.map((character) => work(character).catch(report)));
  }
}
