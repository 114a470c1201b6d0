import type { Notice, Request, Socket } from "../common/protocol.ts";
import type { Write } from "./world.ts";

/** What a connection needs of its server. */
interface Server {
  handle(connection: Connection, request: Request): void;
  onQueued(): void;
}

/** One browser tab's line to the server: a queue in each direction, which moves only when it is stepped. */
export class Connection implements Socket {
  closed = false;
  /** Requests that have not reached the server yet. */
  readonly up: string[] = [];
  /** Notices that have not reached the client yet. */
  readonly down: string[] = [];
  /** The writes of others that this tab never heard of. */
  readonly missed: Write[] = [];
  readonly #gaps: ((write: Write) => boolean)[] = [];
  readonly #server: Server;
  #receive: ((notice: string) => void) | undefined;

  constructor(
    server: Server,
    readonly welcome: Socket["welcome"],
  ) {
    this.#server = server;
  }

  get userId(): string {
    return this.welcome.userId;
  }

  send(request: string): void {
    if (this.closed) return;
    this.up.push(request);
    this.#server.onQueued();
  }

  listen(receive: (notice: string) => void): void {
    this.#receive = receive;
    this.#server.onQueued();
  }

  notify(notice: Notice): void {
    this.down.push(JSON.stringify(notice));
    this.#server.onQueued();
  }

  /** Keeps from this tab the next write by another that matches, until it reloads. [Foundry's issue 10562] */
  missNextWrite(matches: (write: Write) => boolean = () => true): void {
    this.#gaps.push(matches);
  }

  /** Tells the tab of a write that another has made, unless it is to miss it. */
  broadcast(write: Write): void {
    const gap = this.#gaps.findIndex((matches) => matches(write));
    if (gap < 0) {
      this.notify({ kind: "write", ...write });
      return;
    }
    this.#gaps.splice(gap, 1);
    this.missed.push(write);
  }

  /** Hands the oldest request to the server. @returns Whether there was one. */
  stepUp(): boolean {
    const request = this.up.shift();
    if (request !== undefined) this.#server.handle(this, JSON.parse(request) as Request);
    return request !== undefined;
  }

  /** Hands the oldest notice to the client, if it is listening. @returns Whether there was one. */
  stepDown(): boolean {
    const notice = this.#receive && this.down.shift();
    if (notice !== undefined) this.#receive?.(notice);
    return notice !== undefined;
  }

  /** Whatever is still queued is lost. */
  close(): void {
    this.closed = true;
    this.up.length = 0;
    this.down.length = 0;
  }
}
