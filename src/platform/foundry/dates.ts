/** In ISO 8601, as this computer's clock shows it, with its offset from UTC. */
export function isoTime(time: number): string {
  const date = new Date(new Date(time).getTime() || 0);
  const ahead = -date.getTimezoneOffset();
  const shifted = (from: number, minutes: number): string => new Date(from + minutes * 60_000).toISOString();
  return `${shifted(date.getTime(), ahead).slice(0, 19)}${ahead < 0 ? "-" : "+"}${shifted(0, Math.abs(ahead)).slice(11, 16)}`;
}

// Cached, because creating a format is far slower than using one.
let dates: Intl.DateTimeFormat | undefined;
let days: Intl.DateTimeFormat | undefined;

/** A player can edit a stored time to one that no date can hold, which then shows as 1970. */
export function formatDateTime(time: number): string {
  dates ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(time).getTime() || 0);
}

export function formatDate(time: number): string {
  days ??= new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium" });
  return days.format(new Date(time).getTime() || 0);
}
