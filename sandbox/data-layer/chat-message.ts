// The base of a system's class of messages: the sandbox's own, with a data model and the system's rolls.
// [types: client/documents/chat-message]
import { type Data, type Source, throughJson } from "../common/data.ts";
import { deepClone, expandObject, getProperty } from "../common/objects.ts";
import type { Client } from "../core/client.ts";
import type { WriteOptions } from "../core/database.ts";
import { ChatMessage, createMessage, getSpeaker } from "../core/documents/chat-message.ts";
import type { ClientDocument, DocumentContext } from "../core/documents/document.ts";
import { applyMode } from "../core/message-modes.ts";
import type { RollData, Roll as SandboxRoll } from "../core/roll.ts";
import type { Actor5e } from "../dnd5e/actor.ts";
import { renderCoreMessage } from "../ui/chat-message.ts";
import type { DataModel } from "./data-model.ts";
import type { Roll } from "./roll.ts";

export interface MessageConfig {
  documentClass: typeof ChatMessage;
  dataModels: Partial<Record<string, typeof DataModel>>;
}

export function chatMessageClass(client: Client, config: MessageConfig, RollClass: typeof Roll): typeof ChatMessage {
  /** Without the fields that the sandbox has no use for. */
  function cleaned(given: Data): Data {
    const { sound, title, style, user, ...data } = expandObject(given);
    const system = config.dataModels[String(data.type)]?.cleanData(data.system as Data | undefined);
    return {
      flags: {},
      whisper: [],
      ...data,
      ...(system && { system }),
      ...(typeof user === "string" && { author: user }),
    };
  }

  return class extends ChatMessage {
    static client = client;
    static documentName = "ChatMessage";
    static getSpeaker = ({ actor, alias }: { actor?: ClientDocument; alias?: string } = {}) =>
      getSpeaker(client, { actor, ...(alias && { alias }) });
    static applyRollMode = (data: Data, mode: string) => applyMode(client, data, mode);

    static get implementation() {
      return config.documentClass;
    }

    static create(given: Data, { rollMode, ...options }: WriteOptions = {}): Promise<unknown> {
      const data = cleaned(given);
      if (typeof rollMode === "string" && getProperty(data, "rolls.length")) applyMode(client, data, rollMode);
      return createMessage(client, data, options);
    }

    #system: { source: unknown; model: unknown } | undefined;

    /** The sandbox gives a context and stored data. A system gives the data of a message that is not stored yet. */
    constructor(context: DocumentContext | Data, source?: Source) {
      if (source) super(context as DocumentContext, source);
      else
        super(
          { client, type: "ChatMessage", parent: null, pack: null },
          throughJson(cleaned({ ...context })) as Source,
        );
    }

    override get system(): Data {
      const { system: source } = this._source;
      const Model = config.dataModels[this.type];
      if (this.#system?.source !== source) {
        this.#system = { source, model: Model ? new Model(deepClone(source), { parent: this }) : source };
      }
      return this.#system?.model as Data;
    }

    override get rolls(): SandboxRoll[] {
      return this._source.rolls.map(
        (json) => RollClass.fromData(JSON.parse(json) as RollData) as unknown as SandboxRoll,
      );
    }

    get alias(): string | undefined {
      return this.speaker.alias ?? this.author?.name;
    }

    get speakerActor(): Actor5e | null {
      return client.game.actors.get(this.speaker.actor) ?? null;
    }

    getRollData(): Data {
      return this.speakerActor?.getRollData() ?? {};
    }

    applyRollMode(mode: string): void {
      this.adopt(applyMode(client, { ...this._source }, mode) as Source);
    }

    async renderHTML(): Promise<HTMLElement> {
      return renderCoreMessage(this);
    }
  };
}
