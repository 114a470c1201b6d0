import * as v from "valibot";
import { claim, count, night, number, request, restKind, step, text } from "./night-schema";
import { termsSchema } from "./ruleset-schema";
import { counts, standing } from "./standing";

// The stored shape of a character's ledger, and of the events that change it.

/** One value that a rest changed, on the actor or on one of its items. */
const change = v.object({
  item: v.optional(text),
  path: v.pipe(text, v.regex(/^(system\.|flags\.(?!make-camp))/)),
  before: v.unknown(),
  after: v.unknown(),
});
export type Change = v.InferOutput<typeof change>;

/** `json` is text, because Foundry would expand the dotted keys of an object. */
const deletion = v.object({ type: v.picklist(["Item", "ActiveEffect"]), id: text, name: text, json: text });
export type Deletion = v.InferOutput<typeof deletion>;

/** What a rest does to a sheet: enough to finish it after a reload, and to undo it. */
const recovery = v.object({ actor: text, changes: v.array(change), deleted: v.array(deletion) });
export type Recovery = v.InferOutput<typeof recovery>;

const lastRest = v.object({ night: text, recovery, before: counts, after: counts });
export type LastRest = v.InferOutput<typeof lastRest>;

export const ledger = v.object({
  /** The world and actor that the open nights belong to. A copy of the actor has another. */
  home: text,
  standing,
  /** Oldest first. */
  nights: v.array(night),
  /** Nights ever opened. */
  opened: count,
  lastRest: v.optional(lastRest),
});
export type Ledger = v.InferOutput<typeof ledger>;

const correction = v.partial(standing);
export type Correction = v.InferOutput<typeof correction>;

const resting = { night: text, recovery, counted: v.boolean() };

export const ledgerEvent = v.variant("type", [
  /** `serial` is the ledger's `opened` as the writer saw it. */
  v.object({ type: v.literal("open"), night: text, at: number, user: text, serial: count, request }),
  /** `from` is how many steps the writer saw. */
  v.object({
    type: v.literal("steps"),
    night: text,
    from: count,
    steps: v.array(step),
    terms: v.optional(termsSchema),
  }),
  v.object({ type: v.literal("claim"), night: text, claim, replaces: v.optional(text) }),
  v.object({ type: v.literal("hitDie"), ...resting }),
  v.object({ type: v.literal("rested"), ...resting, kind: restKind, paid: count }),
  v.object({ type: v.literal("finished"), night: text, recovery: v.optional(recovery) }),
  v.object({ type: v.literal("review"), night: text, gm: text }),
  v.object({ type: v.literal("clock"), night: text, target: number, set: v.boolean() }),
  v.object({ type: v.literal("undo"), night: text, stage: v.picklist(["begun", "done"]) }),
  v.object({ type: v.literal("answer"), id: text, at: number }),
  v.object({ type: v.literal("startQuest"), quest: text }),
  v.object({ type: v.literal("arrive"), settlement: text }),
  v.object({ type: v.literal("correct"), correction }),
]);
export type LedgerEvent = v.InferOutput<typeof ledgerEvent>;
export type EventOf<Type extends LedgerEvent["type"]> = Extract<LedgerEvent, { type: Type }>;
