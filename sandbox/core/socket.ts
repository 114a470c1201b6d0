import { strict, unmodelled } from "../common/strict.ts";
import type { Host } from "./client.ts";

type Listener = (...args: unknown[]) => unknown;

/** The listening half of a socket.io emitter, for a fixed set of events. */
class Emitter {
  #listeners: { event: string; listener: Listener; once: boolean }[] = [];

  constructor(
    private readonly name: string,
    private readonly events: readonly string[],
    private readonly report: Host["report"],
  ) {}

  /** Adds `on`, `once` and `off` to the object that a module sees. */
  expose<T extends object>(fields: T) {
    const methods = {
      on: (event: string, listener: Listener): unknown => (this.#add(event, listener, false), exposed),
      once: (event: string, listener: Listener): unknown => (this.#add(event, listener, true), exposed),
      off: (event: string, listener?: Listener): unknown => (this.#remove(event, listener), exposed),
    };
    const exposed: T & typeof methods = strict(this.name, Object.assign(fields, methods));
    return exposed;
  }

  emit(event: string, ...args: unknown[]): void {
    const due = this.#listeners.filter((each) => each.event === event);
    this.#listeners = this.#listeners.filter((each) => !(each.once && each.event === event));
    try {
      for (const { listener } of due) listener(...args);
    } catch (error) {
      this.report(error);
    }
  }

  #add(event: string, listener: Listener, once: boolean): void {
    if (!this.events.includes(event)) unmodelled(`the "${event}" event of ${this.name}`);
    this.#listeners.push({ event, listener, once });
  }

  #remove(event: string, listener?: Listener): void {
    const matches = this.#listeners.filter((each) => each.event === event && (!listener || each.listener === listener));
    const removed = listener ? matches.slice(0, 1) : matches;
    this.#listeners = this.#listeners.filter((each) => !removed.includes(each));
  }
}

/** `game.socket`, a socket.io client, as far as it reports the state of the connection. [types: client/game] */
export function createSocket(host: Host) {
  const report = host.report.bind(host);
  const socket = new Emitter("game.socket", ["connect", "disconnect"], report);
  const manager = new Emitter("game.socket.io", ["reconnect"], report);
  host.socket.watch((event) => {
    if (event === "disconnect") socket.emit(event, "transport close");
    else if (event === "reconnect") manager.emit(event, 1);
    else socket.emit(event);
  });
  return socket.expose({
    get connected(): boolean {
      return host.socket.connected;
    },
    get disconnected(): boolean {
      return !host.socket.connected;
    },
    io: manager.expose({}),
  });
}
