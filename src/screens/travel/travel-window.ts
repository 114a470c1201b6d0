import { isOpen } from "../../engine/episode/episode.rules";
import { unlessRunning } from "../../engine/episode/tasks";
import type { Values } from "../../engine/episode/view";
import { kindOf } from "../../engine/installed";
import { currentParty } from "../../engine/party/company";
import { owedTo } from "../../engine/party/owed";
import type { LedEpisode } from "../../engine/party/share.rules";
import { requireOwner } from "../../engine/record/store";
import type { Party } from "../../engine/seams";
import { requireOn } from "../../engine/switches";
import { requestTravel } from "../../features/travel/leg";
import { renameSettlement } from "../../features/travel/rename";
import { nameOfCharacter } from "../../platform/dnd5e/characters";
import type { Character } from "../../platform/dnd5e/documents";
import { t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { refuse } from "../../platform/foundry/notices";
import { CardWindow } from "../card/card-window";
import { playInView } from "../card/cue";
import { closestTo, controlOf } from "../shared/inputs";
import { partyIds } from "../shared/party-view";
import {
  action,
  orProblem,
  type Context,
  type FormConfiguration,
  type Options,
  type Problem,
  type WindowOptions,
} from "../shared/screen-window";
import { legFrom, misnamedIn } from "./travel-fields";
import { travelView, type TravelView } from "./travel-view";

/** What was typed for one choice does not carry over to another. */
const STARTS_OVER: Record<string, Values | undefined> = {
  heading: { distance: undefined },
  misnamed: { newName: undefined },
};

/** `entries` say who comes along, where that is not the party that the character was last with. */
export async function showTravel(character: Character, entries: Values = {}): Promise<void> {
  requireOn("travel");
  requireOwner(character);
  // Refuses now, not in an empty window, if the record or the rules cannot be read.
  travelView(currentParty(character, entries), entries);
  await new TravelWindow(character, entries).show();
}

class TravelWindow extends CardWindow<TravelView | Problem> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-person-hiking" },
    position: { width: 380 },
    actions: {
      setOut: action<TravelWindow>((window) => window.#setOut()),
      rename: action<TravelWindow>((window) => window.#rename()),
    },
  };

  static override PARTS = { travel: { template: templatePath("travel") } };

  readonly #character: Character;
  /** The id of the party's last leg when this user last entered anything, or opened the window. */
  #legKnown: string | undefined;

  constructor(character: Character, entries: Values) {
    super({ id: `make-camp-travel-${character.id}` });
    this.#character = character;
    Object.assign(this.values, entries);
    this.#noteLeg();
  }

  override get title(): string {
    return t("Travel.Title", { name: (this.#party.group ?? this.#character).name });
  }

  get #party(): Party {
    return currentParty(this.#character, this.values);
  }

  protected override actors(): string[] {
    return partyIds(this.#character);
  }

  protected view(): TravelView | Problem {
    return orProblem(() => travelView(this.#party, this.values));
  }

  protected override onTyping(): void {
    this.redraw();
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    Object.assign(this.values, STARTS_OVER[controlOf(event).name]);
    super._onChangeForm(form, event);
    this.#noteLeg();
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("keydown", pressOnEnter);
  }

  #setOut(): Promise<void> {
    return unlessRunning(this.#character.id, "travel", async () => {
      // A quiet leg is over at once, so a second player who clicks a moment later has none to join.
      const news = this.#noteLeg();
      if (news && !isOpen(news.episode)) refuse("JustSetOut", { name: nameOfCharacter(news.leader) });
      const asking = await requestTravel(this.#party, legFrom(this.#party, this.values));
      await this.close({ animate: false });
      await playInView(asking);
    });
  }

  /** Returns the leg that another member has led since the last call, if there is one. */
  #noteLeg(): LedEpisode | undefined {
    const [known, last] = [this.#legKnown, owedTo(this.#character).findLast(({ episode }) => kindOf(episode).isLeg)];
    this.#legKnown = last?.episode.id;
    return last?.episode.id === known ? undefined : last;
  }

  async #rename(): Promise<void> {
    const misnamed = misnamedIn(this.#party, this.values) ?? "";
    await renameSettlement(this.#party, misnamed, this.values.newName ?? misnamed);
    Object.assign(this.values, { misnamed: undefined, newName: undefined });
    this.redraw();
  }
}

/** Enter in a field presses the button that the field belongs to, and on the window itself it sets out. */
function pressOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing || closestTo(event, "button, summary, a")) return;
  event.preventDefault();
  // The key that opened the window may still be down.
  if (event.repeat) return;
  const setOut = closestTo(event, ".mc-travel")?.querySelector(":scope > .mc-offer");
  (closestTo(event, ".mc-offer") ?? setOut)?.querySelector("button")?.click();
}
