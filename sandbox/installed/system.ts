import type { Data, Source } from "../common/data.ts";
import { deepClone, getProperty, mergeObject } from "../common/objects.ts";
import type { DocumentType, Operation } from "../common/protocol.ts";
import type { Client } from "../core/client.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import type { ClientDocument, DocumentContext } from "../core/documents/document.ts";
import type { GameSystem, TextEnricher } from "../core/game-system.ts";
import { Document } from "../data-layer/document.ts";
import { announce } from "../data-layer/writes.ts";
import { createSystemGlobals, type CustomEnricher, type SystemGlobals } from "./globals.ts";
import type { SystemPackage } from "./package.ts";
import { systemPage } from "./page.ts";
import { replaceScreens } from "./screens.ts";

const MODELLED: DocumentType[] = ["Actor", "Item", "ActiveEffect"];
const SUBCLASSED: DocumentType[] = ["ChatMessage", "Combat", "Combatant"];

/** One client's instance of an installed dnd5e. */
export class InstalledSystem implements GameSystem {
  readonly namespace: Data;
  readonly #globals: SystemGlobals;
  readonly #client: Client;
  #loadingWorld = true;

  /** @param page The globals of the client's window. */
  constructor(client: Client, installed: SystemPackage, page: Data) {
    const { game, hooks, i18n } = client;
    this.#client = client;
    this.namespace = deepClone({ ...installed.manifest });
    this.#globals = createSystemGlobals(client, this.namespace);
    const { CONFIG } = this.#globals;
    Object.assign(game, { system: this.namespace });
    i18n.addSystem(installed.translations);

    hooks.once("i18nInit", () => (game.actors = new CONFIG.Actor.collection(client, [])));
    // A group is prepared from its members, so every actor must exist first. [types: client/game, initializeDocuments]
    hooks.once("setup", () => {
      this.#loadingWorld = false;
      for (const actor of game.actors) (actor as unknown as Document).prepareData();
    });
    installed.run({ ...systemPage(page), ...this.#globals }, this.namespace);
    replaceScreens(client, this.namespace);
    this.#activateEnrichersOnClick();
  }

  get config(): GameSystem["config"] {
    return this.namespace.config as GameSystem["config"];
  }

  get settings(): GameSystem["settings"] {
    return this.namespace.settings as GameSystem["settings"];
  }

  get globals(): Data {
    const { Actor, ActiveEffect, Roll } = this.#globals;
    return { Actor, ActiveEffect, Roll };
  }

  get actorClass(): unknown {
    return (this.namespace.documents as Data).Actor5e;
  }

  get enrichers(): TextEnricher[] {
    return this.#globals.CONFIG.TextEditor.enrichers.map((custom) => ({
      pattern: custom.pattern,
      enrich: async (match, options) => wrapped(custom, await custom.enricher(match, options)),
    }));
  }

  instantiate(context: DocumentContext, source: Source): ClientDocument | undefined {
    const { type, parent, pack } = context;
    const { CONFIG } = this.#globals;
    if (SUBCLASSED.includes(type)) return new CONFIG[type as "Combat"].documentClass(context, source);
    if (!MODELLED.includes(type)) return undefined;
    // A compendium may hold older data, which is migrated and cleaned as it is read.
    const options = { parent, pack, unprepared: this.#loadingWorld };
    return new CONFIG[type as "Actor"].documentClass(pack ? deepClone(source) : source, options) as never;
  }

  /** An actor's data as the system would have stored it. */
  cleanActor(source: Source): Source {
    const clean = (data: Data) => new this.#globals.CONFIG.Actor.documentClass(data, { unprepared: true })._source;
    // A sketch lists only some spell slots, and a real actor has all of them.
    const slots = getProperty(clean({ type: source.type }), "system.spells") as Data | undefined;
    const prototypeToken = { actorLink: ["character", "group"].includes(String(source.type)) };
    return clean(mergeObject({ prototypeToken, system: slots ? { spells: deepClone(slots) } : {} }, deepClone(source)));
  }

  onWritten(operation: Operation, documents: unknown[], userId: string): void {
    if (documents.every((each) => each instanceof Document)) announce(operation, documents, userId);
  }

  renderMessage(message: ChatMessage): Promise<HTMLElement> {
    return (message as ChatMessage & { renderHTML(): Promise<HTMLElement> }).renderHTML();
  }

  /** Foundry calls `onRender` when the element enters the page. Just before its first click comes to the same. */
  #activateEnrichersOnClick(): void {
    const active = new WeakSet<Element>();
    const activate = ({ target }: Event) => {
      const element = (target as Element).closest("enriched-content");
      if (!element || active.has(element)) return;
      active.add(element);
      const { enrichers } = this.#globals.CONFIG.TextEditor;
      enrichers.find(({ id }) => id === element.getAttribute("enricher"))?.onRender?.(element);
    };
    this.#client.host.document?.body.addEventListener("click", activate, { capture: true });
  }
}

/** [types: client/applications/elements/enriched-content] */
function wrapped(custom: CustomEnricher, element: HTMLElement | null): string | null {
  if (!element || !custom.onRender) return element?.outerHTML ?? null;
  return `<enriched-content enricher="${custom.id}">${element.outerHTML}</enriched-content>`;
}
