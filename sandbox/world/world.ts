import { applyToList, listIn } from "../common/apply.ts";
import { type Data, deepFreeze, type Source } from "../common/data.ts";
import { isGM, mayWrite, type UserSource } from "../common/permissions.ts";
import {
  type DocumentType,
  EMBEDDED_FIELDS,
  type EmbeddedType,
  type Operation,
  type Reference,
  type Request,
  WORLD_TYPES,
  type WorldData,
  type WorldType,
} from "../common/protocol.ts";
import { Connection } from "./connection.ts";
import { validate } from "./validate.ts";

/** One request, as the server saw it. */
export interface Write {
  userId: string;
  operations: Operation[];
}

export interface WorldOptions {
  now: () => number;
  /** Called when a message starts to wait in a queue. */
  onQueued?: () => void;
  /** Whether clients clean actors with a system's schemas, which allow fields that a stored actor lacks. */
  hasSchemas?: boolean;
}

/**
 * The server. It applies requests one at a time and queues each result for every client, the writer included,
 * so all clients see all writes in one order. It has no compare-and-set, as Foundry has none.
 */
export class World {
  data: WorldData;
  /** When the server launched the world, by its own clock. */
  launchedAt: number;
  readonly connections = new Set<Connection>();
  /** The writes that were applied, in order. */
  readonly writes: Write[] = [];
  /** The writes that their user had no right to make. */
  readonly refused: Write[] = [];
  /** The connections that the server takes for live. */
  readonly #present = new Set<Connection>();
  readonly #faults: ((write: Write) => boolean)[] = [];
  readonly #options: WorldOptions;

  constructor(data: WorldData, options: WorldOptions) {
    const empty = Object.fromEntries(WORLD_TYPES.map((type) => [type, []]));
    this.data = deepFreeze({ ...empty, ...data });
    this.#options = options;
    this.launchedAt = options.now();
  }

  get online(): string[] {
    return [...new Set([...this.#present].map(({ userId }) => userId))];
  }

  connect(userId: string): Connection {
    this.#user(userId);
    const { data, launchedAt } = this;
    const connection = new Connection(this, { userId, online: [...this.online, userId], data, launchedAt });
    this.connections.add(connection);
    this.setPresent(connection, true);
    return connection;
  }

  disconnect(connection: Connection): void {
    if (!this.connections.delete(connection)) return;
    connection.close();
    this.setPresent(connection, false);
  }

  /** A user is online while any of their tabs is present. Only other users are told. [types: client/hooks] */
  setPresent(connection: Connection, present: boolean): void {
    const { userId } = connection;
    const wasOnline = this.online.includes(userId);
    if (present) this.#present.add(connection);
    else this.#present.delete(connection);
    const active = this.online.includes(userId);
    if (active === wasOnline) return;
    for (const other of this.connections)
      if (other.userId !== userId) other.notify({ kind: "presence", userId, active });
  }

  /** Makes the next write that matches fail, as when the database does. */
  rejectNextWrite(matches: (write: Write) => boolean = () => true): void {
    this.#faults.push(matches);
  }

  /** Moves one message in each queue. @returns Whether there was any. */
  step(): boolean {
    let moved = false;
    for (const connection of this.connections) moved = connection.stepDown() || moved;
    for (const connection of this.connections) moved = connection.stepUp() || moved;
    return moved;
  }

  /** The stored form of a document, given the way to it from the outermost. */
  find(...path: Reference[]): Source | undefined {
    let found: Source | undefined;
    for (const { type, id } of path) {
      const list = found ? listIn(found, EMBEDDED_FIELDS[type as EmbeddedType]) : this.data[type as WorldType];
      found = list.find(({ _id }) => _id === id);
      if (!found) return undefined;
    }
    return found;
  }

  onQueued(): void {
    this.#options.onQueued?.();
  }

  handle(sender: Connection, request: Request): void {
    if (request.read) {
      const { type, id } = request.read;
      const found = this.data[type as WorldType].filter(({ _id }) => _id === id);
      sender.notify({ kind: "read", type, found, requestId: request.id });
      return;
    }
    const write = { userId: sender.userId, operations: request.operations };
    try {
      this.#apply(write);
    } catch (error) {
      sender.notify({ kind: "failure", requestId: request.id, message: (error as Error).message });
      return;
    }
    for (const connection of this.connections) {
      connection.notify({ kind: "write", ...write, ...(connection === sender && { requestId: request.id }) });
    }
  }

  #apply(write: Write): void {
    for (const operation of write.operations) {
      for (const entry of operation.data) this.#check(write, operation, entry);
    }
    const fault = this.#faults.findIndex((matches) => matches(write));
    if (fault >= 0) {
      this.#faults.splice(fault, 1);
      throw new Error("The server could not save the change.");
    }

    const data = { ...this.data };
    for (const operation of write.operations) {
      const type = (operation.parents[0]?.type ?? operation.type) as WorldType;
      this.#stamp(operation, write.userId);
      // A setting has one document, whichever client writes it first.
      if (type === "Setting") data.Setting = data.Setting.filter(({ _id }) => _id !== operation.data[0]?._id);
      data[type] = applyToList(data[type], operation);
    }
    this.data = deepFreeze(data);
    this.writes.push(write);
  }

  #check(write: Write, operation: Operation, entry: Source): void {
    const { action, type, parents } = operation;
    const stored = action === "create" ? entry : this.find(...parents, { type, id: entry._id });
    const subject = this.#subject(type, parents, stored);
    // A write that lost a race with a deletion is not its user's fault.
    if (!stored || (parents[0] && !this.find(...parents))) throw new Error(`${type} "${entry._id}" does not exist.`);

    const user = this.#user(write.userId);
    const changesAuthor = type === "ChatMessage" && action === "update" && "author" in entry;
    if (!mayWrite(user, action, type, subject) || (changesAuthor && !isGM(user))) {
      this.refused.push(write);
      throw new Error(`${user.name} may not ${action} ${type} "${entry._id}".`);
    }
    const isCleaned = this.#options.hasSchemas && ["Actor", "Item", "ActiveEffect"].includes(type);
    validate(operation, entry, isCleaned ? undefined : stored);
  }

  #subject(type: DocumentType, parents: Reference[], stored: Source | undefined): Source | undefined {
    if (type === "Token" || type === "Combatant") return this.find({ type: "Actor", id: String(stored?.actorId) });
    if (type === "Actor" || !parents[0]) return stored;
    return this.find(parents.find((parent) => parent.type === "Actor") ?? parents[0]);
  }

  /**
   * The server, not the client, says when and by whom. [types: common/data/fields, DocumentStatsField]
   * An item has a stamp of its own, which does not reach its actor. [foundryvtt/foundryvtt issues 10351 and 10360]
   */
  #stamp({ action, type, parents, data }: Operation, userId: string): void {
    if (action === "delete" || (parents.length > 0 && type !== "Item")) return;
    const now = this.#options.now();
    for (const entry of data) {
      const created = action === "create" && { ...(entry._stats as Data | undefined), createdTime: now };
      entry._stats = { ...created, modifiedTime: now, lastModifiedBy: userId };
    }
  }

  #user(id: string): UserSource {
    const user = this.find({ type: "User", id });
    if (!user) throw new Error(`The world has no user "${id}".`);
    return user as UserSource;
  }
}
