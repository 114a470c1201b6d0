import { characterOf } from "../dnd5e/characters";
import type { Character } from "../dnd5e/documents";
import type { Foe } from "../dnd5e/foes";
import type { Battlefield, Box, Point } from "./geometry.rules";
import { MODULE_ID } from "./module";

/** This module's flags on a combat that it created. Only a GM can write them. */
export interface CombatFlags {
  fight: string;
  character: string;
  episode: string;
  /** The UUIDs of the actors that got the surprised status for this combat. */
  surprised: string[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combat: { "make-camp"?: CombatFlags };
    Token: { "make-camp"?: { fight: string } };
  }
}

const SURPRISED = "surprised";

export function combatFlagsOf(combat: Combat): Partial<CombatFlags> | undefined {
  return combat.flags[MODULE_ID];
}

/** Ending a combat deletes it. The listener runs for this module's combats, on the client that ended one. */
export function onOwnCombatEnded(ended: (combat: Combat) => void): void {
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id && combat.flags[MODULE_ID]) ended(combat);
  });
}

export function hasCombat(fight: string, sceneId: string): boolean {
  return game.combats.some((combat) => combatFlagsOf(combat)?.fight === fight && combat.scene?.id === sceneId);
}

/** A character's token, transformed or not. If they have several, the one whose actor has the UUID `preferred`. */
export function tokenOn(scene: Scene, character: Character, preferred?: string): TokenDocument | undefined {
  const tokens = scene.tokens.filter(({ actorId }) => characterOf(game.actors.get(actorId ?? "")) === character);
  return tokens.find(({ actor }) => actor?.uuid === preferred) ?? tokens[0];
}

export function foeTokensOn(scene: Scene, fight: string): TokenDocument[] {
  return scene.tokens.filter(({ flags }) => flags[MODULE_ID]?.fight === fight);
}

export function battlefieldOf(scene: Scene, allies: TokenDocument[], { prototypeToken: foe }: Foe): Battlefield {
  const { grid, dimensions, tokens, walls } = scene;
  const sized = ({ width, height }: Pick<TokenDocument, "width" | "height">): Pick<Box, "width" | "height"> => ({
    width: width * grid.sizeX,
    height: height * grid.sizeY,
  });
  const boxOf = (token: TokenDocument): Box => ({ x: token.x, y: token.y, ...sized(token) });
  return {
    map: dimensions.sceneRect,
    space: sized({ width: 1, height: 1 }),
    cornerAt: (point) => grid.getTopLeftPoint(point),
    allies: allies.map(boxOf),
    taken: tokens.map(boxOf),
    walls: walls.filter(({ move, door }) => Boolean(move) && !door).map(({ c }) => c),
    foe: sized(foe),
  };
}

/**
 * Creates the tokens in one write. If there are several, they are numbered and unlinked, so each has its own hit
 * points.
 */
export async function placeFoes(scene: Scene, foe: Actor, spots: Point[], fight: string): Promise<void> {
  const drafts = spots.map((spot, index) =>
    foe.getTokenDocument({
      ...spot,
      ...(spots.length > 1 && { name: `${foe.prototypeToken.name} (${index + 1})`, actorLink: false }),
      flags: { [MODULE_ID]: { fight } },
    }),
  );
  const data = (await Promise.all(drafts)).map((token) => token.toObject());
  await scene.createEmbeddedDocuments("Token", data);
}

/** Creates the combat with its combatants in one write, then applies the surprised status. It rolls no initiative. */
export async function openCombat(
  scene: Scene,
  tokens: TokenDocument[],
  surprised: TokenDocument[],
  note: Omit<CombatFlags, "surprised">,
): Promise<void> {
  const unaware = surprised.flatMap(({ actor }) => (actor && !actor.statuses.has(SURPRISED) ? [actor] : []));
  const combat = await Combat.implementation.create({
    scene: scene.id,
    combatants: tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden })),
    flags: { [MODULE_ID]: { ...note, surprised: unaware.map(({ uuid }) => uuid) } },
  });
  if (!combat) return;
  await Promise.all(unaware.map((actor) => actor.toggleStatusEffect(SURPRISED, { active: true })));
  await combat.activate();
}

/** dnd5e never removes the surprised status, which would give disadvantage on every later initiative roll. */
export async function endSurprise({ surprised = [] }: Partial<CombatFlags>): Promise<void> {
  const actors = surprised.map((uuid) => fromUuidSync(uuid, { strict: false })).filter((each) => each instanceof Actor);
  await Promise.all(actors.map((actor) => actor.toggleStatusEffect(SURPRISED, { active: false })));
}
