// [types: client/applications/ux/text-editor]
import type { Client } from "./client.ts";

/** Of all that Foundry enriches, only labelled links. Secret blocks are left out unless asked for. */
export async function enrichHTML(html: string): Promise<string> {
  return html
    .replace(/<section[^>]* class="secret"[^>]*>.*?<\/section>/gs, "")
    .replace(/@UUID\[([^\]]+)\]\{([^}]+)\}/g, '<a class="content-link" data-link data-uuid="$1">$2</a>');
}

/** Anything but JSON reads as an empty object. */
export function getDragEventData(event: DragEvent): unknown {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

/** The innermost document's type and id, and its compendium. [types: common/utils/helpers] Null for nonsense [unverified]. */
export function parseUuid({ game }: Client, uuid: string) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  if (parts.length === 0 || parts.length % 2 === 1) return null;
  return { uuid, type: parts.at(-2), id: parts.at(-1), collection: game.packs.get(pack) };
}
