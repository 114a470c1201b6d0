import type { Data, Source } from "../../common/data.ts";
import { expandObject } from "../../common/objects.ts";
import { expectOnly, strict } from "../../common/strict.ts";
import type { Client } from "../client.ts";
import type { WriteOptions } from "../database.ts";
import { Roll, type RollData } from "../roll.ts";
import { ClientDocument } from "./document.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface MessageSource extends Source {
  author: string;
  content: string;
  flavor: string;
  speaker: Speaker;
  whisper: string[];
  blind: boolean;
  /** Each as JSON text. */
  rolls: string[];
  system: Data;
  timestamp: number;
}

/** Every client holds every message; whispers are hidden, not withheld. [types: client/documents/chat-message] */
export class ChatMessage extends ClientDocument<MessageSource> {
  get author(): User | null {
    return this.client.game.users.get(this._source.author) ?? null;
  }

  get isAuthor(): boolean {
    return this.author === this.client.game.user;
  }

  get content(): string {
    return this._source.content;
  }

  get flavor(): string {
    return this._source.flavor;
  }

  get speaker(): Speaker {
    return this._source.speaker;
  }

  get whisper(): readonly string[] {
    return this._source.whisper;
  }

  get blind(): boolean {
    return this._source.blind;
  }

  get system(): Data {
    return this._source.system;
  }

  get timestamp(): number {
    return this._source.timestamp;
  }

  get rolls(): Roll[] {
    return this._source.rolls.map((json) => Roll.fromData(this.client, JSON.parse(json) as RollData));
  }

  get isRoll(): boolean {
    return this._source.rolls.length > 0;
  }

  /** A whispered roll is in everyone's log, with its content masked. */
  get visible(): boolean {
    return this.#addressed || this.isAuthor || this.isRoll;
  }

  get isContentVisible(): boolean {
    return this.#addressed || (this.isAuthor && !(this.blind && this.isRoll));
  }

  get #addressed(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(this.client.game.user.id);
  }
}

export async function createMessage(
  client: Client,
  data: Data,
  options?: WriteOptions,
): Promise<ChatMessage | undefined> {
  const defaults = {
    type: "base",
    author: client.game.user.id,
    content: "",
    flavor: "",
    speaker: { scene: null, actor: null, token: null },
    whisper: [],
    blind: false,
    rolls: [],
    system: {},
    flags: {},
    timestamp: client.host.now(),
  };
  const given = Object.entries(expandObject(data)).filter(([, value]) => value !== undefined);
  const source = { ...defaults, ...Object.fromEntries(given) };
  expectOnly("a chat message", source, ["_id", ...Object.keys(defaults)]);
  const rolls = (source.rolls as (Roll | string)[]).map(storedRoll);
  const whisper = (source.whisper as (string | User)[]).map((user) => (typeof user === "string" ? user : user.id));

  const { database } = client;
  const creation = database.creation({ type: "ChatMessage", parent: null }, [{ ...source, rolls, whisper }], options);
  const [message] = await database.send([creation]);
  return message as ChatMessage | undefined;
}

function storedRoll(roll: Roll | string): string {
  const json = typeof roll === "string" ? roll : JSON.stringify(roll);
  if ((JSON.parse(json) as RollData).total === undefined) throw new Error("A message can only hold evaluated rolls.");
  return json;
}

export function getSpeaker(client: Client, options: { actor?: ClientDocument | null; alias?: string } = {}): Speaker {
  expectOnly("the options of getSpeaker", options, ["actor", "alias"]);
  const { user, scenes } = client.game;
  const actor = options.actor ?? user.character;
  const alias = options.alias ?? actor?.name ?? user.name;
  return { scene: scenes.current?.id ?? null, actor: actor?.id ?? null, token: null, alias };
}

export function chatMessageGlobal(client: Client) {
  return strict("ChatMessage", {
    [Symbol.hasInstance]: (value: unknown) => value instanceof ChatMessage,
    create: (data: Data, options?: WriteOptions) => createMessage(client, data, options),
    getSpeaker: (options?: Parameters<typeof getSpeaker>[1]) => getSpeaker(client, options),
    getSpeakerActor: ({ actor }: Speaker) => client.game.actors.get(actor) ?? null,
  });
}
