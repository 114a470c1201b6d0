import { applyToParent, applyUpdate } from "../common/apply.ts";
import type { Source } from "../common/data.ts";
import type { Operation } from "../common/protocol.ts";
import type { Client } from "./client.ts";
import { asChanges } from "./diff.ts";
import type { ClientDocument } from "./documents/document.ts";

/**
 * Applies a write that the server has accepted, redraws the windows that show it, and calls its hooks.
 * This happens on every client. One that has missed a write passes over what concerns documents it does not have,
 * and lets a new document take the place of one with the same id. [types: client/hooks; client/documents/abstract/client-document]
 */
export function receiveOperation(client: Client, sent: Operation, userId: string): ClientDocument[] {
  const { action, type, options } = sent;
  if (type === "Setting") {
    for (const source of sent.data) client.settings.receive(source, options, userId);
    return [];
  }

  const parents: ClientDocument[] = [];
  for (const reference of sent.parents) {
    const parent = client.collection(reference.type, parents.at(-1) ?? null).get(reference.id);
    if (!parent) return [];
    parents.push(parent);
  }
  const [root] = parents;
  const collection = client.collection(type, parents.at(-1) ?? null);
  const data = action === "create" ? sent.data : sent.data.filter(({ _id }) => collection.has(_id));
  const operation = { ...sent, data };
  const before = data.map(({ _id }) => collection.get(_id));

  if (root) applyInside(root, operation, before);
  else for (const entry of data) applyToWorld(client, operation, entry);

  if (options.render !== false) root?.render();
  const documents = data.map(({ _id }, index) => (collection.get(_id) ?? before[index]) as ClientDocument);
  client.system.onWritten?.(operation, documents, userId);
  return data.map((entry, index) => {
    const document = documents[index] as ClientDocument;
    if (action === "delete") document.closeApps();
    else if (options.render !== false) document.render();
    const changes = action === "update" ? [asChanges(entry, client.generation)] : [];
    client.hooks.callAll(`${action}${type}`, document, ...changes, options, userId);
    return document;
  });
}

function applyInside(root: ClientDocument, operation: Operation, before: (ClientDocument | undefined)[]): void {
  const inner = operation.parents.slice(1);
  const replaced = operation.action === "create" ? operation.data.filter((_entry, index) => before[index]) : [];
  const cleared = applyToParent(root._source, { ...operation, action: "delete", data: replaced }, inner);
  root.adopt(applyToParent(cleared, operation, inner));
}

function applyToWorld(client: Client, { action, type }: Operation, entry: Source): void {
  const collection = client.collection(type, null);
  const document = collection.get(entry._id);
  if (action === "create") collection.set(entry._id, client.instantiate(type, entry, null));
  else if (action === "delete") collection.delete(entry._id);
  else document?.adopt(applyUpdate(document._source, entry));
}
