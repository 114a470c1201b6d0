// Something to be read outside Foundry. All of it is plain text, and stays so in whatever form it is written out.

export interface Entry {
  /** In bold. */
  lead: string;
  text?: string | undefined;
  /** Told at length, below the rest. */
  quote?: string | undefined;
  /** The dice behind it, as a list below. */
  rolls?: string[] | undefined;
  /** The id of the player's note that it quotes. */
  note?: string | undefined;
}

/** A long post is split between its sections. */
export interface Section {
  heading?: string | undefined;
  /** Shown as a list. */
  items?: Entry[] | undefined;
  /** Shown after it, each on a line of its own. */
  lines?: Entry[] | undefined;
}

export interface Post {
  title: string;
  subtitle: string;
  sections: Section[];
}

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
