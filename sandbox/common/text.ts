const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** `foundry.utils.escapeHTML`. [types: common/utils/helpers] */
export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The identifier that dnd5e makes of a name. [dnd5e: utils, formatIdentifier] */
export function slugify(name: string): string {
  const words = name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z\d\s/-]/g, "");
  return words.trim().replace(/[\s/-]+/g, "-");
}

export function signed(number: number): string {
  return `${number < 0 ? "" : "+"}${String(number)}`;
}
