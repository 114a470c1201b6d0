/** How much there is of an item. */
export interface Amounts {
  quantity: number;
  /** The uses spent, of the piece that has been started. */
  spent: number;
  /** What is gone and that the item's own fields cannot show, such as the second of two waterskins. */
  used: number;
}

/** An item that can be carried, as plain data. */
export interface Belonging extends Amounts {
  id: string;
  name: string;
  identifier: string;
  type: string;
  /** dnd5e's kind of consumable, such as "food" or "potion". */
  kind: string;
  /** The most uses, or 0. */
  uses: number;
  autoDestroy: boolean;
  identified: boolean;
  container: string | undefined;
  /** What Rest Recovery takes it for. */
  restRecovery: string | undefined;
  /** The module's flags on it, unchecked. */
  notes: Record<string, unknown>;
}
