import { key } from "../../platform/i18n";
import { templatePath } from "../../platform/module";
import { report } from "../../platform/notices";
import { controlOf, valueOf } from "../shared/inputs";
import { showDrawnValue } from "../shared/patch";
import { action, ScreenWindow, type FormConfiguration, type WindowOptions } from "../shared/screen-window";
import * as work from "./ledger-actions";
import { ledgerView, type LedgerView } from "./ledger-view";

export function showLedger(): Promise<void> {
  return new LedgerWindow().show();
}

function rowOf(element: HTMLElement): string | undefined {
  return element.closest<HTMLElement>("[data-row]")?.dataset.row;
}

class LedgerWindow extends ScreenWindow<LedgerView> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "make-camp-ledger",
    window: { title: key("Ledger.Title"), icon: "fa-solid fa-book" },
    position: { width: 760 },
    actions: {
      expand: action<LedgerWindow>((window, button) => {
        window.#expanded = window.#expanded === rowOf(button) ? undefined : rowOf(button);
        window.redraw();
      }),
      reset: action((_window, button) => work.reset(rowOf(button))),
      reviewAll: action(work.reviewAll),
      startQuest: action<LedgerWindow>(({ values }) => work.startQuests(values)),
      endQuest: action<LedgerWindow>(({ values }) => work.endQuests(values)),
      grant: action<LedgerWindow>(({ values }) => work.grantSettlements(values)),
      export: action(work.exportHistory),
    },
  };

  static override PARTS = { ledger: { template: templatePath("ledger") } };

  #expanded: string | undefined;

  protected view(): LedgerView {
    return ledgerView(this.values, this.#expanded);
  }

  protected override _onChangeForm(form: FormConfiguration, event: Event): void {
    const control = controlOf(event);
    if (control.name === "all") work.tickAll(this.values, valueOf(control));
    work.correctField(control.name, valueOf(control)).catch((error: unknown) => {
      showDrawnValue(control);
      report(error);
    });
    super._onChangeForm(form, event);
  }
}
