import type { Data } from "../common/data.ts";
import { mayWrite } from "../common/permissions.ts";
import type { DocumentType, WorldType } from "../common/protocol.ts";
import { strict } from "../common/strict.ts";
import type { Client } from "./client.ts";
import type { WriteOptions } from "./database.ts";
import { ClientDocument } from "./documents/document.ts";
import type { User } from "./documents/user.ts";

/** `Actor.database`, which reads a document from the server. [types: common/abstract/backend] */
export function databaseOf({ database }: Client, type: DocumentType) {
  return strict(`${type}.database`, {
    get: (_type: unknown, { query }: { query: { _id: string } }) => database.read(type, query._id),
  });
}

/**
 * The global class of one type of world document. Each call is one write. [types: common/abstract/document]
 * @param added What the system's subclass adds, which only `implementation` has.
 */
export function documentGlobal<T extends object>(client: Client, type: WorldType, added?: T) {
  const { database } = client;
  const target = { type, parent: null };
  const createDocuments = async (data: Data[], options?: WriteOptions) =>
    database.send([database.creation(target, data, options)]);
  const statics = {
    [Symbol.hasInstance]: (value: unknown) => value instanceof ClientDocument && value.documentName === type,
    canUserCreate: (user: User) => mayWrite(user._source, "create", type, undefined),
    create: async (data: Data, options?: WriteOptions) => (await createDocuments([data], options))[0],
    createDocuments,
    database: databaseOf(client, type),
    updateDocuments: async (changes: Data[], options?: WriteOptions) =>
      database.send([database.update(target, changes, options)]),
    deleteDocuments: async (ids: string[], options?: WriteOptions) =>
      database.send([database.deletion(target, ids, options)]),
  };
  return strict(type, { ...statics, implementation: strict(`${type}.implementation`, { ...statics, ...added }) });
}
