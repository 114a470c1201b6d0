import type { Beast, Character, Group, RestResult } from "../platform/dnd5e/documents";
import type { CanSee } from "../platform/foundry/dice.rules";
import type {
  Approval,
  Asked,
  Episode,
  FrozenRules,
  KindId,
  Plan,
  RestGiven,
  Ruling,
  Step,
  StepOf,
} from "./episode/episode.rules";
import type { Board, Field, Line, Offer, PanelView, Values } from "./episode/view";
import type { Standing } from "./record/standing.rules";
import type { KindRules, Rulebook, StageRules, StandingPart } from "./rulebook.rules";
import type { Ruleset, RulesetPart } from "./ruleset/ruleset.rules";

// What a feature is made of: kinds, stages, rest effects and panels. Their pure rules are typed in `rulebook.rules.ts`.

/**
 * A character with one of their episodes, as it was when a user acted. If the episode has changed since, the action
 * does nothing.
 */
export interface EpisodeSnapshot<Id extends KindId = KindId> {
  character: Character;
  episode: Episode<Id>;
  /** Rolls checks without dnd5e's dialog, and does not ask before a night that would kill. */
  skipDialog?: boolean | undefined;
}

/** Those who ask for something together. A lone character is a party of one. */
export interface Party {
  leader: Character;
  companions: Character[];
  /** The dead, who are carried along and do not rest. */
  carried?: Character[] | undefined;
  /** The non-player members who come along. They rest with it, and have no record. */
  beasts?: Beast[] | undefined;
  /** The ids of the group's members who were unticked. */
  behind?: string[] | undefined;
  /** The group whose gear they share. */
  group?: Group | undefined;
  /** The unlinked token that stands in for the leader. */
  token?: string | undefined;
  /** Honoured for a GM only. */
  override?: boolean | undefined;
}

/** One of the ways to rest that Camp offers. */
export interface Way {
  /** Whether Camp lists it. A macro can ask for it either way. */
  isListed?(party: Party): boolean;
  /** Whether it suits where the party is, so that Camp shows it first. */
  fitsPlace?(party: Party): boolean;
  /** Why it is closed to the whole party, if it is. */
  closed(party: Party): string | undefined;
  /** Why one member cannot take it, when the others can. */
  hinders?(member: Character, party: Party): string | undefined;
  /** Its button in Camp. One with odds is drawn large. */
  offer(party: Party, input: Values): Pick<Offer, "label" | "notes" | "fields" | "facts" | "odds" | "warnings">;
  plan(party: Party, input: Values): Plan;
}

/** Something that a character or a party asks for. */
export interface Kind<Id extends KindId = KindId> extends KindRules<Id> {
  icon: string;
  way?: Way;
  title(episode: Episode<Id>): string;
  subtitle(episode: Episode<Id>): string;
  /** How it ended, where its outcome's usual word does not fit. */
  status?(episode: Episode<Id>): string | undefined;
  /** The label of the button that ends it after its first die. */
  giveUp?(episode: Episode<Id>): string;
  /** The story's first lines, which come from the request. */
  opening?(episode: Episode<Id>): Line[];
  /** The data for `make-camp.preRequest`, besides the way. */
  announced?(plan: Plan<Id>): { terrain: string };
  /** Why a GM should read it, if they should. `earlier` are the character's episodes that took place before it. */
  unusual?(episode: Episode<Id>, earlier: readonly Episode[]): string[];
  /** Whether it waits for a GM even when none is online, unless approval is switched off. */
  alwaysWaits?(plan: Plan<Id>): boolean;
  /** What each member pays for it, in copper. */
  price?(episode: Episode<Id>): number;
  /** Taking it uses up an allowance, so a companion takes it only by a click. */
  isRationed?: true;
  /** In seconds, if it is not a rest of dnd5e's length. */
  lasts?(plan: Plan<Id>): number;
}

/** A step that has been rolled or chosen, and is not yet stored or shown. */
export interface Move {
  step: Step;
  rolls?: Roll[];
  /** The rules that it was rolled under, for the episode to keep. */
  rules?: FrozenRules;
}

/**
 * Something that a user can do to an episode. Its button, its choice in the API and its permission all come from this
 * object.
 */
export interface Action {
  id: string;
  /** Whether a macro's `choose` is offered it. */
  choice?: true;
  /** It concerns the whole episode, so its button is below the companions' rows and opens no cue window. */
  footer?: true;
  /** It normally runs by itself. Its button is for use after a reload, and opens no cue window. */
  fallback?: true;
  /** Whether it is a mere confirmation, which a macro that passes `choose` takes without being asked. */
  formality?(snapshot: EpisodeSnapshot): boolean;
  /** Whether this user may take it now. */
  offered(snapshot: EpisodeSnapshot): boolean;
  /** Its button, with what the user needs in order to choose it. */
  button(snapshot: EpisodeSnapshot, input: Values): Omit<Offer, "action">;
  /** The action that its button goes on to in the same click. A macro is asked for each. */
  leadsTo?(snapshot: EpisodeSnapshot): string | undefined;
  /** Most actions make a move, and the episode runs on from there. */
  move?(snapshot: EpisodeSnapshot, input: Values): Move | undefined | Promise<Move | undefined>;
  run?(snapshot: EpisodeSnapshot, input: Values): Promise<unknown>;
}

/** One part of a kind. */
export interface Stage extends StageRules {
  /** Whether a new request gets this stage. */
  appliesTo(plan: Plan, party: Party, approval: Approval): boolean;
  /** Its fields of a new request. */
  asks?(party: Party): Partial<Asked>;
  /** The user id of a GM whom it waits for, and since when in server time. Its need must also accept `goAhead`. */
  waitsFor?(episode: Episode): { gm: string; since: number } | undefined;
  /** Whether the next move is a GM's, who is then cued. Unlike with `waitsFor`, the players keep their own buttons. */
  callsGm?(episode: Episode): boolean;
  /** Whether only a GM may continue the episode, or start a rest or a leg for anyone in it. */
  holds?(snapshot: EpisodeSnapshot): boolean;
  /** The next step, if it is one that nobody has to choose. It is stored with the move before it. */
  automatic?(snapshot: EpisodeSnapshot): Move | undefined | Promise<Move | undefined>;
  /** A step that runs by itself, but only after the earlier steps are stored, because it has a dialog or may be slow. */
  afterStoring?(snapshot: EpisodeSnapshot): (() => Promise<Move | undefined>) | undefined;
  actions?: Action[];
  board?: {
    /** Fetches what `show` needs. `undefined` if that is loaded. */
    load?(snapshot: EpisodeSnapshot): Promise<unknown> | undefined;
    show(snapshot: EpisodeSnapshot): Board | undefined;
    /** Takes what was typed into one of its counters. */
    count?(snapshot: EpisodeSnapshot, name: string, typed: string): Promise<void>;
  };
  /** What a GM sees and can change as they approve. */
  ruling?: {
    show(snapshot: EpisodeSnapshot, input: Values): Pick<Offer, "notes"> & { fields: Field[] };
    read(snapshot: EpisodeSnapshot, input: Values): Ruling;
    /** What the GM changed, in a few words each, for the line that says who approved. */
    describe(ruling: Ruling): string[];
  };
  /** Fetches what `lines` needs for a step. `undefined` if that is loaded. */
  load?(step: Step, episode: Episode): Promise<unknown> | undefined;
  /** The story of one step, which may be another stage's. `before` are the steps that led to it. */
  lines?(step: Step, before: readonly Step[], episode: Episode): Line[];
  /** The placeholder for a step that is hidden from a reader. The step may be another stage's. */
  placeholder?(step: Step, episode: Episode, sees: CanSee): Line[] | undefined;
  /** Why a GM should read an episode, if its steps give a reason. */
  unusual?(episode: Episode): string[];
  /** Runs once, on the client that stored the step. */
  stored?(snapshot: EpisodeSnapshot, step: Step): void;
}

/** A character about to take the rest of an episode. `actor` is the form that they are in. */
export interface Resting extends EpisodeSnapshot {
  actor: Character;
  length: RestGiven;
  /** The character is catching up on a rest that the party took earlier. */
  late?: StepOf<"caughtUp"> | undefined;
}

/** What a rest effect adds to the record. */
export interface Amendment {
  /** In copper. */
  paid?: number;
  steps?: Step[];
}

/**
 * An addition to a rest, such as the inn's price. It is part of dnd5e's own write, so it happens with the rest or not
 * at all.
 */
export interface RestEffect {
  /** Which kinds of rest it goes with. Without this it goes with all, a long rest from the sheet included. */
  appliesTo?(kind: KindId): boolean;
  /** Why this character cannot take the rest, if they cannot. A GM's override skips this check. */
  obstacle?(resting: Resting, standing: Standing): string | undefined;
  /** The harm that it would do a member over these of the party's rests, in a sentence each. */
  harm?(member: Character, episodes: readonly Episode[], wasAway: boolean): string[];
  /** How the character died, if this effect killed them in the episode. */
  death?(episode: Episode): string | undefined;
  /** Loads what it needs, and returns the function that adds to dnd5e's write just before that write is sent. */
  prepare?(resting: Resting): Amend | undefined | Promise<Amend | undefined>;
  /**
   * Updates other documents to match the steps that it recorded, or their undoing. The rest is unfinished until this is
   * done, and finishing a rest that was cut off runs it again, so a second run must change nothing.
   */
  follow?(resting: Resting): Promise<void>;
  /** What an undo would give back to other documents, in a sentence each. */
  describeUndo?(episode: Episode): string[];
}
export type Amend = (result: RestResult) => Amendment | undefined;

/** A feature's own facts and controls in Camp, for one character or a whole party. Its fields' names must be its own. */
export interface Panel {
  id: string;
  /** `undefined` when it has nothing to say about this party. */
  view(party: Party, input: Values): PanelView | undefined;
  /** One of its buttons was clicked. `row` is the id of the row that it is in. */
  act?(party: Party, click: { action: string; row: string | undefined }, input: Values): Promise<unknown>;
  /** One of its fields was changed. It stores the value, which its next view shows: the window does not keep it. */
  change?(party: Party, entry: { name: string; value: string; row: string | undefined }): Promise<unknown>;
}

/** All that one folder of `features/` adds to the module. */
export interface Feature {
  /**
   * Whether the ruleset has it switched on; without this it always is. A feature that is off adds no way, stage, effect
   * or panel to new requests and screens. What it stored is still read, and its open episodes can be finished.
   */
  isOn?(ruleset: Ruleset): boolean;
  kinds?: Kind[];
  /** In the order in which an episode plays them, after those of the features that are listed before it. */
  stages?: Stage[];
  restEffects?: RestEffect[];
  panels?: Panel[];
  /** The fields that it stores for each character. */
  standing?: StandingPart;
  houseRules?: RulesetPart;
  /** What differs between two standings in its own fields, for the question before an undo. */
  describeChange?(before: Standing, after: Standing): string[];
  /** Registers with Foundry at `init`, whether it is switched on or not. */
  init?(): void;
}

/** Several features, with the parts of each sort joined in the list's order. */
export interface Features extends Rulebook {
  list: Feature[];
  kinds: Kind[];
  stages: Stage[];
  restEffects: RestEffect[];
  panels: Panel[];
}
