// [types: client/applications/ux/text-editor]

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
