import type { Source } from "../../common/data.ts";
import type { DocumentType } from "../../common/protocol.ts";
import { completeActor } from "../../dnd5e/blank.ts";
import type { Client } from "../client.ts";

const TOKEN = { name: "", actorId: null, actorLink: false, x: 0, y: 0, width: 1, height: 1, hidden: false };

/** A new document's data, with the initial value of each field that was left out. [types: common/documents] */
export function initialSource({ game, generation }: Client, type: DocumentType, given: Source): Source {
  switch (type) {
    case "Actor":
      return completeActor({ items: [], effects: [], ...given }, generation);
    case "Token": {
      const base = given.actorLink ? undefined : game.actors.get(given.actorId as string);
      return { ...TOKEN, ...(base && { delta: [base._source] }), ...given };
    }
    case "RegionBehavior":
      return { disabled: false, ...given };
    default:
      return given;
  }
}
