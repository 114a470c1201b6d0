export type Words = Record<string, string | number>;

export function key(name: string): string {
  return `MAKECAMP.${name}`;
}

/** Plain text, never HTML. */
export function t(name: string, words: Words = {}): string {
  const formatted = Object.entries(words).map(
    ([slot, word]) => [slot, typeof word === "number" ? numeral(word) : word] as const,
  );
  return game.i18n.format(key(name), Object.fromEntries(formatted));
}

// Building one of these costs far more than using it.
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

/** A chance from 0 to 1. One that is not certain never rounds to 0% or 100%. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
  return numeral(shown, { style: "percent", maximumFractionDigits: Math.abs(shown - 0.5) > 0.49 ? 1 : 0 });
}
