import type { Offer } from "../../engine/episode/view";
import type { Panel, Party } from "../../engine/seams";
import { featuresOn } from "../../engine/switches";
import { tokenOffers } from "../../features/journey/next";
import { t } from "../../platform/foundry/i18n";
import { templatePath } from "../../platform/foundry/module";
import { attempt } from "../../platform/foundry/notices";
import { CardWindow } from "../card/card-window";
import { controlOf, valueOf } from "../shared/inputs";
import { showDrawnValue } from "../shared/patch";
import { whileBusy } from "../shared/presses";
import { orProblem, type FormConfiguration, type Problem, type WindowOptions } from "../shared/screen-window";
import { actInCamp, campSubject, restoreCards } from "./camp-actions";
import { campActors, campHead, campView, type CampHead, type CampView } from "./camp-view";
import { partyIn, type CampSubject } from "./company-view";

/** Opens Camp for a character or a group. A night in progress shows in it, and gets its card back if that was deleted. */
export async function showCamp(actor: Actor): Promise<void> {
  const subject = campSubject(actor);
  await new CampWindow(subject).show();
  await restoreCards(subject);
}

/** For a click or a hook, which cannot wait. A refusal reaches the user as a notice. */
export function openCamp(actor: Actor): void {
  attempt(() => showCamp(actor));
}

class CampWindow extends CardWindow<CampHead & (CampView | Problem)> {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { icon: "fa-solid fa-fire" }, position: { width: 420 } };
  static override PARTS = { camp: { template: templatePath("camp") } };

  readonly #subject: CampSubject;

  constructor(subject: CampSubject) {
    const { token, group, character } = subject;
    super({ id: `make-camp-${(token ?? (group ?? character).id).replaceAll(".", "-")}` });
    this.#subject = subject;
  }

  override get title(): string {
    return t("CampTitle", { name: (this.#subject.group ?? this.#subject.character).name });
  }

  protected override actors(): string[] {
    return campActors(this.#subject);
  }

  protected view(): CampHead & (CampView | Problem) {
    const view = (): CampView =>
      withTokenMove(campView(this.#subject, this.values), partyIn(this.#subject, this.values));
    return { ...campHead(this.#subject, this.values), ...orProblem(view) };
  }

  /** Every button is an offer of the view's, so none is named here. */
  protected override _onClickAction(_event: PointerEvent, button: HTMLElement): void {
    const close = (): Promise<unknown> => this.close({ animate: false });
    const { action = "" } = button.dataset;
    const { panel, row } = panelAround(button);
    void whileBusy(button, () =>
      panel
        ? panel.act?.(partyIn(this.#subject, this.values), { action, row }, this.values)
        : actInCamp(button.dataset, this.#subject, this.values, close),
    );
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    const control = controlOf(event);
    const { panel, row } = panelAround(control);
    if (!panel?.change) {
      super._onChangeForm(form, event);
      return;
    }
    attempt(async () => {
      try {
        await panel.change?.(partyIn(this.#subject, this.values), { name: control.name, value: valueOf(control), row });
      } finally {
        await this.render();
        showDrawnValue(control);
      }
    });
  }
}

/** After a token's move on an overland map, Camp leads with that leg. */
function withTokenMove(view: CampView, party: Party): CampView {
  const offers = view.cards.length === 0 ? tokenOffers(party) : [];
  const leg = offers.find(({ weight }) => weight === "primary");
  const listed = [...offers.filter((offer) => offer !== leg), ...view.listed];
  if (!leg) return { ...view, listed };
  const plain = (offer: Offer): Offer => ({ ...offer, weight: "plain" });
  return {
    ...view,
    first: [],
    featured: [leg, ...view.featured.map(plain)],
    listed: [...view.first.map(plain), ...listed],
  };
}

function panelAround(control: HTMLElement): { panel: Panel | undefined; row: string | undefined } {
  const named = control.closest<HTMLElement>("[data-panel]")?.dataset.panel;
  const panel = featuresOn().panels.find(({ id }) => id === named);
  return { panel, row: control.closest<HTMLElement>("[data-row]")?.dataset.row };
}
