import type { Data } from "../common/data.ts";
import type { PackData } from "../common/module-package.ts";
import { deepClone, getProperty, setProperty } from "../common/objects.ts";
import { type OwnershipLevel, OWNERSHIP_LEVELS, USER_ROLES } from "../common/permissions.ts";
import type { DocumentType } from "../common/protocol.ts";
import type { Client } from "./client.ts";
import { Collection } from "./collection.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { User } from "./documents/user.ts";

const INDEXED_FIELDS = ["_id", "name", "img", "type"];
const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A read-only pack. [types: client/documents/collections/compendium-collection] */
export class Compendium {
  /** How often this client has asked the server for the index. */
  indexRequests = 0;
  readonly #client: Client;
  readonly #data: PackData;

  constructor(client: Client, data: PackData) {
    this.#client = client;
    this.#data = data;
  }

  get collection(): string {
    return this.#data.id;
  }

  get documentName(): string {
    return this.#data.type;
  }

  get metadata(): Data {
    const { id, label, type } = this.#data;
    return { id, label, type, flags: {} };
  }

  get visible(): boolean {
    return this.testUserPermission(this.#client.game.user, "OBSERVER");
  }

  testUserPermission({ role }: User, needed: OwnershipLevel): boolean {
    return Object.entries(this.#data.ownership ?? DEFAULT_OWNERSHIP).some(
      ([lowestRole, level]) =>
        role >= USER_ROLES[lowestRole as keyof typeof USER_ROLES] &&
        OWNERSHIP_LEVELS[level as OwnershipLevel] >= OWNERSHIP_LEVELS[needed],
    );
  }

  /** Entries hold stored data, not prepared data, and only the fields asked for. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    this.indexRequests++;
    await this.#client.whileOpen();
    const entries = this.#data.documents.map((source) => {
      const entry: Data = { uuid: `Compendium.${this.collection}.${this.documentName}.${source._id}` };
      for (const field of [...INDEXED_FIELDS, ...fields]) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
      return [source._id, entry] as const;
    });
    return new Collection(entries);
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    await this.#client.whileOpen();
    const source = this.#data.documents.find(({ _id }) => _id === id);
    return source && this.#client.instantiate(this.documentName as DocumentType, source, null, this.collection);
  }
}
