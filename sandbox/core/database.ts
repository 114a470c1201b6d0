import { isWhole, listIn } from "../common/apply.ts";
import { type Data, type Generation, type Source, throughJson } from "../common/data.ts";
import { deepClone, expandObject, isEmpty } from "../common/objects.ts";
import { COLLECTION_FIELDS, type DocumentType, type Notice, type Operation, type Request } from "../common/protocol.ts";
import { unmodelled } from "../common/strict.ts";
import type { Client } from "./client.ts";
import { diff } from "./diff.ts";
import type { ClientDocument } from "./documents/document.ts";
import { initialSource } from "./documents/initial-source.ts";
import { receiveOperation } from "./receive.ts";

/** Keys of the caller's own travel with the write, and reach its hooks on every client. */
export interface WriteOptions extends Data {
  keepId?: boolean;
  diff?: boolean;
  render?: boolean;
}

/** Options that mean something to Foundry, but not to the sandbox. [types: common/abstract/_types] */
const UNMODELLED_OPTIONS = ["recursive", "noHook", "broadcast", "pack", "parent", "deleteAll", "dryRun"];

/** The documents that a write concerns: those of one type, in the world or inside a parent. */
export interface Target {
  type: DocumentType;
  parent: ClientDocument | null;
}

/** The server did not make a write. */
export class WriteFailure extends Error {}

/** For work of the system's that nobody waits for. If the server turns a write down, the user's notice is all that comes of it. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!(error instanceof WriteFailure)) throw error;
  });
}

interface Pending {
  resolve: (documents: ClientDocument[]) => void;
  reject: (error: Error) => void;
}

/**
 * A client's writes. Nothing changes locally until the server's answer arrives, in order with everyone else's.
 * The `pre` hooks run on this client alone. [types: client/data/client-backend]
 */
export class Database {
  readonly #client: Client;
  readonly #pending = new Map<number, Pending>();
  /** The operations from which a hook has struck a document. */
  readonly #vetoed = new WeakSet<Operation>();
  #lastId = 0;

  constructor(client: Client) {
    this.#client = client;
  }

  listen(): void {
    this.#client.host.socket.listen((notice) => {
      this.#receive(JSON.parse(notice) as Notice);
    });
  }

  creation(target: Target, entries: readonly Data[], given: WriteOptions = {}): Operation {
    const { game, hooks, host } = this.#client;
    const options = deepClone(given);
    const data = entries.map((unsaved) => {
      // A document stands for its data.
      const entry = (unsaved._source ?? unsaved) as Data;
      const _id = options.keepId && typeof entry._id === "string" ? entry._id : host.chance.id();
      const source = initialSource(this.#client, target.type, throughJson({ flags: {}, ...expandObject(entry), _id }));
      const draft = this.#client.instantiate(target.type, source, target.parent);
      return hooks.call(`preCreate${target.type}`, draft, entry, options, game.user.id) ? draft._source : null;
    });
    return this.#operation("create", target, data, options);
  }

  /** An update that changes nothing in the writer's copy is left out. */
  update(target: Target, entries: readonly Data[], given: WriteOptions = {}): Operation {
    const { game, hooks, generation } = this.#client;
    const options = deepClone(given);
    useUp(given, target, entries);
    const data = entries.flatMap((entry) => {
      const document = this.existing(target, entry._id);
      const changes = expandObject(entry);
      if (!hooks.call(`preUpdate${target.type}`, document, changes, options, game.user.id)) return [null];
      if (target.type === "Actor" && target.parent) expectWholeDocuments(changes);
      const difference = diffDocument(options.diff === false ? null : document._source, changes, generation);
      return isEmpty(difference) ? [] : [{ ...difference, _id: document.id }];
    });
    return this.#operation("update", target, data, options);
  }

  deletion(target: Target, ids: readonly string[], given: WriteOptions = {}): Operation {
    const { game, hooks } = this.#client;
    const options = deepClone(given);
    const data = ids.map((_id) =>
      hooks.call(`preDelete${target.type}`, this.existing(target, _id), options, game.user.id) ? { _id } : null,
    );
    return this.#operation("delete", target, data, options);
  }

  /** Sends operations as one write. If the page closes first, the promise never settles. */
  send(batch: readonly Operation[]): Promise<ClientDocument[]> {
    const operations = batch.filter(({ data }) => data.length > 0);
    return operations.length > 0 ? this.#request({ operations }) : Promise.resolve([]);
  }

  /** New instances from the server's data, outside any collection. [types: common/abstract/backend, get] */
  read(type: DocumentType, id: string): Promise<ClientDocument[]> {
    return this.#request({ operations: [], read: { type, id } });
  }

  #request(request: Omit<Request, "id">): Promise<ClientDocument[]> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#client.host.socket.send(JSON.stringify({ id, ...request }));
      this.#pending.set(id, { resolve, reject });
    });
  }

  /** Foundry 14's `modifyBatch`, of which one cancelled document cancels all. [types 14: client/documents/_module] */
  sendBatch(batch: readonly Operation[]): Promise<ClientDocument[]> {
    return this.send(batch.some((each) => this.#vetoed.has(each)) ? [] : batch);
  }

  /** @param entries Null for each that a hook has cancelled. */
  #operation(action: Operation["action"], target: Target, entries: (Source | null)[], options: Data): Operation {
    for (const key of UNMODELLED_OPTIONS) if (key in options) unmodelled(`"${key}" in the options of a write`);
    const data = entries.filter((entry) => entry !== null);
    const operation = { action, type: target.type, parents: target.parent?.path ?? [], data, options };
    if (data.length < entries.length) this.#vetoed.add(operation);
    return operation;
  }

  existing({ type, parent }: Target, id: unknown): ClientDocument {
    const document = this.#client.collection(type, parent).get(String(id));
    if (!document) throw new Error(`${type} "${String(id)}" does not exist.`);
    return document;
  }

  #receive(notice: Notice): void {
    const { game, hooks, notifications } = this.#client;
    if (notice.kind === "presence") {
      const user = game.users.get(notice.userId);
      if (!user) return;
      user.active = notice.active;
      hooks.callAll("userConnected", user, notice.active);
    } else if (notice.kind === "read") {
      const documents = notice.found.map((source) => this.#client.instantiate(notice.type, source, null));
      this.#take(notice.requestId)?.resolve(documents);
    } else if (notice.kind === "failure") {
      // The user sees the server's error even if the caller catches it. [unverified; the stricter reading]
      notifications.error(notice.message);
      this.#take(notice.requestId)?.reject(new WriteFailure(notice.message));
    } else {
      const documents = notice.operations.flatMap((each) => receiveOperation(this.#client, each, notice.userId));
      this.#take(notice.requestId)?.resolve(documents);
    }
  }

  #take(requestId = 0): Pending | undefined {
    const pending = this.#pending.get(requestId);
    this.#pending.delete(requestId);
    return pending;
  }
}

/**
 * Foundry writes into the options of an update, so an object that serves a second update still names the first one's
 * documents. [likely; from comments in public modules]
 */
export function useUp(options: Data, { parent }: Pick<Target, "parent">, updates: readonly Data[]): void {
  if ("updates" in options) throw new Error("These options have served an update already. Give each write its own.");
  Object.assign(options, { parent, pack: null, updates });
}

/** The embedded documents in a parent's update are compared one by one. */
function diffDocument(stored: Data | null, changes: Data, generation: Generation): Data {
  const fields = COLLECTION_FIELDS.filter((field) => field in changes);
  const own = { ...changes };
  for (const field of fields) Reflect.deleteProperty(own, field);
  const difference = diff(stored, own, generation);
  for (const field of fields) {
    const entries = listIn(changes, field).flatMap((entry) => {
      if (!entry._id) unmodelled(`an entry of "${field}" without an id in its parent's update`);
      const known = stored && listIn(stored, field).find(({ _id }) => _id === entry._id);
      const inner = diffDocument(known ?? null, entry, generation);
      return isEmpty(inner) ? [] : [{ ...inner, _id: entry._id }];
    });
    if (entries.length > 0) difference[field] = entries;
  }
  return difference;
}

/** dnd5e works around a fault of core here, by merging each change into the whole document. [dnd5e: migration, migrateWorld] */
function expectWholeDocuments(changes: Data): void {
  if (COLLECTION_FIELDS.every((field) => listIn(changes, field).every(isWhole))) return;
  throw new Error("The update of an unlinked token's actor must give each of its items and effects whole.");
}
