import type { Generation, Source } from "../common/data.ts";
import type { ModulePackage, PackData } from "../common/module-package.ts";
import type { DocumentType, EmbeddedType, Socket } from "../common/protocol.ts";
import { unmodelled } from "../common/strict.ts";
import { System } from "../dnd5e/system.ts";
import { type ApplicationV2, applicationGlobal } from "../ui/application.ts";
import { Page } from "../ui/page.ts";
import { Sidebar } from "../ui/sidebar.ts";
import type { Chance } from "../world/chance.ts";
import type { Collection } from "./collection.ts";
import { Database } from "./database.ts";
import { Dialog, type DialogAnswer, type DialogSpec } from "./dialogs.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { ClientDocument } from "./documents/document.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal-entry.ts";
import { Region, RegionBehavior } from "./documents/region.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene, Token, Wall } from "./documents/scene.ts";
import { User } from "./documents/user.ts";
import { createGame, type Game } from "./game.ts";
import type { GameSystem } from "./game-system.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { registerModeSetting } from "./message-modes.ts";
import { Notifications } from "./notifications.ts";
import type { RegionBehaviorConfig } from "./region-behaviors.ts";
import { watchRegions } from "./region-events.ts";
import { Settings } from "./settings.ts";
import { templateFunctions } from "./templates.ts";
import { listenToEnrichedText } from "./text-editor.ts";

/** What a client needs from the place where it runs: a browser frame, or a test in Node. */
export interface Host {
  generation: Generation;
  lang: string;
  socket: Socket;
  chance: Chance;
  module: ModulePackage;
  /** The compendiums of the system and the world. */
  packs: readonly PackData[];
  /** Loads an installed dnd5e in place of the imitation. */
  loadSystem?: ((client: Client) => GameSystem) | undefined;
  /** Client settings, which outlive a reload. */
  storage: Pick<Storage, "getItem" | "setItem">;
  /** Null for a client that draws nothing. */
  document: Document | null;
  /** Foundry starts with the sidebar collapsed, which is "closed". */
  chat: "open" | "closed";
  /** By this computer's clock. */
  now(): number;
  setTimeout(run: () => void, delay: number): unknown;
  /** By the server's clock, where that is another. */
  serverNow?(): number;
  readTemplate(path: string): Promise<string>;
  saveFile(data: string, type: string, name: string): void;
  /** Receives the errors that Foundry would log to the console. */
  report(error: unknown): void;
}

const DOCUMENT_CLASSES: Partial<Record<DocumentType, typeof ClientDocument<Source>>> = {
  ChatMessage,
  Combat,
  Combatant,
  JournalEntry,
  JournalEntryPage,
  Macro: ClientDocument,
  Wall,
  Region,
  RegionBehavior,
  RollTable,
  Scene,
  TableResult,
  Token,
  User,
};

/** One browser tab running Foundry with dnd5e. */
export class Client {
  readonly generation: Generation;
  readonly hooks: Hooks;
  readonly i18n: Localization;
  readonly settings: Settings;
  readonly notifications: Notifications;
  readonly templates: ReturnType<typeof templateFunctions>;
  readonly database = new Database(this);
  readonly ApplicationV2 = applicationGlobal(this);
  readonly instances = new Map<string, ApplicationV2>();
  readonly regionBehaviors: RegionBehaviorConfig = { dataModels: {}, typeIcons: {} };
  /** The dialogs that wait for an answer, oldest first. */
  readonly dialogs: Dialog[] = [];
  readonly game: Game;
  readonly system: GameSystem;
  readonly sidebar: Sidebar;
  readonly page: Page | null;

  constructor(readonly host: Host) {
    const report = host.report.bind(host);
    this.generation = host.generation;
    this.hooks = new Hooks(report);
    this.i18n = new Localization(host.lang, host.module.translations, report);
    this.settings = new Settings(this, host.socket.welcome.data.Setting);
    this.notifications = new Notifications(this.i18n);
    this.templates = templateFunctions(this);
    this.game = createGame(this);
    registerModeSetting(this);
    watchRegions(this);
    listenToEnrichedText(this);
    this.system = host.loadSystem?.(this) ?? new System(this);
    this.sidebar = new Sidebar(this.hooks, host.chat === "open");
    this.page = host.document && new Page(this, host.document);
  }

  /** Runs once the modules' scripts have loaded. The chat log is drawn before `ready`. [types: client/game] */
  async start(): Promise<void> {
    for (const hook of ["init", "i18nInit"]) this.hooks.callAll(hook);
    // Only now has the system named its classes.
    for (const type of ["Actor", "ChatMessage", "Combat"] as const) {
      for (const source of this.host.socket.welcome.data[type]) {
        this.collection(type, null).set(source._id, this.instantiate(type, source, null));
      }
    }
    this.hooks.callAll("setup");
    await this.page?.chat.draw();
    this.database.listen();
    this.game.ready = true;
    this.hooks.callAll("ready");
    await this.game.user.character?.sheet.render({ force: true });
  }

  /** Resolves at once, or never if the tab has closed: a closed tab's work stops where it is. */
  whileOpen(): Promise<void> {
    return this.host.socket.closed ? new Promise(() => undefined) : Promise.resolve();
  }

  ask(spec: DialogSpec): Promise<DialogAnswer | null> {
    const dialog = new Dialog(spec, this.dialogs);
    this.page?.showDialog(dialog);
    return dialog.answer;
  }

  instantiate(
    type: DocumentType,
    source: Source,
    parent: ClientDocument | null,
    pack: string | null = null,
  ): ClientDocument {
    const context = { client: this, type, parent, pack };
    // Users and scenes are made before the system is loaded.
    const ofSystem = (this.system as GameSystem | undefined)?.instantiate(context, source);
    return ofSystem ?? new (DOCUMENT_CLASSES[type] ?? unmodelled(`${type} documents`))(context, source);
  }

  collection(type: DocumentType, parent: ClientDocument | null): Collection<ClientDocument> {
    const found = parent ? parent.getEmbeddedCollection(type as EmbeddedType) : this.#worldCollection(type);
    return found ?? unmodelled(`a world's ${type} documents`);
  }

  /** Null for anything that is not there. [types: client/utils/helpers] */
  async fromUuid(uuid: string | null): Promise<ClientDocument | null> {
    const [head, scope = "", name = "", , id = "", ...inner] = uuid?.split(".") ?? [];
    if (head !== "Compendium") return this.fromUuidSync(uuid);
    return embeddedIn(await this.game.packs.get(`${scope}.${name}`)?.getDocument(id), inner);
  }

  /** For a compendium Foundry gives at best an index entry, never something to count on; the sandbox gives null. */
  fromUuidSync(uuid: string | null): ClientDocument | null {
    const [type = "", id, ...inner] = uuid?.split(".") ?? [];
    return embeddedIn(this.#worldCollection(type)?.get(id), inner);
  }

  #worldCollection(type: string): Collection<ClientDocument> | undefined {
    const { users, actors, messages, scenes, combats, tables, journal, macros } = this.game;
    const byType = {
      User: users,
      Actor: actors,
      ChatMessage: messages,
      Scene: scenes,
      Combat: combats,
      RollTable: tables,
      JournalEntry: journal,
      Macro: macros,
    };
    return new Map<string, Collection<ClientDocument>>(Object.entries(byType)).get(type);
  }
}

/** Follows the rest of a UUID, a type and an id at a time. */
function embeddedIn(parent: ClientDocument | undefined, [type, id, ...rest]: string[]): ClientDocument | null {
  if (!parent || type === undefined) return parent ?? null;
  return embeddedIn(parent.getEmbeddedDocument(type as EmbeddedType, id), rest);
}
