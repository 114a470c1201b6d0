// The parts of dnd5e's sheets that the module uses.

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
