import { t } from "../../platform/i18n";
import { templatePath } from "../../platform/module";
import { whileBusy } from "../shared/presses";
import { orProblem, ScreenWindow, type Problem, type WindowOptions } from "../shared/screen-window";
import { actInCamp, campSubject, restoreCards } from "./camp-actions";
import { campActors, campHead, campView, type CampHead, type CampSubject, type CampView } from "./camp-view";

/** Opens Camp for a character or a group. A night in progress shows in it, and gets its card back if that was deleted. */
export async function showCamp(actor: Actor): Promise<void> {
  const subject = campSubject(actor);
  await new CampWindow(subject).show();
  await restoreCards(subject);
}

class CampWindow extends ScreenWindow<CampHead & (CampView | Problem)> {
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
    return { ...campHead(this.#subject, this.values), ...orProblem(() => campView(this.#subject, this.values)) };
  }

  /** Every button is an offer of the view's, so none is named here. */
  protected override _onClickAction(_event: PointerEvent, button: HTMLElement): void {
    const close = (): Promise<unknown> => this.close({ animate: false });
    void whileBusy(button, () => actInCamp(button.dataset.action ?? "", this.#subject, this.values, close));
  }
}
