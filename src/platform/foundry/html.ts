/** Each paragraph on a line of its own. */
export function plainParagraphs(html: string): string {
  const lines = html.replace(/\s+/g, " ").replace(/<br\b|<\/(?:p|li|div|h\d)>/gi, "\n$&");
  const text = new DOMParser().parseFromString(lines, "text/html").body.textContent;
  return text.replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " ")).trim();
}

export function plainText(html: string): string {
  return plainParagraphs(html).replaceAll("\n", " ");
}
