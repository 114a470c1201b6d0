interface Timer {
  due: number;
  run: () => void;
  isLive: () => boolean;
}

/** The real-world time of a table. It stands still unless a test moves it. */
export class Clock {
  now = Date.UTC(2026, 0, 1, 19);
  readonly #timers = new Map<number, Timer>();
  #lastId = 0;

  /**
   * The timing globals of one tab, whose timers die with it.
   * @param now What the tab's own computer takes for the time.
   */
  globals(isLive: () => boolean, now: () => number) {
    const setTimeout = (run: () => void, delay = 0) => {
      this.#timers.set(++this.#lastId, { due: this.now + Math.max(0, delay), run, isLive });
      return this.#lastId;
    };
    return {
      Date: new Proxy(Date, {
        construct: (RealDate, args) => Reflect.construct(RealDate, args.length > 0 ? args : [now()]),
        get: (RealDate, key) => (key === "now" ? now : Reflect.get(RealDate, key)),
      }),
      setTimeout,
      clearTimeout: (id: number) => void this.#timers.delete(id),
      requestAnimationFrame: (run: () => void) => setTimeout(run),
    };
  }

  /** Moves to the first timer that is due by `limit`, and runs it. @returns Whether there was one. */
  runNext(limit = this.now): boolean {
    const [next] = [...this.#timers].filter(([, { due }]) => due <= limit).sort(([, a], [, b]) => a.due - b.due);
    if (!next) return false;
    const [id, { due, run, isLive }] = next;
    this.#timers.delete(id);
    this.now = Math.max(this.now, due);
    if (isLive()) run();
    return true;
  }
}
