/** A readable document id: the letters and digits of a name, filled up to 16. */
export function idOf(name: string): string {
  return name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(0, 16);
}
