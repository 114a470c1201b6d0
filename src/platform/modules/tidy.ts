import type { Sheet } from "../dnd5e/sheets";

// Tidy 5e Sheets replaces dnd5e's sheets, and takes additions only through its own API.

interface TidyControl {
  icon: string;
  label: string;
  action: string;
  position: "menu" | "header";
  ownership: number;
  onClickAction(this: Sheet): void;
}

interface TidyContent {
  html: string;
  injectParams: { selector: string; position: InsertPosition };
  onRender(params: { app: Sheet; element: HTMLElement }): void;
}

interface TidyApi {
  models: { HtmlContent: new (content: TidyContent) => object };
  registerCharacterContent(content: object): void;
  registerCharacterHeaderControls(params: { controls: TidyControl[] }): void;
  registerGroupHeaderControls(params: { controls: TidyControl[] }): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "tidy5e-sheet.ready": (api: TidyApi) => void;
    }
  }
}

export interface TidyAdditions {
  /** Goes in the window header of character and group sheets. */
  control: Pick<TidyControl, "icon" | "label" | "action">;
  onClick(actor: Actor): void;
  /** Fills an element beside a character sheet's rest buttons, at each render. `buttonClass` gives Tidy's look. */
  fillHeader(slot: Element, actor: Actor, buttonClass: string): void;
}

export function addToTidySheets(additions: TidyAdditions): void {
  Hooks.once("tidy5e-sheet.ready", (api) => {
    const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const control = {
      ...additions.control,
      position: "header" as const,
      onClickAction(this: Sheet): void {
        additions.onClick(this.document);
      },
    };
    api.registerCharacterHeaderControls({ controls: [{ ...control, ownership: OWNER }] });
    api.registerGroupHeaderControls({ controls: [{ ...control, ownership: OBSERVER }] });
    api.registerCharacterContent(
      new api.models.HtmlContent({
        html: '<span class="make-camp-slot"></span>',
        injectParams: { selector: '[data-tidy-sheet-part="sheet-header-actions-container"]', position: "beforeend" },
        onRender({ app, element }): void {
          const slot = element.querySelector(".make-camp-slot");
          if (slot) additions.fillHeader(slot, app.document, "button button-icon-only button-gold");
        },
      }),
    );
  });
}
