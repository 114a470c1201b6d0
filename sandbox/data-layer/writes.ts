// The life cycle of a write: a document's `_pre…` method before it is sent, and its `_on…` once it is made.
// [types: client/data/client-backend]
import type { Data } from "../common/data.ts";
import { deepClone, expandObject } from "../common/objects.ts";
import { EMBEDDED_FIELDS, type EmbeddedType, type Operation } from "../common/protocol.ts";
import { capitalize } from "../common/text.ts";
import { inBackground, type Target, useUp, type WriteOptions } from "../core/database.ts";
import type { Document } from "./document.ts";

export interface WriteRequest extends WriteOptions {
  parent?: Document | null;
}

function begin({ client, documentName }: typeof Document, { parent = null, pack, ...options }: WriteRequest) {
  const target = { type: documentName, parent } as unknown as Target;
  const existing = (id: unknown) => client.database.existing(target, id) as unknown as Document;
  const send = async (operation: Operation) => (await client.database.send([operation])) as unknown as Document[];
  return { database: client.database, user: client.game.user, target, options: deepClone(options), existing, send };
}

export async function createDocuments(Class: typeof Document, data: Data[], request: WriteRequest) {
  const { database, user, target, options, send } = begin(Class, request);
  const sources: Data[] = [];
  for (const entry of data) {
    const given = expandObject(entry._source ?? entry);
    const draft = new Class(given, { parent: target.parent });
    if ((await draft._preCreate(given, options, user)) !== false) sources.push(draft._source);
  }
  return send(database.creation(target, sources, options));
}

export async function updateDocuments(Class: typeof Document, updates: Data[], request: WriteRequest) {
  const { database, user, target, options, existing, send } = begin(Class, request);
  useUp(request, target, updates);
  const entries: Data[] = [];
  for (const update of updates) {
    const document = existing(update._id);
    const changes = document._cleanChanges(update);
    if ((await document._preUpdate(changes, options, user)) !== false) entries.push(document._cleanChanges(changes));
  }
  return send(database.update(target, entries, options));
}

export async function deleteDocuments(Class: typeof Document, ids: string[], request: WriteRequest) {
  const { database, user, target, options, existing, send } = begin(Class, request);
  const allowed: string[] = [];
  for (const id of ids) if ((await existing(id)._preDelete(options, user)) !== false) allowed.push(id);
  return send(database.deletion(target, allowed, options));
}

/** Tells the documents of a write that has been made, and then each document that holds them. Nobody waits for them. */
export function announce({ action, type, data, options }: Operation, documents: Document[], userId: string): void {
  const method = `_on${capitalize(action) as Capitalize<typeof action>}` as const;
  for (const [index, document] of documents.entries()) {
    const changes = action === "delete" ? [] : [deepClone(data[index])];
    inBackground(Promise.resolve(document[method](...changes, options, userId)));
  }
  const parent = documents[0]?.parent;
  const entries = action === "delete" ? data.map(({ _id }) => _id) : data;
  const given = [parent, EMBEDDED_FIELDS[type as EmbeddedType], documents, entries, options, userId];
  for (let holder = parent; holder && `${method}DescendantDocuments` in holder; holder = holder.parent) {
    inBackground(Promise.resolve(holder[`${method}DescendantDocuments`](...given)));
  }
}
