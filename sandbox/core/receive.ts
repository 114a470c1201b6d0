import { applyDiff, applyToParent } from "../common/apply.ts";
import type { Source } from "../common/data.ts";
import type { Operation } from "../common/protocol.ts";
import type { Client } from "./client.ts";
import { asChanges } from "./diff.ts";
import type { ClientDocument } from "./documents/document.ts";

/**
 * Applies a write that the server has accepted, redraws the windows that show it, and calls its hooks.
 * This happens on every client. [types: client/hooks; client/documents/abstract/client-document]
 */
export function receiveOperation(client: Client, operation: Operation, userId: string): ClientDocument[] {
  const { action, type, data, options } = operation;
  if (type === "Setting") {
    for (const source of data) client.settings.receive(source, options, userId);
    return [];
  }

  const parents: ClientDocument[] = [];
  for (const reference of operation.parents) {
    parents.push(client.collection(reference.type, parents.at(-1) ?? null).get(reference.id) as ClientDocument);
  }
  const [root] = parents;
  const collection = client.collection(type, parents.at(-1) ?? null);
  const before = data.map(({ _id }) => collection.get(_id));

  if (root) root.adopt(applyToParent(root._source, operation, operation.parents.slice(1)));
  else for (const entry of data) applyToWorld(client, operation, entry);

  if (options.render !== false) root?.render();
  return data.map((entry, index) => {
    const document = (collection.get(entry._id) ?? before[index]) as ClientDocument;
    if (action === "delete") document.closeApps();
    else if (options.render !== false) document.render();
    const changes = action === "update" ? [asChanges(entry, client.generation)] : [];
    client.hooks.callAll(`${action}${type}`, document, ...changes, options, userId);
    return document;
  });
}

function applyToWorld(client: Client, { action, type }: Operation, entry: Source): void {
  const collection = client.collection(type, null);
  const document = collection.get(entry._id);
  if (action === "create") collection.set(entry._id, client.instantiate(type, entry, null));
  else if (action === "delete") collection.delete(entry._id);
  else document?.adopt(applyDiff(document._source, entry));
}
