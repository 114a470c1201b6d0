import * as v from "valibot";
import { rollTotal, type Rolled } from "../foundry/dice";
import { findDocument } from "../foundry/roll-tables";
import type { Foes } from "./creatures.rules";

const MOVEMENT_TYPES = ["walk", "burrow", "climb", "fly", "swim"] as const;
export type MovementType = (typeof MOVEMENT_TYPES)[number];

type Speeds = Partial<Record<MovementType, number | null>>;

/** One of dnd5e's NPCs, in the world or in a compendium. */
export type Foe = Actor & {
  readonly uuid: string;
  readonly system: {
    attributes: {
      ac: { value: number };
      hp: { value: number | null; max: number | null };
      movement: Speeds & { speeds?: Speeds; units?: string | null };
    };
    details: { xp?: { value: number | null } };
  };
};

const quantity = v.object({ value: v.nullable(v.number()), formula: v.optional(v.string()) });
const encounter = v.object({
  type: v.literal("encounter"),
  system: v.object({ members: v.array(v.object({ uuid: v.nullable(v.string()), quantity })) }),
});

/** Why a creature cannot be loaded. */
export type LoadFailure = "missing" | "hidden";

interface Initiative {
  getInitiativeRoll(options: { disadvantage?: true }): Roll | null;
}

export function isFoe(document: unknown): document is Foe {
  return document instanceof Actor && String(document.type) === "npc";
}

export function experienceOf(foe: Foe): number {
  return foe.system.details.xp?.value ?? 0;
}

/**
 * The creatures that a document stands for: an NPC as many times as `howMany` says, or the members of one of dnd5e's
 * encounter actors in their own numbers. Any other document has none.
 */
export async function foesAt(uuid: string, howMany: () => Promise<number> | number): Promise<Foes[]> {
  const document = await findDocument(uuid);
  if (isFoe(document)) return [{ name: document.name, uuid: document.uuid, count: await howMany() }];
  const foes: Foes[] = [];
  // As dnd5e's `getPlaceableMembers` counts them. That also imports them, which a player may not do.
  for (const { uuid: member, quantity } of v.is(encounter, document) ? document.system.members : []) {
    foes.push(
      ...(await foesAt(member ?? "", async () => quantity.value ?? (await rollTotal(quantity.formula ?? "0")) ?? 0)),
    );
  }
  return foes;
}

/** A creature whose statistics this user may read. Any client can load one, so the permission is checked here. */
export async function loadFoe(uuid: string): Promise<Foe | LoadFailure> {
  const pack = game.packs.find(({ collection }) => uuid.startsWith(`Compendium.${collection}.`));
  if (pack && !pack.testUserPermission(game.user, "OBSERVER")) return "hidden";
  const actor = await fromUuid(uuid);
  if (!isFoe(actor)) return "missing";
  return pack || actor.testUserPermission(game.user, "OBSERVER") ? actor : "hidden";
}

/** Each creature as an actor of the world: itself, an earlier import, or a new one. */
export function importFoes(foes: Foe[]): Promise<Actor[]> {
  const actors = Actor.implementation as typeof Actor.implementation & Importing;
  const imports = new Map<string, Promise<Actor>>();
  return Promise.all(
    foes.map(({ uuid }) => {
      const imported = imports.get(uuid) ?? actors.fetchExisting(uuid);
      imports.set(uuid, imported);
      return imported;
    }),
  );
}

interface Importing {
  fetchExisting(uuid: string): Promise<Actor>;
}

/** The creature's speeds, in the unit of its sheet. */
export function speedsOf({ system }: Foe): { gait: MovementType; speed: number; unit: "foot" | "meter" }[] {
  const { movement } = system.attributes;
  const unit = movement.units === "m" ? "meter" : "foot";
  const speeds = MOVEMENT_TYPES.map(
    (gait) => ({ gait, speed: (movement.speeds ?? movement)[gait] ?? 0, unit }) as const,
  );
  return speeds.filter(({ gait, speed }) => speed > 0 || gait === "walk");
}

/** Under the 2014 rules, surprise costs the first turn instead. */
export function surpriseSlowsInitiative(): boolean {
  return dnd5e.settings.rulesVersion === "modern";
}

/** Rolls with the sheet's bonuses, outside any combat. `undefined` for an actor that has no initiative. */
export async function rollInitiative(actor: Actor, surprised: boolean): Promise<Rolled<number> | undefined> {
  const options = surprised && surpriseSlowsInitiative() ? ({ disadvantage: true } as const) : {};
  const roll = await (actor as Actor & Initiative).getInitiativeRoll(options)?.evaluate({ allowInteractive: false });
  return roll && { value: roll.total, roll };
}
