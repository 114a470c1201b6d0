import type { Data, Source } from "../common/data.ts";
import type { Operation } from "../common/protocol.ts";
import type { createConfig } from "../dnd5e/config.ts";
import type { cachedSettings } from "../dnd5e/system.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument, DocumentContext } from "./documents/document.ts";

export interface TextEnricher {
  pattern: RegExp;
  /** Gives HTML, or null to leave the text as it is. */
  enrich(match: RegExpMatchArray, options: Data): Promise<string | null> | string | null;
}

/** dnd5e on one client: the imitation of `dnd5e/`, or the real one through `installed/`. */
export interface GameSystem {
  /** The global `dnd5e`. */
  readonly namespace: Data;
  /** `CONFIG.DND5E` */
  readonly config: ReturnType<typeof createConfig>;
  readonly settings: ReturnType<typeof cachedSettings>;
  /** `CONFIG.Actor.documentClass` */
  readonly actorClass: unknown;
  readonly enrichers: TextEnricher[];
  /** What a module sees in place of the sandbox's globals of these names. */
  readonly globals?: Data;
  /** Undefined for a type of which the system has no class. */
  instantiate(context: DocumentContext, source: Source): ClientDocument | undefined;
  /** Called when a write has been applied, before its hooks. */
  onWritten?(operation: Operation, documents: ClientDocument[], userId: string): void;
  renderMessage(message: ChatMessage): Promise<HTMLElement>;
}
