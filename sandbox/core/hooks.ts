type Listener = (...args: never[]) => unknown;

interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

/** One client's hooks. Listeners run in the order they were added and are never awaited. [types: client/helpers/hooks] */
export class Hooks {
  readonly #entries = new Map<string, Entry[]>();
  readonly #report: (error: unknown) => void;
  #lastId = 0;

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  on(hook: string, listener: Listener, { once = false } = {}): number {
    const id = ++this.#lastId;
    this.#entries.set(hook, [...this.#listening(hook), { id, listener, once }]);
    return id;
  }

  once(hook: string, listener: Listener): number {
    return this.on(hook, listener, { once: true });
  }

  off(hook: string, which: number | Listener): void {
    const remaining = this.#listening(hook).filter(({ id, listener }) => id !== which && listener !== which);
    this.#entries.set(hook, remaining);
  }

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return this.#listening(hook).every((entry) => this.#run(hook, entry, args) !== false);
  }

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of this.#listening(hook)) this.#run(hook, entry, args);
    return true;
  }

  #listening(hook: string): readonly Entry[] {
    return this.#entries.get(hook) ?? [];
  }

  /** A listener that throws is logged and cancels nothing. */
  #run(hook: string, { id, listener, once }: Entry, args: unknown[]): unknown {
    if (once) this.off(hook, id);
    try {
      return listener(...(args as never[]));
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }
}
