import type { Source } from "../common/data.ts";
import type { WorldType } from "../common/protocol.ts";
import { strict } from "../common/strict.ts";
import { Actors } from "../dnd5e/actors.ts";
import type { Client } from "./client.ts";
import { Clipboard } from "./clipboard.ts";
import { Collection } from "./collection.ts";
import { Compendium } from "./compendium.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { Combats } from "./documents/combat.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { JournalEntry } from "./documents/journal-entry.ts";
import type { RollTable } from "./documents/roll-table.ts";
import { type Scene, Scenes } from "./documents/scene.ts";
import { type User, Users } from "./documents/user.ts";
import { Keybindings } from "./keybindings.ts";
import { createSocket } from "./socket.ts";
import { GameTime } from "./time.ts";

const VERSIONS = {
  13: { core: "13.347", system: "5.3.3" },
  14: { core: "14.367", system: "6.0.6" },
};

export interface ActiveModule {
  id: string;
  title?: string;
  version?: string;
  active: boolean;
  api?: unknown;
}

export type Game = ReturnType<typeof createGame>;

/** The global `game`. [types: client/game] */
export function createGame(client: Client) {
  const { host, generation, i18n, settings } = client;
  const { data, online, userId, launchedAt } = host.socket.welcome;
  const documents = <T>(type: WorldType): [string, T][] =>
    data[type].map((source: Source) => [source._id, client.instantiate(type, source, null) as T]);

  const users = new Users(documents<User>("User"));
  for (const user of users) user.active = online.includes(user.id);
  const { id, title, version } = host.module.manifest;
  const packs = [...host.module.packs, ...host.packs].map((pack) => [pack.id, new Compendium(client, pack)] as const);

  const game = {
    ready: false,
    paused: false,
    version: VERSIONS[generation].core,
    release: strict("game.release", { generation }),
    system: strict("game.system", { id: "dnd5e", version: VERSIONS[generation].system }),
    // When the server launched the world, to the second. [types: client/packages/world; see `GameTime#serverTime`]
    world: strict("game.world", { id: "sandbox", title: "Sandbox", lastPlayed: new Date(launchedAt).toString() }),
    modules: new Collection<ActiveModule>([[id, { id, title, version, active: true }]]),
    user: users.get(userId) as User,
    users,
    actors: new Actors(client, []),
    messages: new Collection<ChatMessage>(),
    scenes: new Scenes(documents<Scene>("Scene")),
    combats: new Combats(),
    tables: new Collection(documents<RollTable>("RollTable")),
    journal: new Collection(documents<JournalEntry>("JournalEntry")),
    macros: new Collection(documents<ClientDocument>("Macro")),
    clipboard: new Clipboard(),
    keybindings: new Keybindings(client),
    packs: new Collection(packs),
    socket: createSocket(host),
    time: new GameTime(client),
    settings,
    i18n,
  };
  return strict("game", game, ["dice3d"]);
}
