import { alone } from "../../engine/episode/ask";
import { resetRecord } from "../../engine/episode/correction";
import { needsGmsAttention, type Episode } from "../../engine/episode/episode.rules";
import { markReviewed } from "../../engine/episode/history";
import { closeQuest, startQuest } from "../../features/quest/quest";
import { grantSettlement } from "../../features/travel/corrections";
import type { Character } from "../../platform/dnd5e/documents";
import { key, t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { attempt, refuse } from "../../platform/foundry/notices";
import { setAway } from "../../platform/foundry/users";
import { CardWindow } from "../card/card-window";
import { controlOf, valueOf, type Control } from "../shared/inputs";
import { showDrawnValue } from "../shared/patch";
import {
  action,
  type Context,
  type FormConfiguration,
  type Options,
  type WindowOptions,
} from "../shared/screen-window";
import { quietOf } from "./attention-view";
import { forEach } from "./bulk";
import { correctField } from "./corrections";
import { exportHistory } from "./history-csv";
import { firstTab, ledgerView, TABS, type LedgerState, type LedgerView } from "./ledger-view";
import { matching, roster, SORT_KEYS, type Listed } from "./roster";
import { Stepper } from "./stepper";

const PAGE = 50;
/** Work on many characters redraws the window about this often, and not at each one's write. */
const PROGRESS_STEPS = 20;

export function showLedger(): Promise<void> {
  return new LedgerWindow().show();
}

function rowOf(element: HTMLElement): DOMStringMap {
  return element.closest<HTMLElement>("[data-row]")?.dataset ?? {};
}

class LedgerWindow extends CardWindow<LedgerView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-ledger",
    window: { title: key("Ledger.Title"), icon: "fa-solid fa-book" },
    position: { width: 860, height: 640 },
    actions: {
      showTab: action<LedgerWindow>((window, { dataset }) => {
        window.#turnTo({
          tab: TABS.find((tab) => tab === dataset.page) ?? "attention",
          shown: PAGE,
          expanded: undefined,
        });
      }),
      sort: action<LedgerWindow>((window, { dataset }) => {
        const { order } = window.#state;
        const by = SORT_KEYS.find((each) => each === dataset.by) ?? "name";
        window.#turnTo({ order: { by, descending: by === order.by ? !order.descending : by === "lastPlayed" } });
      }),
      expand: action<LedgerWindow>((window, button) => {
        const { row } = rowOf(button);
        window.#turnTo({ expanded: window.#state.expanded === row ? undefined : row });
      }),
      more: action<LedgerWindow>((window) => {
        window.#turnTo({ shown: window.#state.shown + PAGE });
      }),
      reset: action<LedgerWindow>((window, button) => resetRecord(window.#listedAt(button).character)),
      reviewRow: action<LedgerWindow>((window, button) => window.#reviewRow(button)),
      reviewAll: action<LedgerWindow>((window) => window.#reviewAll()),
      startQuest: action<LedgerWindow>((window) =>
        window.#forTicked((character) =>
          startQuest(alone(character), window.values.quest?.trim() || t("Quest.Unnamed")),
        ),
      ),
      endQuest: action<LedgerWindow>((window) => window.#forTicked(closeQuest)),
      grant: action<LedgerWindow>((window) =>
        window.#forTicked((character) => grantSettlement(character, window.values.settlement ?? "")),
      ),
      export: action<LedgerWindow>((window) => exportHistory(window.#listed())),
    },
  };

  static override PARTS = {
    ledger: {
      template: templatePath("ledger"),
      templates: ["ledger-attention", "ledger-characters"].map(templatePath),
    },
  };

  readonly #state: LedgerState = {
    values: this.values,
    tab: firstTab(),
    order: { by: "name", descending: false },
    expanded: undefined,
    shown: PAGE,
    progress: undefined,
  };

  readonly #stepper = new Stepper((control) => {
    attempt(() => this.#take(control));
  });

  protected view(): LedgerView {
    return ledgerView(this.#state);
  }

  override redraw(): void {
    if (!this.#state.progress) super.redraw();
  }

  protected override onTyping(event: Event): void {
    if (controlOf(event).name === "search") this.redraw();
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    this.#stepper.changed(controlOf(event));
    super._onChangeForm(form, event);
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stepper.listenTo(this.element);
  }

  async #take(control: Control): Promise<void> {
    const { name } = control;
    const value = valueOf(control);
    if (name === "all") for (const { character } of this.#listed()) this.values[character.id] = value;
    let stands = false;
    try {
      if (name === "away") await setAway(Boolean(value));
      stands = await correctField(name, value);
    } finally {
      if (!stands) showDrawnValue(control);
    }
  }

  #turnTo(change: Partial<LedgerState>): void {
    Object.assign(this.#state, change);
    super.redraw();
  }

  /** Whatever the window does, it does for those whom the search and the filters let through. */
  #listed(): Listed[] {
    return matching(roster(), this.values);
  }

  #listedAt(button: HTMLElement): Listed {
    return roster().find(({ character }) => character.id === rowOf(button).row) ?? refuse("NoCharacter");
  }

  /** A row is one unusual episode, or all of a character's quiet ones. */
  #reviewRow(button: HTMLElement): Promise<void> {
    const listed = this.#listedAt(button);
    const { only } = rowOf(button);
    return markReviewed(listed.character, only ? listed.episodes.filter(({ id }) => id === only) : quietOf(listed));
  }

  /** What comes in while it works has not been seen, and is left. */
  #reviewAll(): Promise<void> {
    const backlog = new Map<Character, Episode[]>();
    for (const { character, episodes } of this.#listed())
      if (episodes.some(needsGmsAttention)) backlog.set(character, episodes);
    return this.#forEach([...backlog.keys()], (character) => markReviewed(character, backlog.get(character) ?? []));
  }

  #forTicked(work: (character: Character) => Promise<unknown>): Promise<void> {
    const ticked = this.#listed().flatMap(({ character }) => (this.values[character.id] ? [character] : []));
    return ticked.length > 0 ? this.#forEach(ticked, work) : refuse("NobodyTicked");
  }

  async #forEach(characters: Character[], work: (character: Character) => Promise<unknown>): Promise<void> {
    const step = Math.ceil(characters.length / PROGRESS_STEPS);
    await forEach(characters, work, (progress) => {
      if (progress.done % step === 0) this.#turnTo({ progress });
    });
    this.#turnTo({ progress: undefined });
  }
}
