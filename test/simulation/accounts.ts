import { Column, type Due } from "./column.ts";
import type { Difference, Part, Sheet } from "./sheet.ts";

// A player's own reckoning of one sheet.

/** Only a hit die ties two parts together. The rest are reckoned apart, or their possibilities would multiply. */
const TIED: Part[][] = [["actor", "items"], ["pack"], ["skins"], ["effect"]];

export class Accounts {
  readonly #columns: Column[];

  constructor(sheet: Sheet) {
    this.#columns = TIED.map((parts) => new Column(parts, sheet));
  }

  /** The values that a field may have by now. */
  possible(field: keyof Sheet): number[] {
    return [...new Set(this.#columnOf(field).sheets.map((sheet) => sheet[field]))];
  }

  play(difference: Difference): void {
    for (const column of this.#columns) column.play(difference);
  }

  hitDie(episode: string, heals: number): void {
    this.#columnOf("hitDice").hitDie(episode, heals);
  }

  /** One of these, which are all for one part, reaches the sheet at any time from now until it is settled. */
  owe(...either: Due[]): void {
    this.#columns.find(({ parts }) => parts.includes(either[0].part))?.owe(either);
  }

  supersede(refill: Difference): void {
    this.#columnOf("sr").supersede(refill);
  }

  settle(isSettled: (due: Due) => boolean): void {
    for (const column of this.#columns) column.settle(isSettled);
  }

  /** Keeps the accounts that agree with the sheet, and says whether there are any. */
  agreeWith(actual: Sheet): boolean {
    const agree = this.offBy(actual).length === 0;
    if (agree) for (const column of this.#columns) column.keepAgreeing(actual);
    return agree;
  }

  /** How the sheet differs from each account, in the parts where it agrees with none. */
  offBy(actual: Sheet): Difference[] {
    return this.#columns.flatMap((column) => column.offBy(actual));
  }

  /** Takes these fields as they are from here. */
  restart(values: Partial<Sheet>): void {
    for (const column of this.#columns) column.restart(values);
  }

  #columnOf(field: keyof Sheet): Column {
    return this.#columns.find(({ fields }) => fields.includes(field)) as Column;
  }
}
