import { type Data, type Source, throughJson } from "../common/data.ts";
import { expandObject, isEmpty } from "../common/objects.ts";
import type { DocumentType, Notice, Operation } from "../common/protocol.ts";
import { expectOnly } from "../common/strict.ts";
import type { Client } from "./client.ts";
import { diff } from "./diff.ts";
import type { ClientDocument } from "./documents/document.ts";
import { receiveOperation } from "./receive.ts";

export interface WriteOptions extends Data {
  keepId?: boolean;
  diff?: boolean;
  render?: boolean;
}

/** The documents that a write concerns: those of one type, in the world or inside a parent. */
export interface Target {
  type: DocumentType;
  parent: ClientDocument | null;
}

/** The server did not make a write. */
export class WriteFailure extends Error {}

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
  #lastId = 0;

  constructor(client: Client) {
    this.#client = client;
  }

  listen(): void {
    this.#client.host.socket.listen((notice) => {
      this.#receive(JSON.parse(notice) as Notice);
    });
  }

  creation(target: Target, entries: readonly Data[], options: WriteOptions = {}): Operation {
    const { game, hooks, host } = this.#client;
    const data = entries.flatMap((entry) => {
      const _id = options.keepId && typeof entry._id === "string" ? entry._id : host.chance.id();
      const source = throughJson({ flags: {}, ...expandObject(entry), _id });
      const draft = this.#client.instantiate(target.type, source, target.parent);
      return hooks.call(`preCreate${target.type}`, draft, entry, options, game.user.id) ? [draft._source] : [];
    });
    return operation("create", target, data, options);
  }

  /** An update that changes nothing in the writer's copy is left out. */
  update(target: Target, entries: readonly Data[], options: WriteOptions = {}): Operation {
    const { game, hooks, generation } = this.#client;
    const data = entries.flatMap((entry) => {
      const document = this.#existing(target, entry._id);
      const changes = expandObject(entry);
      if (!hooks.call(`preUpdate${target.type}`, document, changes, options, game.user.id)) return [];
      const difference = diff(options.diff === false ? null : document._source, changes, generation);
      return isEmpty(difference) ? [] : [{ ...difference, _id: document.id }];
    });
    return operation("update", target, data, options);
  }

  deletion(target: Target, ids: readonly string[], options: WriteOptions = {}): Operation {
    const data = ids.map((id) => ({ _id: this.#existing(target, id).id }));
    return operation("delete", target, data, options);
  }

  /** Sends operations as one write. If the page closes first, the promise never settles. */
  send(batch: readonly Operation[]): Promise<ClientDocument[]> {
    const operations = batch.filter(({ data }) => data.length > 0);
    if (operations.length === 0) return Promise.resolve([]);
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#client.host.socket.send(JSON.stringify({ id, operations }));
      this.#pending.set(id, { resolve, reject });
    });
  }

  #existing({ type, parent }: Target, id: unknown): ClientDocument {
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

function operation(action: Operation["action"], target: Target, data: Source[], options: WriteOptions): Operation {
  expectOnly("the options of a write", options, ["keepId", "diff", "render", "isRest"]);
  return { action, type: target.type, parents: target.parent?.path ?? [], data, options };
}
