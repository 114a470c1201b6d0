export type Words = Record<string, string | number>;

export function key(name: string): string {
  return `MAKECAMP.${name}`;
}

/** Translates a key. The result is plain text, never HTML. */
export function t(name: string, words: Words = {}): string {
  const formatted = Object.entries(words).map(
    ([slot, word]) => [slot, typeof word === "number" ? numeral(word) : word] as const,
  );
  return game.i18n.format(key(name), Object.fromEntries(formatted));
}

// Cached, because creating a format is far slower than using one.
const formats = new Map<string, Intl.NumberFormat>();

export function plural(name: string, count: number): string {
  const form = dnd5e.utils.getPluralRules().select(count) === "one" ? "one" : "other";
  return t(`${name}.${form}`, { count });
}

export function numeral(value: number, options: Intl.NumberFormatOptions = {}): string {
  const id = game.i18n.lang + JSON.stringify(options);
  const format = formats.get(id) ?? new Intl.NumberFormat(game.i18n.lang, options);
  formats.set(id, format);
  return format.format(value).replace("-", "−");
}

export function signed(value: number): string {
  return numeral(value, { signDisplay: "always" });
}

export function listOf(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items);
}

/** Formats a chance from 0 to 1. Only exactly 0 and 1 are shown as 0% and 100%. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  return numeral(shown, { style: "percent", maximumFractionDigits: Math.abs(shown - 0.5) > 0.49 ? 1 : 0 });
}
