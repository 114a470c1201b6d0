import type { Source } from "../../common/data.ts";
import { strict, unmodelled } from "../../common/strict.ts";
import type { Actor5e } from "../../dnd5e/actor.ts";
import { Collection } from "../collection.ts";
import { createGrid } from "../grid.ts";
import type { Combat, Combatant } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import { holds, type Point, type Region } from "./region.ts";

/** [types: common/documents/scene; dnd5e: system.json] */
export const BLANK_SCENE = {
  active: false,
  weather: "",
  width: 4000,
  height: 3000,
  padding: 0.25,
  grid: { type: 1, size: 100, distance: 5, units: "ft" },
};

export const BLANK_TOKEN = {
  name: "",
  actorId: null as string | null,
  actorLink: false,
  x: 0,
  y: 0,
  elevation: 0,
  width: 1,
  height: 1,
  hidden: false,
  disposition: -1,
};

/** The one level that a new scene has in Foundry 14. [types 14: client/documents/level] */
const DEFAULT_LEVEL = { _id: "defaultLevel0000", elevation: { bottom: 0, top: 20 } };

/** [types: client/documents/scene] */
export class Scene extends ClientDocument<
  Source & Partial<typeof BLANK_SCENE> & { levels?: (typeof DEFAULT_LEVEL)[] }
> {
  get #data(): typeof BLANK_SCENE {
    return { ...BLANK_SCENE, ...this._source };
  }

  get width(): number {
    return this.#data.width;
  }

  get height(): number {
    return this.#data.height;
  }

  get grid() {
    return createGrid({ ...BLANK_SCENE.grid, ...this.#data.grid });
  }

  /** The map lies inside a padding of whole squares, and a token's position counts from the padding's corner. */
  get dimensions() {
    const { width, height, padding } = this.#data;
    const { size, distance, units } = this.grid;
    const margin = (length: number) => Math.ceil((length * padding) / size) * size;
    const [x, y] = [margin(width), margin(height)];
    const contains = (pointX: number, pointY: number) => holds({ x, y, width, height }, { x: pointX, y: pointY });
    return strict("scene.dimensions", {
      width: width + 2 * x,
      height: height + 2 * y,
      sceneX: x,
      sceneY: y,
      sceneWidth: width,
      sceneHeight: height,
      sceneRect: { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height, contains },
      size,
      distance,
      distancePixels: size / distance,
      units,
    });
  }

  get active(): boolean {
    return this.#data.active;
  }

  /** Every other scene stops being active, and all users view this one. */
  async activate(): Promise<this> {
    const { game, database } = this.client;
    const changes = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    await database.send([database.update({ type: "Scene", parent: null }, changes)]);
    return this;
  }

  /** Foundry 14 only: the level on which the scene opens, which here is its first. [unverified: seen in public modules] */
  get initialLevel(): { id: string; elevation: typeof DEFAULT_LEVEL.elevation } | undefined {
    const { _id: id, elevation } = this._source.levels?.[0] ?? DEFAULT_LEVEL;
    return this.client.generation === 14 ? { id, elevation } : undefined;
  }

  /** Empty for none. */
  get weather(): string {
    return this.#data.weather;
  }

  get tokens(): Collection<Token> {
    return this.getEmbeddedCollection("Token") as Collection<Token>;
  }

  get walls(): Collection<Wall> {
    return this.getEmbeddedCollection("Wall") as Collection<Wall>;
  }

  get regions(): Collection<Region> {
    return this.getEmbeddedCollection("Region") as Collection<Region>;
  }
}

/** It stops movement, and is no door, unless it says otherwise. [types: common/documents/wall; common/constants] */
export class Wall extends ClientDocument<Source & { c: number[]; move?: number; door?: number; levels?: string[] }> {
  /** Foundry 14 only. A wall without levels is on all of them. [foundryvtt/foundryvtt issues 13844 and 14503] */
  get includedInLevel(): ((level: string) => boolean) | undefined {
    const { levels = [] } = this._source;
    return this.client.generation === 14 ? (level) => levels.length === 0 || levels.includes(level) : undefined;
  }

  get c(): number[] {
    return this._source.c;
  }

  get move(): number {
    return this._source.move ?? 20;
  }

  get door(): number {
    return this._source.door ?? 0;
  }
}

export class Scenes extends Collection<Scene> {
  /** Everyone at the sandbox table looks at the active scene. */
  get viewed(): Scene | undefined {
    return this.find(({ active }) => active);
  }

  /** Unlike `viewed`, this also serves a user who has turned the canvas off. [types: client/documents/collections/scenes] */
  get current(): Scene | undefined {
    return this.viewed;
  }
}

/** [types: client/documents/token] */
export class Token extends ClientDocument<Source & typeof BLANK_TOKEN & { level?: string }> {
  static readonly implementation = Token;

  /** Tokens that are in the combat already are passed over. */
  static async createCombatants(tokens: Token[], { combat }: { combat?: Combat } = {}): Promise<Combatant[]> {
    if (!combat) unmodelled("adding tokens to the combat on view");
    const absent = tokens.filter((token) => !combat.combatants.some((each) => each.token === token));
    const data = absent.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return (await combat.createEmbeddedDocuments("Combatant", data)) as Combatant[];
  }

  get x(): number {
    return this._source.x;
  }

  get y(): number {
    return this._source.y;
  }

  get elevation(): number {
    return this.#data.elevation;
  }

  /** Foundry 14 only: the id of its level, by default the scene's first. [foundryvtt/foundryvtt issue 14001] */
  get level(): string | undefined {
    const initial = (this.parent as Scene | null)?.initialLevel;
    return initial && (this._source.level ?? initial.id);
  }

  /** In squares. */
  get width(): number {
    return this.#data.width;
  }

  get height(): number {
    return this.#data.height;
  }

  get hidden(): boolean {
    return this.#data.hidden;
  }

  get disposition(): number {
    return this.#data.disposition;
  }

  get #data(): typeof BLANK_TOKEN {
    return { ...BLANK_TOKEN, ...this._source };
  }

  get actorId(): string | null {
    return this._source.actorId;
  }

  get actorLink(): boolean {
    return this._source.actorLink;
  }

  /** An unlinked token's actor has the id of its base actor, and a UUID of its own. */
  get actor(): Actor5e | null {
    const actors = this.actorLink ? this.client.game.actors : this.getEmbeddedCollection("Actor");
    return (actors.get(this.actorId) ?? null) as Actor5e | null;
  }

  /** [types: common/documents/token] */
  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point & { elevation: number } {
    const { sizeX, sizeY } = (this.parent as Scene).grid;
    return { x: x + (this.width * sizeX) / 2, y: y + (this.height * sizeY) / 2, elevation: this.elevation };
  }

  get regions(): Set<Region> {
    return new Set((this.parent as Scene).regions.filter((region) => region.testPoint(this.getCenterPoint())));
  }
}
