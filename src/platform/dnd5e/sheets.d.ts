// The parts of dnd5e's sheets, and of the Tidy 5e Sheets API, that the Camp button uses.

export interface Sheet {
  readonly document: Actor;
}

export interface ItemSheet {
  readonly item: Item;
  readonly isEditable: boolean;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  onClick(): void;
}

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

export interface TidyApi {
  models: { HtmlContent: new (content: TidyContent) => object };
  registerCharacterContent(content: object): void;
  registerCharacterHeaderControls(params: { controls: TidyControl[] }): void;
  registerGroupHeaderControls(params: { controls: TidyControl[] }): void;
}
