// What passes between the server and a client. Each message travels as JSON text.
import type { Data, Source } from "./data.ts";

export const WORLD_TYPES = [
  "User",
  "Actor",
  "ChatMessage",
  "Scene",
  "Combat",
  "RollTable",
  "JournalEntry",
  "Macro",
  "Setting",
] as const;

/** The field in which a parent keeps each type of embedded document. */
export const EMBEDDED_FIELDS = {
  /** An unlinked token's own actor. Foundry stores how it differs from its base actor; the sandbox, a whole copy. */
  Actor: "delta",
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
  TableResult: "results",
  JournalEntryPage: "pages",
} as const;

/** The fields that a parent's own update merges by id. A token's `delta` is no such list in Foundry. */
export const COLLECTION_FIELDS = Object.values(EMBEDDED_FIELDS).filter((field) => field !== "delta");

export type WorldType = (typeof WORLD_TYPES)[number];
export type EmbeddedType = keyof typeof EMBEDDED_FIELDS;
export type DocumentType = WorldType | EmbeddedType;
export type Action = "create" | "update" | "delete";

/** Everything that a world stores. */
export type WorldData = Record<WorldType, Source[]>;

export interface Reference {
  type: DocumentType;
  id: string;
}

/** One change to documents of one type. [types: common/abstract/_types, DatabaseOperation] */
export interface Operation {
  action: Action;
  type: DocumentType;
  /** The documents that hold the changed ones, outermost first. */
  parents: Reference[];
  /** Whole documents to create, differences to merge, or bare ids to delete. `"-=key": null` removes a key. */
  data: Source[];
  options: Data;
}

/** The operations of a request are applied together or not at all. */
export interface Request {
  id: number;
  operations: Operation[];
  /** Asks for a world document as it is stored. */
  read?: Reference;
}

/** Only the client that asked finds a `requestId` in a notice. */
export type Notice =
  | { kind: "write"; userId: string; operations: Operation[]; requestId?: number }
  | { kind: "read"; type: DocumentType; found: Source[]; requestId: number }
  | { kind: "failure"; message: string; requestId: number }
  | { kind: "presence"; userId: string; active: boolean };

/** What socket.io reports around a drop, in this order. "reconnect" comes while the socket is still disconnected. */
export type SocketEvent = "disconnect" | "reconnect" | "connect";

/** A client's end of its connection. */
export interface Socket {
  /** The world as it stood when the connection opened. Every later change arrives as a notice. */
  readonly welcome: { userId: string; online: string[]; data: WorldData; launchedAt: number };
  /** The page has gone. */
  readonly closed: boolean;
  /** False during a drop, which the page outlives. */
  readonly connected: boolean;
  send(request: string): void;
  listen(receive: (notice: string) => void): void;
  watch(listener: (event: SocketEvent) => void): void;
}
