import { between, FIELDS, only, partOf, plus, sumOf, type Difference, type Part, type Sheet } from "./sheet.ts";

// A player's own reckoning of one sheet. Writes that cross can fairly be counted in more than one order, so this keeps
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

export class Accounts {
  #possible: Account[];

  constructor(sheet: Sheet) {
    this.#possible = [{ sheet, gave: {}, due: [] }];
  }

  get sheets(): Sheet[] {
    return this.#possible.map(({ sheet }) => sheet);
  }

  play(difference: Difference): void {
    this.#next((account) => [{ ...account, sheet: plus(account.sheet, difference) }]);
  }

  /** A hit die heals and is spent, or neither, and there must be one left. */
  hitDie(episode: string, heals: number): void {
    const spent = (account: Account) => changed(account, episode, { hitPoints: heals, hitDice: -1 });
    this.#next((account) => (account.sheet.hitDice > 0 ? [account, spent(account)] : [account]));
  }

  /** One of these reaches the sheet, at any time from now until it is settled. */
  owe(...given: Due[]): void {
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

  /** Keeps the accounts that agree with the sheet, and says whether there are any. */
  agreeWith(actual: Sheet): boolean {
    this.#next((account) => [account]);
    const agreeing = this.#possible.filter(({ sheet }) => Object.keys(between(sheet, actual)).length === 0);
    if (agreeing.length > 0) this.#possible = agreeing;
    return agreeing.length > 0;
  }

  /** Takes these fields as they are from here. */
  restart(values: Partial<Sheet>): void {
    this.#possible = this.#possible.map((account) => ({ ...account, sheet: { ...account.sheet, ...values } }));
  }

  #next(outcomes: (account: Account) => Account[]): void {
    this.#branch(this.#possible.flatMap(withAnyPaid), outcomes);
  }

  #branch(accounts: Account[], outcomes: (account: Account) => Account[]): void {
    const all = accounts.flatMap(outcomes);
    this.#possible = all.length > 1 ? [...new Map(all.map((each) => [JSON.stringify(each), each])).values()] : all;
  }
}

function isNothing(gain: Difference): boolean {
  return Object.values(gain).every((amount) => amount === 0);
}

function withAnyPaid(account: Account): Account[] {
  return account.due.reduce((all, due) => all.flatMap((each) => [each, paid(each, due)]), [account]);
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
