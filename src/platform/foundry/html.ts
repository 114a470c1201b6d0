export function plainText(html: string): string {
  const spaced = html.replace(/<br\b|<\/(?:p|li|div|h\d)>/gi, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.replace(/\s+/g, " ").trim();
}
