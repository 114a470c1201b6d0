// What features give the screens to draw. All of it is plain text in the viewer's language, never markup.

export type Tone = "good" | "fair" | "bad";

/** A Font Awesome name, without its `fa-`. */
export type Icon = string;

/** One line of a story, or one fact. */
export interface Line {
  icon: Icon;
  text: string;
  tone?: Tone | undefined;
  roll?: number | undefined;
  /** The die that gave `roll`, and the number that it was rolled against. */
  die?: { faces: number; bonus?: string; against: number } | undefined;
  /** Where each number came from. */
  detail?: string | undefined;
  prose?: string | undefined;
  /** The prose with its links. This alone is markup, so it is never made from anything that flags hold. */
  enriched?: string | undefined;
  /** The prose is folded after its first lines. */
  long?: boolean | undefined;
  tag?: string | undefined;
  links?: Link[] | undefined;
}

/** A link to a document. */
export interface Link {
  uuid: string;
  label: string;
}

export interface Option {
  value: string;
  label: string;
}

interface Named {
  name: string;
  label: string;
  locked?: boolean | undefined;
}

export type Field =
  | (Named & { type: "select"; value: string | undefined; options: Option[] })
  | (Named & { type: "text" | "number"; value: string | number | undefined; placeholder?: string | undefined })
  | (Named & { type: "checkbox"; value: boolean });

/** What the user has entered, by field name. A field that they have not touched is absent, and an unticked box is "". */
export type Values = Record<string, string | undefined>;

export interface Chance {
  id: string;
  label: string;
  text: string;
  /** The length of its bar, from 0 to 100. */
  percent: number;
  tone?: Tone | undefined;
}

/** Something that this user can do, with all that they need in order to choose it. */
export interface Offer {
  action: string;
  label: string;
  icon: Icon;
  weight: "primary" | "plain" | "minor";
  fields?: Field[] | undefined;
  facts?: Line[] | undefined;
  /** The one number that it shows: its chance of the best rest. Its facts and odds are folded under that. */
  chance?: Chance | undefined;
  odds?: Chance[] | undefined;
  notes?: string[] | undefined;
  warnings?: string[] | undefined;
  /** Seldom wanted, so a card puts it in a collapsed section, together with the button that ends the episode. */
  folded?: boolean | undefined;
  /** Why it is disabled. */
  closed?: string | undefined;
  /** Disabled for a reason that is already on the screen. */
  locked?: boolean | undefined;
  /** The id of the companion for whom it is taken. */
  companion?: string | undefined;
}

/** A feature's part of Camp. Collapsed, it shows its title, its gist and its warnings. */
export interface PanelView {
  icon: Icon;
  title: string;
  /** A summary in a few words. */
  gist?: string | undefined;
  /** Whether it starts unfolded. */
  open?: boolean | undefined;
  facts?: Line[] | undefined;
  rows?: PanelRow[] | undefined;
  fields?: Field[] | undefined;
  offers?: Offer[] | undefined;
  notes?: string[] | undefined;
  warnings?: string[] | undefined;
}

export interface PanelRow {
  id: string;
  label: string;
  detail?: string | undefined;
  fields?: Field[] | undefined;
  offers?: Offer[] | undefined;
}

/** A number that the user counts down in a box of its own. What they type is taken as they leave the field or press Enter. */
export interface Counter extends Named {
  /** The box's label for a screen reader. */
  spoken: string;
  placeholder: string;
  value: number;
  most: number;
}

/** The current state of a waiting episode, such as the foes' hit points. It shows below the story and is not stored in it. */
export interface Board {
  lines?: Line[];
  counters?: Counter[];
  /** The counters stand side by side, with short labels. */
  compact?: boolean;
  notes?: string[];
  warnings?: string[];
}

/** How something ended, or else what it waits for. */
export interface Status {
  icon: Icon;
  text: string;
  tone?: Tone | undefined;
  detail?: string | undefined;
}

/** Names an episode by the character on whose record it is played. */
export interface EpisodeRef {
  character: string;
  episode: string;
}
