import type { Notice, Request, Socket } from "../common/protocol.ts";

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
