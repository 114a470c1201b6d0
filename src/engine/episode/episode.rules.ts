import * as v from "valibot";
import { gains } from "../../platform/dnd5e/rest/gains.rules";
import { restLength, sheetChange, type Recovery, type SheetChange } from "../../platform/dnd5e/rest/recovery.rules";
import { amount, count, number, optionalBoolean, text, type Shaped, type Tagged } from "../../platform/schema.rules";
import type { Change, Standing } from "../record/standing.rules";
import type { Ruleset } from "../ruleset/ruleset.rules";

// An episode is anything that a character asks for: its request, and the steps taken since.

/** "none" is a night that gives no rest but still starts a new day. */
export const restGiven = v.picklist([...restLength.options, "none"]);
export type RestGiven = v.InferOutput<typeof restGiven>;

export const outcome = v.picklist([...restGiven.options, "gaveUp", "withdrawn", "denied", "done"]);
export type Outcome = v.InferOutput<typeof outcome>;

export const approval = v.picklist(["needless", "waiting", "unreviewed"]);
export type Approval = v.InferOutput<typeof approval>;

/** The fields of every request. */
export const asked = {
  approval,
  /** When it began to wait for a GM, by the server's time. */
  askedAt: v.optional(number),
  /** The ids of its stages, fixed now so that it plays the same when others are added. Removed when it is filed. */
  stages: v.optional(v.array(text)),
  /** When it begins in the world's time, and how many seconds it lasts if it runs its full length. */
  begins: v.optional(number),
  lasts: v.optional(amount),
  /** If it is a night, it goes on to sunrise, which comes `at` seconds into `every` day. */
  sunrise: v.optional(v.object({ at: number, every: v.pipe(number, v.minValue(1)) })),
  /** A GM overrode the limits. */
  override: optionalBoolean,
  /** The unlinked token that rests in the character's place. */
  token: v.optional(text),
  /**
   * The companions. A `carried` one is dead, and moves with the party without resting. Only format 1 stored `rests`,
   * the companion's count of rests: their share expires when that count changes.
   */
  members: v.optional(v.array(v.object({ id: text, carried: optionalBoolean, rests: v.optional(count) }))),
  /** Those who join the party with this request. One who `jumped` had gone somewhere else before. */
  joiners: v.optional(v.array(v.object({ id: text, jumped: optionalBoolean }))),
  /** The ids of the non-player members who came along, and of the members who were unticked. */
  beasts: v.optional(v.array(text)),
  behind: v.optional(v.array(text)),
  /** The group whose gear the party shares. */
  group: v.optional(text),
  /** The leader's id, on a companion's share of that leader's episode. */
  leader: v.optional(text),
  /** The share was taken more than a day after the party's rest, or after new wounds. */
  late: optionalBoolean,
};

// Features add their own rows and fields to the interfaces below.

export interface Asked extends Shaped<typeof asked> {
  /** Where the party is as the episode starts. These values replace each member's own. */
  start?: Partial<Standing> | undefined;
  /** What a GM's correction changes. */
  changes?: Change[] | undefined;
}
/** The fields of each kind's request. */
export interface Requests {}
/** What a GM can decide while approving. */
export interface Ruling {}

export type KindId = keyof Requests;
/** The fields of a request that its kind supplies. The engine fills in the others. */
export type Plan<Id extends KindId = KindId> = { kind: Id } & Tagged<"kind", Requests>;
export type Request<Id extends KindId = KindId> = Plan<Id> & Asked;

/** Why an episode ended early, when that was not its player's own click. */
const endCause = v.picklist(["otherRest", "wentOn", "cleared", "joined", "undone"]);
export type EndCause = v.InferOutput<typeof endCause>;

/** The steps that any episode can have. */
export const commonSteps = {
  approve: { gm: text },
  deny: { gm: text, reason: v.optional(text) },
  goAhead: {},
  /** The night's short rest is past this character's limit. */
  forgo: {},
  /** The member skips the party's rest. The day and its meal still happen. */
  skip: {},
  /** A rest taken late. `hitPoints` is what the member had as they began to catch up on the serials up to `through`. */
  caughtUp: { unhealed: count, hitPoints: number, through: count },
  /** `forAll` is on the share of a companion who has moved the whole party on without its leader. */
  end: { cause: v.optional(endCause), forAll: optionalBoolean },
};

/** Each step holds the numbers that decided it, so that an episode reads the same after the ruleset changes. */
export interface Steps {
  approve: Shaped<typeof commonSteps.approve> & Ruling;
  deny: Shaped<typeof commonSteps.deny>;
  goAhead: unknown;
  forgo: unknown;
  skip: unknown;
  caughtUp: Shaped<typeof commonSteps.caughtUp>;
  end: Shaped<typeof commonSteps.end>;
}
export type Step = Tagged<"type", Steps>;
export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** "approval", "rest", "finish" and "nothing" are the engine's. The others are the stages'. */
export type Need = string;

/** The result of an episode's steps. It is stored with a finished episode, which is never replayed. */
export const result = {
  approval: v.picklist([...approval.options, "approved"]),
  approver: v.optional(text),
  rolled: optionalBoolean,
  /** The rest on offer to everyone in the party. It stays on offer after the leader has taken theirs or left. */
  gives: v.optional(restGiven),
  ended: optionalBoolean,
};

export interface Progress extends Shaped<typeof result> {
  need: Need;
  outcome?: Outcome | undefined;
}

/** The right to run dnd5e's rest, held by one browser tab. `at` is the server's time. */
export const restLease = v.object({ id: text, user: text, at: number });
export type RestLease = v.InferOutput<typeof restLease>;

/** Two users' writes contradict each other, and a GM should look. */
export const conflict = v.variant("type", [
  v.object({ type: v.literal("denial"), gm: text }),
  v.object({ type: v.literal("overwrite"), changes: v.array(sheetChange) }),
  v.object({ type: v.literal("outOfOrder") }),
]);
export type Conflict = v.InferOutput<typeof conflict>;

/** The fields that an episode keeps after it is filed, besides its request and steps. */
export const kept = {
  at: number,
  user: text,
  /** Orders a character's episodes, and a party's across its leaders. */
  serial: count,
  /** From the first hit die (`spent`), through dnd5e's first write (`applying`), to its last (`done`). */
  rest: v.optional(
    v.object({ length: restGiven, stage: v.picklist(["spent", "applying", "done"]), paid: v.optional(count) }),
  ),
  /** A summary of what a party's rest recovered. It replaces `recovery` when the episode is filed. */
  gains: v.optional(gains),
  /** The name of the GM who marked it as reviewed. */
  reviewer: v.optional(text),
  clock: v.optional(v.object({ target: number, set: v.boolean() })),
  /** The episode was duplicated along with the actor, and takes no world time. */
  copied: optionalBoolean,
  undo: v.optional(v.picklist(["begun", "done"])),
  /** A GM has undone it for the whole party. `undo` concerns only the character whose record holds it. */
  undoneForAll: optionalBoolean,
  /** Each member's hit points when the party's rest came, by id. */
  hitPoints: v.optional(v.record(text, number)),
  /** Its changes to the standing wait until the character has caught up on the party's earlier episodes. */
  queued: optionalBoolean,
  conflicts: v.optional(v.array(conflict)),
};

/** The part of the ruleset that an episode froze with its first die. */
export type FrozenRules = Partial<Ruleset>;

export interface Episode<out Id extends KindId = KindId> extends Shaped<typeof kept> {
  id: string;
  request: Request<Id>;
  steps: Step[];
  progress: Progress;
  // The fields from here on are dropped when the episode is filed.
  rules?: FrozenRules | undefined;
  lease?: RestLease | undefined;
  recovery?: Recovery | undefined;
  /** What its rest or its leg changed in the standing. */
  counts?: Record<"before" | "after", Partial<Standing>> | undefined;
  /** The character has been hurt since its last hit die. */
  hurt?: boolean | undefined;
}

export function isKind<Id extends KindId>(episode: Episode, id: Id): episode is Episode & Episode<Id> {
  return episode.request.kind === id;
}

export function lastStep<Type extends Step["type"]>(steps: readonly Step[], type: Type): StepOf<Type> | undefined {
  return steps.findLast((step): step is StepOf<Type> => step.type === type);
}

export function isRoll(step: Step): boolean {
  return "die" in step || "d20" in step;
}

export function isOpen({ progress }: Episode): boolean {
  return progress.need !== "nothing";
}

/** A filed episode is over, and is no longer replayed from its steps. */
export function isFiled({ request }: Episode): boolean {
  return !request.stages;
}

/** The rest that this character gets. At their limit, or if they skip it, that is less than the party's. */
export function ownRest({ steps, progress }: Episode): RestGiven | undefined {
  return (lastStep(steps, "forgo") ?? lastStep(steps, "skip")) ? "none" : progress.gives;
}

/** Whether the episode is over and had a result. A party's rest counts even if its leader skipped it. */
export function tookPlace({ request, progress: { outcome, gives }, conflicts }: Episode): boolean {
  return outcome === "withdrawn" ? Boolean((request.members && gives) ?? conflicts) : outcome !== undefined;
}

export function awaitsReview(episode: Episode): boolean {
  const { progress, reviewer, undo, conflicts } = episode;
  const unseen = conflicts !== undefined || (progress.approval === "unreviewed" && !undo);
  return unseen && !reviewer && tookPlace(episode);
}

/** Whether the ledger shows it to a GM: it awaits review, or it has a conflict, a late rest or a jump. */
export function needsGmsAttention(episode: Episode): boolean {
  const { request, reviewer, undo } = episode;
  return awaitsReview(episode) || ((request.late ?? hasJumper(episode)) && !reviewer && !undo && tookPlace(episode));
}

/** Adds a conflict and clears the review, so that a GM sees the episode again. */
export function withConflict(episode: Episode, conflict: Conflict): Episode {
  const others = episode.conflicts?.filter(({ type }) => type !== conflict.type) ?? [];
  return { ...episode, conflicts: [...others, conflict], reviewer: undefined };
}

export function hasJumper({ request }: Episode): boolean {
  return request.joiners?.some(({ jumped }) => jumped) === true;
}

/** Whether others took part in it too. */
export function isShared({ request: { members, beasts, leader } }: Episode): boolean {
  return (members ?? beasts ?? leader) !== undefined;
}

/** The values that a rest wrote to the sheet although the journal rejected that rest. */
export function overwrittenIn({ conflicts = [] }: Episode): SheetChange[] {
  return conflicts.flatMap((conflict) => (conflict.type === "overwrite" ? conflict.changes : []));
}
