import { between, FIELDS, only, partOf, plus, sumOf, type Difference, type Part, type Sheet } from "./sheet.ts";

// The reckoning of some parts of a sheet. Writes that cross can fairly be counted in more than one order, so this keeps
// every account that is still possible, and the sheet has to match one of them.

interface Account {
  sheet: Sheet;
  /** What each episode's rest has changed, for its undo. */
  gave: Record<string, Difference>;
  /** Parts of a rest or an undo that are on record, and have yet to reach the sheet. */
  due: Due[];
}

export interface Due {
  episode: string;
  part: Part;
  /** Without it, this takes back what the episode gave. */
  gain?: Difference | undefined;
}

export class Column {
  readonly fields: string[];
  #possible: Account[];

  constructor(
    readonly parts: Part[],
    sheet: Sheet,
  ) {
    this.fields = parts.flatMap((part) => Object.keys(partOf({}, part)));
    this.#possible = [{ sheet, gave: {}, due: [] }];
  }

  get sheets(): Sheet[] {
    return this.#possible.map(({ sheet }) => sheet);
  }

  play(difference: Difference): void {
    this.#next((account) => [{ ...account, sheet: plus(account.sheet, only(difference, this.fields)) }]);
  }

  /** A hit die heals and is spent, or neither, and there must be one left. */
  hitDie(episode: string, heals: number): void {
    const spent = (account: Account) => changed(account, episode, { hitPoints: heals, hitDice: -1 });
    this.#next((account) => (account.sheet.hitDice > 0 ? [account, spent(account)] : [account]));
  }

  owe(given: Due[]): void {
    const either = given.map((due) => ({ ...due, gain: due.gain && partOf(due.gain, due.part) }));
    if (either.every(({ gain }) => gain && isNothing(gain))) return;
    this.#branch(this.#possible, (account) => {
      // What is used before it arrives is used after the rest, or else is given back with it.
      const { sheet } = account;
      const exact = either.flatMap((due) =>
        due.gain && ["items", "actor"].includes(due.part)
          ? { ...due, gain: between(sheet, plus(sheet, due.gain)) }
          : [],
      );
      return [...either, ...exact].map((due) => ({ ...account, due: [...account.due, due] }));
    });
  }

  /** A later rest refills these items in full, so what an earlier one still owes them may never arrive. */
  supersede(refill: Difference): void {
    const others = FIELDS.filter((field) => !refill[field]);
    const less = (due: Due): Due[] => {
      if (due.part !== "items" || !due.gain) return [due];
      const gain = partOf(only(due.gain, others), "items");
      return isNothing(gain) ? [] : [{ ...due, gain }];
    };
    this.#branch(this.#possible, (account) => [account, { ...account, due: account.due.flatMap(less) }]);
  }

  settle(isSettled: (due: Due) => boolean): void {
    this.#next((account) => [account.due.filter(isSettled).reduce(paid, account)]);
  }

  offBy(actual: Sheet): Difference[] {
    this.#next((account) => [account]);
    const all = this.#possible.map((account) => this.#difference(account, actual));
    return all.some(isNothing) ? [] : all;
  }

  keepAgreeing(actual: Sheet): void {
    this.#possible = this.#possible.filter((account) => isNothing(this.#difference(account, actual)));
  }

  restart(values: Partial<Sheet>): void {
    const own = only(values, this.fields);
    this.#branch(this.#possible, (account) => [{ ...account, sheet: { ...account.sheet, ...own } }]);
  }

  #difference({ sheet }: Account, actual: Sheet): Difference {
    return only(between(sheet, actual), this.fields);
  }

  #next(outcomes: (account: Account) => Account[]): void {
    this.#branch(withAnyPaid(this.#possible), outcomes);
  }

  #branch(accounts: Account[], outcomes: (account: Account) => Account[]): void {
    const all = accounts.flatMap(outcomes);
    this.#possible = all.length > 1 ? [...new Map(all.map((each) => [JSON.stringify(each), each])).values()] : all;
  }
}

function isNothing(gain: Difference): boolean {
  return Object.values(gain).every((amount) => amount === 0);
}

function withAnyPaid(accounts: Account[]): Account[] {
  if (accounts.every(({ due }) => due.length === 0)) return accounts;
  const all = new Map<string, Account>();
  const add = (account: Account, from: number): void => {
    const key = `${from}${JSON.stringify(account)}`;
    if (all.has(key)) return;
    all.set(key, account);
    // They are paid in the order in which they fell due.
    for (let index = from; index < account.due.length; index++) add(paid(account, account.due[index]), index);
  };
  for (const account of accounts) add(account, 0);
  return [...all.values()];
}

function paid(account: Account, due: Due): Account {
  const { episode, part, gain } = due;
  const rest = { ...account, due: account.due.filter((other) => other !== due) };
  if (gain) return changed(rest, episode, gain);
  return { ...rest, sheet: plus(rest.sheet, partOf(rest.gave[episode] ?? {}, part), -1) };
}

function changed(account: Account, episode: string, difference: Difference): Account {
  const sheet = plus(account.sheet, difference);
  const gave = { ...account.gave, [episode]: sumOf(account.gave[episode] ?? {}, between(account.sheet, sheet)) };
  return { ...account, sheet, gave };
}
