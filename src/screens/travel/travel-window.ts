import type { Character, Group } from "../../foundry/dnd5e";
import { t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/module";
import { begin } from "../../play/advance";
import { once } from "../../play/once";
import { requestTravel } from "../../play/travel";
import { requireOwner } from "../../foundry/store";
import { keepInView } from "../card/cue";
import { refOf } from "../shared/history-view";
import { partyIds } from "../shared/place-view";
import { action, orProblem, ScreenWindow, type Problem, type WindowOptions } from "../shared/screen-window";
import { legFrom, travelView, type TravelView } from "./travel-view";

export async function showTravel(character: Character, group?: Group): Promise<void> {
  requireOwner(character);
  // Refuses now, not in an empty window, if the record or the rules cannot be read.
  legFrom(character, {});
  await new TravelWindow(character, group).show();
}

class TravelWindow extends ScreenWindow<TravelView | Problem> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { icon: "fa-solid fa-person-hiking" },
    position: { width: 380 },
    actions: { setOut: action<TravelWindow>((window) => window.#setOut()) },
  };

  static override PARTS = { travel: { template: templatePath("travel") } };

  readonly #character: Character;

  constructor(character: Character, group: Group | undefined) {
    super({ id: `make-camp-travel-${character.id}` });
    this.#character = character;
    this.values.party = group?.id;
  }

  override get title(): string {
    return t("Travel.Title", { name: this.#character.name });
  }

  protected override actors(): string[] {
    return partyIds(this.#character);
  }

  protected view(): TravelView | Problem {
    return orProblem(() => travelView(this.#character, this.values));
  }

  protected override onTyping(): void {
    this.redraw();
  }

  #setOut(): Promise<void> {
    return once(this.#character.id, async () => {
      const turn = await requestTravel(this.#character, legFrom(this.#character, this.values));
      await this.close({ animate: false });
      if (turn) await keepInView(refOf(turn), () => begin(turn));
    });
  }
}
