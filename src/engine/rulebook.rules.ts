import type * as v from "valibot";
import type { Episode, KindId, Need, Outcome, Plan, Progress, RestGiven, Step, StepOf } from "./episode/episode.rules";
import type { Change, Standing } from "./record/standing.rules";
import type { Ruleset, RulesetPart } from "./ruleset/ruleset.rules";

// The pure rules of the features, which are enough to read any record. `seams.ts` extends them with dice and text.

/** Something that a character or a party asks for. */
export interface KindRules<Id extends KindId = KindId> {
  id: Id;
  /** The fields of its request. */
  request: v.ObjectEntries;
  /** A character has one episode open in each lane, so a quest that waits for a GM keeps nobody from sleeping. */
  lane: string;
  /** It is a night however little rest it gives, and so a new day. */
  overnight?: true;
  /** Whether its length was chosen, so that it does not go on to the next sunrise. */
  hasChosenLength?(episode: Episode<Id>): boolean;
  /** It is a leg of a journey. A party does nothing else while one is open, and a GM can undo the last one. */
  isLeg?: true;
  /** It says nothing about where anyone is, so nobody joins or leaves a party by it. */
  placeless?: true;
  /** It only adds a line to the history: it fires no hook, the API leaves it out, and only a party's gets a card. */
  historyOnly?: true;
  /** The rest that it gives once its stages are done, unless a stage limits that. */
  gives?(episode: Episode<Id>): RestGiven | undefined;
  /** What to call an ending without a rest, where "withdrawn" and "done" do not fit. */
  outcome?(episode: Episode<Id>, progress: Progress): Outcome | undefined;
  /** What asking for it does to the character's standing. */
  opened?(episode: Episode<Id>): Change[];
  /** What it does to the standing when its rest begins, or when it ends without one. */
  concluded?(episode: Episode<Id>): Change[];
  /** Whether a companion with this standing could take the rest. If not, an owed share is counted as giving no rest. */
  isWithinReach?(episode: Episode<Id>, standing: Standing): boolean;
  /** The plan for a companion's share. A share has no stages, so its plan includes the stages' results. */
  share?(episode: Episode<Id>): Plan;
}

/** One part of a kind. It reads what it needs from the episode's steps. */
export interface StageRules {
  id: string;
  /** The fields of each of its steps, by type. Fields for another stage's step are added to that step's. */
  steps?: Record<string, v.ObjectEntries>;
  /** Optional fields that it adds to requests. */
  request?: v.ObjectEntries;
  /** The steps that answer each of its needs. */
  answers?: Record<Need, readonly Step["type"][]>;
  /** What the stage waits for. The current stage is the first of the request that waits for something. */
  need?(episode: Episode): Need | undefined;
  /** The plan that a GM's approval puts in place of the request's. The episode then has no stages left to play. */
  replacesPlan?(episode: Episode, approval: StepOf<"approve">): (Plan & { lasts: number }) | undefined;
  /** The most rest that it allows. */
  limit?(episode: Episode): RestGiven | undefined;
  /** What a step, the episode's latest, does to the character's standing. */
  stepped?(episode: Episode, step: Step): Change[];
  /** What its steps do to the standing of a companion who takes their share. */
  shared?(episode: Episode): Change[];
}

/** Some of the fields of a character's standing, and how they change. */
export interface StandingPart {
  fields: v.ObjectEntries;
  initial: Partial<Standing>;
  /** The fields of each change that it defines, by type. Its reducer also receives every other part's changes. */
  changes?: Record<string, v.ObjectEntries>;
  after(standing: Standing, change: Change): Partial<Standing> | undefined;
  /** The fields that a party's rest changes only when a companion takes it, and not while it is owed. */
  heldBack?: (keyof Standing)[];
  /** The values that all members of a party get for its fields, given the party's standing and the members' own. */
  shared?(party: Standing, members: readonly Standing[]): Partial<Standing>;
  /** Text that is equal for two characters who are in the same place. */
  placeKey?(standing: Standing, ruleset: Ruleset): string;
  /** The shared fields in which a member can still differ from their party. The first says whether they do. */
  mayDiffer?: (keyof Standing)[];
  /** Fields that it adds to each episode when the episode opens. */
  stamp?: { fields: v.ObjectEntries; of(standing: Standing): Partial<Episode> | undefined };
  /** Whether an episode must stay in the history, however old. */
  keeps?(episode: Episode, standing: Standing): boolean;
}

export interface Rulebook {
  kinds: KindRules[];
  stages: StageRules[];
  standing: StandingPart[];
  ruleset: RulesetPart[];
}

export function kindRulesOf({ kinds }: Rulebook, { request }: { request: { kind: KindId } }): KindRules {
  const kind = kinds.find(({ id }) => id === request.kind);
  if (!kind) throw new RangeError(`No kind of episode is called "${request.kind}"`);
  return kind;
}

/** The stages that were fixed when the episode was requested. A stage added later is never among them. */
export function stageRulesOf({ stages }: Rulebook, { request }: Episode): StageRules[] {
  return (request.stages ?? []).flatMap((frozen) => stages.find(({ id }) => id === frozen) ?? []);
}
