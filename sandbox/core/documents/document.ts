import { type Data, deepFreeze, type Source } from "../../common/data.ts";
import { deepClone, getProperty } from "../../common/objects.ts";
import { mayWrite, type OwnershipLevel, OWNERSHIP_LEVELS, ownershipLevel } from "../../common/permissions.ts";
import {
  type Action,
  type DocumentType,
  EMBEDDED_FIELDS,
  type EmbeddedType,
  type Reference,
} from "../../common/protocol.ts";
import { unmodelled } from "../../common/strict.ts";
import type { ApplicationV2 } from "../../ui/application.ts";
import type { Client } from "../client.ts";
import { Collection } from "../collection.ts";
import type { Target, WriteOptions } from "../database.ts";
import type { User } from "./user.ts";

export interface DocumentContext {
  client: Client;
  type: DocumentType;
  parent: ClientDocument | null;
  /** The id of the compendium that holds the document. */
  pack: string | null;
}

/**
 * A client's copy of a document. Its data is frozen: code that edits it in place, which in Foundry would change
 * one client's copy alone, throws. [types: common/abstract/document; client/documents/abstract/client-document]
 */
export class ClientDocument<S extends Source = Source> {
  /** The windows that are redrawn when this document, or one inside it, changes. */
  readonly apps: Record<string, ApplicationV2> = {};
  readonly #context: DocumentContext;
  readonly #embedded = new Map<EmbeddedType, Collection<ClientDocument>>();
  #source: S;

  constructor(context: DocumentContext, source: Source) {
    this.#context = context;
    this.#source = deepFreeze(source) as S;
  }

  get client(): Client {
    return this.#context.client;
  }

  get documentName(): DocumentType {
    return this.#context.type;
  }

  get parent(): ClientDocument | null {
    return this.#context.parent;
  }

  get pack(): string | null {
    return this.#context.pack;
  }

  get _source(): S {
    return this.#source;
  }

  get _stats(): Data {
    return (this.#source._stats ?? {}) as Data;
  }

  get id(): string {
    return this._source._id;
  }

  get name(): string {
    return this.#source.name as string;
  }

  get img(): string {
    return this.#source.img as string;
  }

  get type(): string {
    return this.#source.type as string;
  }

  get flags(): Partial<Record<string, Data>> {
    return this.#source.flags ?? {};
  }

  /** The way to this document from the outermost one. */
  get path(): Reference[] {
    return [...(this.parent?.path ?? []), { type: this.documentName, id: this.id }];
  }

  get uuid(): string {
    const local = this.path.map(({ type, id }) => `${type}.${id}`).join(".");
    return this.pack ? `Compendium.${this.pack}.${local}` : local;
  }

  get isOwner(): boolean {
    return this.testUserPermission(this.client.game.user, "OWNER");
  }

  testUserPermission(user: User, level: OwnershipLevel | number): boolean {
    const needed = typeof level === "number" ? level : OWNERSHIP_LEVELS[level];
    if (this.parent && this.documentName !== "Actor") return this.parent.testUserPermission(user, level);
    return ownershipLevel(user._source, this._source) >= needed;
  }

  canUserModify(user: User, action: Action): boolean {
    return mayWrite(user._source, action, this.documentName, (this.parent ?? this)._source);
  }

  toObject(): S {
    return deepClone(this.#source);
  }

  toJSON(): S {
    return this.#source;
  }

  /** A copy that belongs to no collection and never changes. It has no id, though what it holds keeps theirs. */
  clone(): this {
    const source = { ...this.#source, _id: null } as unknown as Source;
    return this.client.instantiate(this.documentName, source, this.parent, this.pack) as this;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[this.#scope(scope)] ?? {}, key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ flags: { [this.#scope(scope)]: { [key]: value } } });
  }

  /** Resolves to undefined when the changes make no difference to this client's copy. */
  async update(changes: Data, options?: WriteOptions): Promise<this | undefined> {
    const { database } = this.client;
    const [updated] = await database.send([database.update(this.#target(), [{ ...changes, _id: this.id }], options)]);
    return updated as this | undefined;
  }

  /** Resolves to undefined when a hook cancels it. */
  async delete(options?: WriteOptions): Promise<this | undefined> {
    const { database } = this.client;
    const [deleted] = await database.send([database.deletion(this.#target(), [this.id], options)]);
    return deleted as this | undefined;
  }

  async createEmbeddedDocuments(type: EmbeddedType, data: Data[], options?: WriteOptions): Promise<ClientDocument[]> {
    const { database } = this.client;
    return database.send([database.creation({ type, parent: this }, data, options)]);
  }

  async updateEmbeddedDocuments(type: EmbeddedType, data: Data[], options?: WriteOptions): Promise<ClientDocument[]> {
    const { database } = this.client;
    return database.send([database.update({ type, parent: this }, data, options)]);
  }

  async deleteEmbeddedDocuments(type: EmbeddedType, ids: string[], options?: WriteOptions): Promise<ClientDocument[]> {
    const { database } = this.client;
    return database.send([database.deletion({ type, parent: this }, ids, options)]);
  }

  getEmbeddedCollection(type: EmbeddedType): Collection<ClientDocument> {
    const known = this.#embedded.get(type);
    if (known) return known;
    const collection = new Collection<ClientDocument>();
    this.#embedded.set(type, collection);
    this.#fill(type, collection);
    return collection;
  }

  getEmbeddedDocument(type: EmbeddedType, id: string | undefined): ClientDocument | undefined {
    return this.getEmbeddedCollection(type).get(id);
  }

  /** Takes on new data. Embedded documents keep their identity. */
  adopt(source: Source): void {
    if (source === this.#source) return;
    this.#source = source as S;
    for (const [type, collection] of this.#embedded) this.#fill(type, collection);
  }

  render(): void {
    for (const app of Object.values(this.apps)) void app.render();
  }

  closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
  }

  #fill(type: EmbeddedType, collection: Collection<ClientDocument>): void {
    const sources = (this.#source[EMBEDDED_FIELDS[type]] ?? []) as Source[];
    const ids = new Set(sources.map(({ _id }) => _id));
    for (const { id } of collection.contents) if (!ids.has(id)) collection.delete(id);
    for (const source of sources) {
      const existing = collection.get(source._id);
      if (existing) existing.adopt(source);
      else collection.set(source._id, this.client.instantiate(type, source, this, this.pack));
    }
  }

  #target(): Target {
    if (this.pack) unmodelled("writing to a compendium");
    return { type: this.documentName, parent: this.parent };
  }

  #scope(scope: string): string {
    if (["core", "world", "dnd5e"].includes(scope) || this.client.game.modules.has(scope)) return scope;
    throw new Error(`"${scope}" is not an active package, so it has no flags.`);
  }
}
