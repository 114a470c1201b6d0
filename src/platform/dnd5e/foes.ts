import type { Rolled } from "../foundry/dice";

const MOVEMENT_TYPES = ["walk", "burrow", "climb", "fly", "swim"] as const;
export type MovementType = (typeof MOVEMENT_TYPES)[number];

type Speeds = Partial<Record<MovementType, number | null>>;

/** One of dnd5e's NPCs, in the world or in a compendium. */
export type Foe = Actor & {
  readonly uuid: string;
  readonly system: {
    attributes: {
      ac: { value: number };
      hp: { max: number | null };
      movement: Speeds & { speeds?: Speeds; units?: string | null };
    };
  };
};

/** Why a creature cannot be loaded. */
export type LoadFailure = "missing" | "hidden";

interface Initiative {
  getInitiativeRoll(options: { disadvantage?: true }): Roll | null;
}

function isFoe(document: unknown): document is Foe {
  return document instanceof Actor && String(document.type) === "npc";
}

/** Whether a UUID has the form of an actor's. The actor need not exist. */
export function linksToActor(uuid: string): boolean {
  return /^(?:Compendium\.[^.]+\.[^.]+\.)?Actor\.\w+$/.test(uuid);
}

/** A creature whose statistics this user may read. Any client can load one, so the permission is checked here. */
export async function loadFoe(uuid: string): Promise<Foe | LoadFailure> {
  const pack = game.packs.find(({ collection }) => uuid.startsWith(`Compendium.${collection}.`));
  if (pack && !pack.testUserPermission(game.user, "OBSERVER")) return "hidden";
  const actor = await fromUuid(uuid);
  if (!isFoe(actor)) return "missing";
  return pack || actor.testUserPermission(game.user, "OBSERVER") ? actor : "hidden";
}

/** The creature as an actor of the world: itself, an earlier import, or a new one. */
export function importFoe({ uuid }: Foe): Promise<Actor> {
  return (Actor.implementation as typeof Actor.implementation & Importing).fetchExisting(uuid);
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
