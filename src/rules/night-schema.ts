import * as v from "valibot";
import { LIKELIHOODS } from "./likelihood";
import { POPULATIONS } from "./ruleset";
import { termsSchema } from "./ruleset-schema";
import { TABLE_KINDS } from "./tables";

// The stored shape of a night: anything that a character asks for and that gets a card or a line of history.

export const text = v.string();
export const number = v.number();
export const amount = v.pipe(number, v.minValue(0));
export const count = v.pipe(amount, v.integer());
export const mark = v.optional(v.boolean());

export const restKind = v.picklist(["long", "short"]);
export type RestKind = v.InferOutput<typeof restKind>;

const approval = v.picklist(["needless", "waiting", "unreviewed"]);
export type Approval = v.InferOutput<typeof approval>;

export const place = v.object({ terrain: text, population: v.picklist(POPULATIONS) });
export type Place = v.InferOutput<typeof place>;

export const weather = v.object({ terrain: text, wet: v.boolean() });
export type Weather = v.InferOutput<typeof weather>;

/** Weather that the table can already see. */
const sky = v.object({ source: v.picklist(["gm", "calendaria", "scene"]), wet: v.boolean() });
export type Sky = v.InferOutput<typeof sky>;

/** The settlement that a walk leads away from, and how far its inn allows. */
const tether = v.object({ settlement: v.nullable(text), limit: amount });
export type Tether = v.InferOutput<typeof tether>;

/** A companion, with their standing's `rests` and `starts` when the night began. */
const member = v.object({ id: text, rests: count, starts: count });
export type Member = v.InferOutput<typeof member>;

const asked = {
  approval,
  /** A GM set the limits aside. */
  override: mark,
  /** The unlinked token that rests in the character's place. */
  token: v.optional(text),
  members: v.optional(v.array(member)),
  /** The group whose gear the party shares. */
  group: v.optional(text),
  /** Set on a companion's share of someone else's night. */
  leader: v.optional(text),
};

export const request = v.variant("way", [
  v.object({ ...asked, way: v.literal("short") }),
  v.object({ ...asked, way: v.literal("free") }),
  v.object({ ...asked, way: v.literal("inn"), settlement: text }),
  v.object({
    ...asked,
    way: v.literal("campsite"),
    place,
    tether,
    sky: v.optional(sky),
    spell: mark,
    /** There is no free second try, and a night given up leaves its weather. */
    travelFirst: mark,
    keptWeather: v.optional(weather),
  }),
  /** A companion's share of a night outdoors. */
  v.object({ ...asked, way: v.literal("companion"), gives: restKind, miles: amount, tether }),
  /** A rest taken with dnd5e's own buttons or a macro. */
  v.object({ ...asked, way: v.literal("sheet"), gives: restKind }),
  v.object({ ...asked, way: v.literal("quest"), quest: text }),
  v.object({
    ...asked,
    way: v.literal("travel"),
    place,
    tether,
    direction: v.picklist(["away", "back"]),
    miles: amount,
    destination: v.optional(text),
  }),
]);
export type Request = v.InferOutput<typeof request>;
export type Way = Request["way"];

/** Who may see a roll's numbers, when not everyone may. */
const secret = v.object({ mode: v.picklist(["gm", "blind", "self"]), roller: text });
export type Secret = v.InferOutput<typeof secret>;

const rolled = { secret: v.optional(secret) };
const percentile = { ...rolled, die: count, chance: amount };
const answer = { ...percentile, likelihood: v.picklist(LIKELIHOODS) };
const check = {
  ...rolled,
  dc: number,
  total: number,
  d20: number,
  roll: v.optional(v.picklist(["advantage", "disadvantage"])),
};

/** A table's result. The link is to a creature, or to the document that the result points at. */
export const drawn = v.object({
  title: text,
  text,
  dangerous: mark,
  link: v.optional(v.object({ name: text, uuid: text, count: v.optional(count) })),
});
export type Drawn = v.InferOutput<typeof drawn>;

const shelter = v.picklist(["tent", "spell"]);
export type Shelter = v.InferOutput<typeof shelter>;

/** Each step holds the numbers that decided it, so that a night reads the same after the ruleset changes. */
export const step = v.variant("type", [
  v.object({ type: v.literal("approve"), gm: text, place: v.optional(place), sky: v.optional(sky), waive: mark }),
  v.object({ type: v.literal("deny"), gm: text }),
  v.object({ type: v.literal("goAhead") }),
  v.object({ type: v.literal("search"), ...check, place, shelter: v.optional(shelter) }),
  v.object({ type: v.literal("weather"), ...answer }),
  v.object({ type: v.literal("sky"), ...sky.entries }),
  v.object({ type: v.literal("stay") }),
  v.object({ type: v.literal("spell") }),
  v.object({ type: v.literal("bivouac"), ...check }),
  v.object({ type: v.literal("travelOn"), ...percentile, miles: amount, place }),
  v.object({ type: v.literal("interruption"), ...answer }),
  v.object({
    type: v.literal("draw"),
    table: v.picklist(TABLE_KINDS),
    ...drawn.entries,
  }),
  v.object({ type: v.literal("carryOn"), brokenTo: v.optional(v.picklist(["short", "none"])) }),
  v.object({ type: v.literal("fullRest"), ...answer }),
  v.object({ type: v.literal("encounter"), ...percentile }),
  v.object({ type: v.literal("discovery"), ...percentile }),
  v.object({ type: v.literal("name"), settlement: text, approval, at: number }),
  /** The night's short rest is past the limit. */
  v.object({ type: v.literal("forgo") }),
  v.object({ type: v.literal("end") }),
]);
export type Step = v.InferOutput<typeof step>;
export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

/** The right to run dnd5e's rest, held by one browser tab. */
export const claim = v.object({ id: text, user: text, at: number });
export type Claim = v.InferOutput<typeof claim>;

export const night = v.object({
  id: text,
  at: number,
  user: text,
  request,
  steps: v.array(step),
  terms: v.optional(termsSchema),
  claim: v.optional(claim),
  /** From the first hit die (`spent`), through dnd5e's first write (`applying`), to its last (`done`). */
  rest: v.optional(v.object({ kind: restKind, stage: v.picklist(["spent", "applying", "done"]), paid: count })),
  /** The GM who looked at it after it went ahead unreviewed. */
  reviewer: v.optional(text),
  clock: v.optional(v.object({ target: number, set: v.boolean() })),
  /** It came with a copy of the actor, and took none of this world's time. */
  copied: mark,
  undo: v.optional(v.picklist(["begun", "done"])),
});
export type Night = v.InferOutput<typeof night>;
