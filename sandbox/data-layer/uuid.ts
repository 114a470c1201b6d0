// UUIDs as a system uses them: also relative to a document, and in the older form without a type. [types: client/utils/helpers]
import type { Client } from "../core/client.ts";
import { parseUuid } from "../core/text-editor.ts";

interface UuidOptions {
  relative?: { uuid: string };
}

export function uuidFunctions(client: Client) {
  function absolute(uuid: string | null | undefined, { relative }: UuidOptions = {}): string {
    const parts = (uuid ?? "").split(".");
    if (parts[0] === "" && relative) {
      // A bare id names a sibling.
      return parts.length === 2 ? relative.uuid.replace(/\.\w+$/, String(uuid)) : relative.uuid + String(uuid);
    }
    if (parts[0] === "Compendium" && parts.length === 4) {
      parts.splice(3, 0, client.game.packs.get(`${parts[1]}.${parts[2]}`)?.documentName ?? "");
    }
    return parts.join(".");
  }

  return {
    fromUuid: (uuid: string, options?: UuidOptions) => client.fromUuid(absolute(uuid, options)),
    fromUuidSync: (uuid: string, options?: UuidOptions) => client.fromUuidSync(absolute(uuid, options)),
    parseUuid(given: string, options?: UuidOptions) {
      const parsed = parseUuid(client, absolute(given, options));
      const [primaryType, primaryId, ...embedded] =
        parsed?.uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "").split(".") ?? [];
      return parsed && { ...parsed, primaryType, primaryId, documentId: primaryId, embedded };
    },
  };
}
