import { listIn } from "../../common/apply.ts";
import type { Data, Source } from "../../common/data.ts";
import { OWNERSHIP_LEVELS } from "../../common/permissions.ts";
import { type DocumentType, EMBEDDED_FIELDS, type EmbeddedType } from "../../common/protocol.ts";
import { unmodelled } from "../../common/strict.ts";
import { completeActor, completeItem } from "../../dnd5e/blank.ts";
import type { Client } from "../client.ts";
import { BLANK_SCENE, BLANK_TOKEN } from "./scene.ts";

const BLANKS: Partial<Record<DocumentType, Data>> = {
  Actor: {
    img: "/sandbox/portraits/unknown.svg",
    ownership: { default: OWNERSHIP_LEVELS.NONE },
    items: [],
    effects: [],
  },
  Combat: { scene: null, active: false, round: 0, turn: null },
  Combatant: { actorId: null, tokenId: null, sceneId: null, initiative: null, hidden: false, defeated: false },
  JournalEntryPage: { type: "text" },
  RegionBehavior: { disabled: false },
  Scene: BLANK_SCENE,
  Token: BLANK_TOKEN,
};

/** The documents that may be created along with their parent, and then need no id. */
const CHILDREN: Partial<Record<DocumentType, EmbeddedType>> = { Combat: "Combatant", JournalEntry: "JournalEntryPage" };

/** A new document's data, with the initial value of each field that was left out. [types: common/documents] */
export function initialSource(client: Client, type: DocumentType, given: Source): Source {
  const { game, generation, host } = client;
  const source: Source = { ...BLANKS[type], ...given };
  const child = CHILDREN[type];
  if (child) {
    const entries: Data[] = listIn(source, EMBEDDED_FIELDS[child]);
    source[EMBEDDED_FIELDS[child]] = entries.map((entry) =>
      initialSource(client, child, { _id: host.chance.id(), flags: {}, ...entry }),
    );
  }

  if (type === "Actor") return completeActor(source, generation);
  if (type === "Item") return completeItem(source);
  if (type === "Token" && !source.actorLink) {
    if (source.delta && !Array.isArray(source.delta)) unmodelled("a delta in a new token's data");
    const base = game.actors.get(source.actorId as string);
    source.delta ??= base ? [base._source] : [];
  }
  // Whoever creates a document owns it. [unverified]
  if (type === "JournalEntry") {
    const ownership = source.ownership as Data | undefined;
    source.ownership = { default: OWNERSHIP_LEVELS.NONE, ...ownership, [game.user.id]: OWNERSHIP_LEVELS.OWNER };
  }
  return source;
}
