/** How much there is of an item. */
export interface Amounts {
  quantity: number;
  /** The uses spent of the one unit that is in use. */
  spent: number;
  /** Further spent uses that dnd5e's fields cannot hold, such as those of a second unit. Stored in a flag. */
  used: number;
}

/** An item that can be carried, as plain data. */
export interface Belonging extends Amounts {
  id: string;
  name: string;
  identifier: string;
  type: string;
  /** dnd5e's kind of consumable, such as "potion". */
  kind: string;
  /** The weight of one. */
  pounds: number;
  /** The maximum uses, or 0. */
  uses: number;
  autoDestroy: boolean;
  identified: boolean;
  container: string | undefined;
  /** The type that the Rest Recovery module gives the item. */
  restRecovery: string | undefined;
  /** This module's flags on the item, not validated. */
  notes: Record<string, unknown>;
}
