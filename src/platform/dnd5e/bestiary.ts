import * as v from "valibot";
import type { Creature, Experience } from "./creatures.rules";
import { speedOf } from "./movement";

/** Sharks and whales have a walking speed of 5 feet at most. */
const SWIMMERS_WALKING_SPEED = 5;
/** The Troll Limb, by its name or, in any language, its id. It only ever appears in a fight with its troll. */
const BODY_PART = /\blimb\b|\.mmTrollLimb/i;
const FIELDS = ["cr", "type", "alignment", "habitat", "environment"].map((field) => `system.details.${field}`);

const words = v.fallback(v.string(), "");
const speed = v.optional(v.nullable(v.union([v.number(), v.string()])), null);
const speeds = { walk: speed, swim: speed };

// An index holds data as it was stored, without dnd5e's migrations, so older shapes turn up in it.
const indexEntry = v.object({
  name: v.string(),
  uuid: v.string(),
  type: v.literal("npc"),
  system: v.object({
    attributes: v.fallback(
      v.optional(v.object({ movement: v.object({ ...speeds, speeds: v.optional(v.object(speeds)), units: words }) })),
      undefined,
    ),
    details: v.object({
      cr: v.number(),
      type: v.fallback(v.object({ value: words }), { value: "" }),
      alignment: words,
      environment: words,
      habitat: v.fallback(v.object({ value: v.optional(v.array(v.object({ type: v.string() })), []), custom: words }), {
        value: [],
        custom: "",
      }),
    }),
  }),
});

/** Foundry's types allow only top-level index fields; dnd5e's compendium browser asks for nested ones. */
interface Pack {
  getIndex(options?: { fields?: string[] }): Promise<{ contents: unknown[] }>;
}

const read = new Map<Pack, Promise<Creature[]>>();

export function experience(): Experience {
  return { byRating: CONFIG.DND5E.CR_EXP_LEVELS, budgets: CONFIG.DND5E.ENCOUNTER_DIFFICULTY };
}

/** The creatures in the Actor compendiums that this user and these players can all see. */
export async function creaturesVisibleTo(players: User[]): Promise<Creature[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.documentName === "Actor" &&
      pack.visible &&
      players.every((user) => pack.testUserPermission(user, "OBSERVER")),
  );
  return (await Promise.all(packs.map(creaturesIn))).flat();
}

/** The NPCs and the encounter actors of the world. */
export function worldCreatures(): Pick<Creature, "name" | "uuid">[] {
  const actors: Actor[] = game.actors.contents;
  return actors.filter(({ type }) => ["npc", "encounter"].includes(type)).map(({ name, uuid }) => ({ name, uuid }));
}

function creaturesIn(pack: Pack): Promise<Creature[]> {
  const creatures =
    read.get(pack) ??
    pack.getIndex({ fields: [...FIELDS, "system.attributes.movement"] }).then(
      (index) => index.contents.flatMap(creatureOf),
      () => {
        // This call skips the pack, and the next call tries it again.
        read.delete(pack);
        return [];
      },
    );
  read.set(pack, creatures);
  return creatures;
}

function creatureOf(entry: unknown): Creature[] {
  const parsed = v.safeParse(indexEntry, entry);
  if (!parsed.success) return [];
  const { name, uuid, system } = parsed.output;
  const { cr, type, alignment, environment, habitat } = system.details;
  const movement = system.attributes?.movement;
  const described = `${habitat.custom} ${environment}`.toLowerCase().match(/\p{L}+/gu) ?? [];
  const habitats = [...habitat.value.map((entry) => entry.type), ...described];
  const waterBound = speedOf(movement, "swim") > 0 && speedOf(movement, "walk") <= SWIMMERS_WALKING_SPEED;
  return [
    {
      name,
      uuid,
      cr,
      type: type.value,
      habitats,
      unfit: waterBound || BODY_PART.test(`${name} ${uuid}`) || /^(lawful|neutral|chaotic) good/i.test(alignment),
    },
  ];
}
