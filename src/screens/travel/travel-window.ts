import type { Character, Group } from "../../platform/dnd5e";
import { t } from "../../platform/i18n";
import { templatePath } from "../../platform/module";
import { begin } from "../../engine/episode/advance";
import { unlessInHand } from "../../engine/episode/in-hand";
import { requestTravel } from "../../features/travel/leg";
import { requireOwner } from "../../engine/record/store";
import { keepInView } from "../card/cue";
import { refOf } from "../shared/history-view";
import { partyIds } from "../shared/party-view";
import { action, orProblem, ScreenWindow, type Problem, type WindowOptions } from "../shared/screen-window";
import { legFrom, travellersOf, travelView, type TravelView } from "./travel-view";

export async function showTravel(character: Character, group?: Group): Promise<void> {
  requireOwner(character);
  // Refuses now, not in an empty window, if the record or the rules cannot be read.
  travelView(character, {});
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
    return unlessInHand(this.#character.id, "travel", async () => {
      const party = travellersOf(this.#character, this.values);
      const seen = await requestTravel(party, legFrom(party, this.values));
      await this.close({ animate: false });
      if (seen) await keepInView(refOf(seen), () => begin(seen));
    });
  }
}
