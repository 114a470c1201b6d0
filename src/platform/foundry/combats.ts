import { characterOf } from "../dnd5e/characters";
import type { Character } from "../dnd5e/documents";
import { experienceOf, isFoe } from "../dnd5e/foes";
import { sendWrite } from "./connection";
import type { Battlefield, Box, Point, Size } from "./geometry.rules";
import { MODULE_ID } from "./module";
import { isOverland } from "./overland";

/** This module's flags on a combat that it created. Only a GM can write them. */
export interface CombatFlags {
  fight: string;
  character: string;
  episode: string;
  /** The UUIDs of the actors that got the surprised status for this combat. */
  surprised: string[];
  /** What each foe is worth, by the id of its token, which a GM may delete once it is defeated. */
  xp: Record<string, number>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Combat: { "make-camp"?: CombatFlags };
    Token: { "make-camp"?: { fight: string } };
  }
}

/** Foundry 14's levels, which its types do not have yet. On 13 each of these is absent. */
interface OnLevels {
  level?: string;
  includedInLevel?(level: string): boolean;
  initialLevel?: { id: string; elevation: { bottom: number | null } } | null;
}

/** Where on a scene a fight takes place. */
export interface Floor {
  scene: Scene;
  level: string | undefined;
  elevation: number;
}

const SURPRISED = "surprised";

export function battleScenes(): Scene[] {
  return game.scenes.filter((scene) => !isOverland(scene));
}

export function combatFlagsOf(combat: Combat): Partial<CombatFlags> | undefined {
  return combat.flags[MODULE_ID];
}

/** Ending a combat deletes it. The listener runs for this module's combats, on the client that ended one. */
export function onOwnCombatEnded(ended: (combat: Combat) => void): void {
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id && combat.flags[MODULE_ID]) ended(combat);
  });
}

export function combatOf(fight: string, sceneId: string): Combat | undefined {
  return game.combats.find((combat) => combatFlagsOf(combat)?.fight === fight && combat.scene?.id === sceneId);
}

/** Names the present round of a combat that has begun and that the actor is in. */
export function combatRoundOf({ id }: Actor): string | undefined {
  const combat = game.combats.find(
    ({ started, combatants }) => started && combatants.some((each) => each.actorId === id),
  );
  return combat && `${combat.id} ${combat.round}`;
}

/** The foes that the module placed for a combat, and any hostile NPC that a GM added to it. */
export function foesOfCombat(combat: Combat): { xp: number; isDown: boolean }[] {
  const placed = combatFlagsOf(combat)?.xp ?? {};
  const present = combat.combatants.contents.flatMap(({ actor, token, isDefeated }) => {
    const isEnemy = token && ((token.id ?? "") in placed || token.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE);
    if (!isEnemy || !isFoe(actor)) return [];
    return { id: token.id, xp: experienceOf(actor), isDown: isDefeated || actor.system.attributes.hp.value === 0 };
  });
  const removed = Object.entries(placed).filter(([id]) => !present.some((foe) => foe.id === id));
  return [...present, ...removed.map(([, xp]) => ({ xp, isDown: combat.started }))];
}

/** A character's token, transformed or not. If they have several, the one whose actor has the UUID `preferred`. */
export function tokenOn(scene: Scene, character: Character, preferred?: string): TokenDocument | undefined {
  const tokens = scene.tokens.filter(({ actorId }) => characterOf(game.actors.get(actorId ?? "")) === character);
  return tokens.find(({ actor }) => actor?.uuid === preferred) ?? tokens[0];
}

export function foeTokensOn(scene: Scene, fight: string): TokenDocument[] {
  return scene.tokens.filter(({ flags }) => flags[MODULE_ID]?.fight === fight);
}

/** The level and the elevation of an ally's token, or else those on which the scene opens. */
export function floorOf(scene: Scene & OnLevels, ally: (TokenDocument & OnLevels) | undefined): Floor {
  if (ally) return { scene, level: ally.level, elevation: ally.elevation };
  const bottom = scene.initialLevel?.elevation.bottom ?? 0;
  return { scene, level: scene.initialLevel?.id, elevation: Number.isFinite(bottom) ? bottom : 0 };
}

/** In pixels. */
export function sizeOn({ grid }: Scene, { width, height }: Size): Size {
  return { width: width * grid.sizeX, height: height * grid.sizeY };
}

/** Only the tokens and the walls of the fight's level count. */
export function battlefieldOf({ scene, level }: Floor, allies: TokenDocument[]): Battlefield {
  const { grid, dimensions, tokens, walls } = scene;
  const boxesOf = (all: (TokenDocument & OnLevels)[]): Box[] =>
    all.filter((token) => token.level === level).map((token) => ({ x: token.x, y: token.y, ...sizeOn(scene, token) }));
  const blocks = (wall: WallDocument & OnLevels): boolean =>
    Boolean(wall.move) && !wall.door && (level === undefined || wall.includedInLevel?.(level) !== false);
  return {
    map: dimensions.sceneRect,
    space: sizeOn(scene, { width: 1, height: 1 }),
    cornerAt: (point) => grid.getTopLeftPoint(point),
    allies: boxesOf(allies),
    taken: boxesOf(tokens.contents),
    walls: walls.filter(blocks).map(({ c }) => c),
  };
}

/** All in one write. With `fight` they are its foes: several of a kind are numbered, and have their own hit points. */
export async function placeTokens(floor: Floor, actors: Actor[], spots: Point[], fight?: string): Promise<void> {
  const { scene, level, elevation } = floor;
  const drafts = actors.map((actor, index) => {
    const isSeveral = actors.indexOf(actor) !== actors.lastIndexOf(actor);
    const number = actors.slice(0, index + 1).filter((other) => other === actor).length;
    return actor.getTokenDocument({
      x: spots[index]?.x,
      y: spots[index]?.y,
      elevation,
      ...(level && { level }),
      ...(isSeveral && { name: `${actor.prototypeToken.name} (${number})`, actorLink: false }),
      ...(fight && { flags: { [MODULE_ID]: { fight } } }),
    });
  });
  const data = (await Promise.all(drafts)).map((token) => token.toObject());
  if (data.length > 0) await sendWrite(() => scene.createEmbeddedDocuments("Token", data));
}

/** Creates the combat with its combatants in one write, then applies the surprised status. It rolls no initiative. */
export async function openCombat(
  scene: Scene,
  allies: TokenDocument[],
  surprised: TokenDocument[],
  note: Omit<CombatFlags, "surprised" | "xp">,
): Promise<void> {
  const foes = foeTokensOn(scene, note.fight);
  const xp = Object.fromEntries(foes.map(({ id, actor }) => [id ?? "", isFoe(actor) ? experienceOf(actor) : 0]));
  const unaware = surprised.flatMap(({ actor }) => (actor && !actor.statuses.has(SURPRISED) ? [actor] : []));
  const combat = await sendWrite(() =>
    Combat.implementation.create({
      scene: scene.id,
      combatants: [...allies, ...foes].map(({ id, actorId, hidden }) => ({
        tokenId: id,
        sceneId: scene.id,
        actorId,
        hidden,
      })),
      flags: { [MODULE_ID]: { ...note, xp, surprised: unaware.map(({ uuid }) => uuid) } },
    }),
  );
  if (!combat) return;
  await Promise.all(unaware.map((actor) => actor.toggleStatusEffect(SURPRISED, { active: true })));
  await sendWrite(() => combat.activate());
}

/** dnd5e never removes the surprised status, which would give disadvantage on every later initiative roll. */
export async function endSurprise({ surprised = [] }: Partial<CombatFlags>): Promise<void> {
  const actors = surprised.map((uuid) => fromUuidSync(uuid, { strict: false })).filter((each) => each instanceof Actor);
  await Promise.all(actors.map((actor) => actor.toggleStatusEffect(SURPRISED, { active: false })));
}
