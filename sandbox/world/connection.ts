import type { Notice, Request, Socket, SocketEvent } from "../common/protocol.ts";
import type { Write } from "./world.ts";

/** What a connection needs of its server. */
interface Server {
  handle(connection: Connection, request: Request): void;
  onQueued(): void;
  setPresent(connection: Connection, present: boolean): void;
}

export interface DropOptions {
  /** False if the server has yet to notice, as until a ping times out: other users still see this one online. */
  noticed?: boolean;
}

/** One browser tab's line to the server: a queue in each direction, which moves only when it is stepped. */
export class Connection implements Socket {
  closed = false;
  connected = true;
  /** Requests that have not reached the server yet. During a drop they are held. */
  readonly up: string[] = [];
  /** Notices that have not reached the client yet. */
  readonly down: string[] = [];
  /** The writes that the server made and this tab never heard of. */
  readonly missed: Write[] = [];
  readonly #server: Server;
  #watcher: ((event: SocketEvent) => void) | undefined;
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

  watch(listener: (event: SocketEvent) => void): void {
    this.#watcher = listener;
  }

  /**
   * Cuts the socket and leaves the page running. What was on its way is lost in both directions, and the server
   * replays nothing. [Foundry's issue 10562; socket.io's delivery guarantees] That other users see this one leave and
   * join again is [unverified].
   */
  drop({ noticed = true }: DropOptions = {}): void {
    if (this.closed || !this.connected) return;
    this.connected = false;
    this.up.length = 0;
    for (const notice of this.down.splice(0)) this.#lose(JSON.parse(notice) as Notice);
    if (noticed) this.#server.setPresent(this, false);
    this.#watcher?.("disconnect");
  }

  /** Ends a drop. Requests made during it go out first. [socket.io-client: Manager#onreconnect, Socket#onconnect] */
  reconnect(): void {
    if (this.closed || this.connected) return;
    this.#watcher?.("reconnect");
    this.connected = true;
    this.#server.setPresent(this, true);
    this.#server.onQueued();
    this.#watcher?.("connect");
  }

  notify(notice: Notice): void {
    if (!this.connected) {
      this.#lose(notice);
      return;
    }
    this.down.push(JSON.stringify(notice));
    this.#server.onQueued();
  }

  /** Hands the oldest request to the server. @returns Whether there was one. */
  stepUp(): boolean {
    const request = this.connected ? this.up.shift() : undefined;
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

  #lose(notice: Notice): void {
    if (notice.kind === "write") this.missed.push({ userId: notice.userId, operations: notice.operations });
  }
}
