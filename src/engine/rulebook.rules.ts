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
  /** It is a leg of a journey. A party does nothing else while one is open, and a GM can undo the last one. */
  isLeg?: true;
  /** It says nothing about where anyone is, so nobody joins or leaves a party by it. */
  placeless?: true;
  /** It is only a line of history: it fires no hook, the API leaves it out, and only a party's gets a card. */
  aside?: true;
  /** The rest that it gives once its stages are through, unless one of them limits that. */
  gives?(episode: Episode<Id>): RestGiven | undefined;
  /** What to call an ending without a rest, where "withdrawn" and "done" do not fit. */
  outcome?(episode: Episode<Id>, progress: Progress): Outcome | undefined;
  /** What asking for it does to the character's standing. */
  opened?(episode: Episode<Id>): Change[];
  /** What it does to the standing when its rest begins, or when it ends without one. */
  concluded?(episode: Episode<Id>): Change[];
  /** Whether a companion with this standing could take its rest. If not, the share is not counted before they do. */
  isWithinReach?(episode: Episode<Id>, standing: Standing): boolean;
  /** A companion's part in the episode as far as it has come. It has no stages, so it carries what they found. */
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
  /** What it waits for. The first stage of a request to wait for something is the one in play. */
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
  /** The fields of each change that it defines, by type. It is told of everyone else's too. */
  changes?: Record<string, v.ObjectEntries>;
  after(standing: Standing, change: Change): Partial<Standing> | undefined;
  /** The fields that a party's rest changes only when a companion takes it, and not while it is owed. */
  heldBack?: (keyof Standing)[];
  /** Its fields that all members of a party take on, from the standing of a member who is with that party. */
  shared?(party: Standing, members: readonly Standing[]): Partial<Standing>;
  /** Text that is equal for two characters who are in the same place. */
  placeKey?(standing: Standing, ruleset: Ruleset): string;
  /** The shared fields in which a member can still differ from their party. The first says whether they do. */
  mayDiffer?: (keyof Standing)[];
  /** What it notes on each episode as that opens. */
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

/** The stages that an episode was asked for with, which later ones never join. */
export function stageRulesOf({ stages }: Rulebook, { request }: Episode): StageRules[] {
  return (request.stages ?? []).flatMap((frozen) => stages.find(({ id }) => id === frozen) ?? []);
}
