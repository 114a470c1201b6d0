import type { Data, Source } from "../../common/data.ts";
import type { Actor5e } from "../../dnd5e/actor.ts";
import { Collection } from "../collection.ts";
import type { RegionBehaviorType } from "../region-behaviors.ts";
import { ClientDocument } from "./document.ts";

const GRID_SIZE = 100;

/** [types: client/documents/scene] */
export class Scene extends ClientDocument<Source & { active: boolean; weather: string }> {
  get active(): boolean {
    return this._source.active;
  }

  /** Empty for none. */
  get weather(): string {
    return this._source.weather;
  }

  get tokens(): Collection<Token> {
    return this.getEmbeddedCollection("Token") as Collection<Token>;
  }

  get regions(): Collection<Region> {
    return this.getEmbeddedCollection("Region") as Collection<Region>;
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

/** A token of one square. [types: client/documents/token] */
export class Token extends ClientDocument<
  Source & { actorId: string | null; actorLink: boolean; x: number; y: number }
> {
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

  get regions(): Set<Region> {
    const { x, y } = this._source;
    return new Set((this.parent as Scene).regions.filter((each) => each.holds(x + GRID_SIZE / 2, y + GRID_SIZE / 2)));
  }
}

interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A region made of rectangles. [types: client/documents/region] */
export class Region extends ClientDocument<Source & { shapes: Rectangle[] }> {
  get behaviors(): Collection<RegionBehavior> {
    return this.getEmbeddedCollection("RegionBehavior") as Collection<RegionBehavior>;
  }

  holds(pointX: number, pointY: number): boolean {
    return this._source.shapes.some(
      ({ x, y, width, height }) => pointX >= x && pointX < x + width && pointY >= y && pointY < y + height,
    );
  }
}

/** [types: client/documents/region-behavior] */
export class RegionBehavior extends ClientDocument<Source & { system?: Data; disabled?: boolean }> {
  get disabled(): boolean {
    return this._source.disabled ?? false;
  }

  get active(): boolean {
    return !this.disabled;
  }

  get region(): Region {
    return this.parent as Region;
  }

  /** A module's subtype needs both an entry in its manifest and a data model. */
  get system(): RegionBehaviorType {
    const { id, documentTypes } = this.client.host.module.manifest;
    const declared = Object.keys(documentTypes?.RegionBehavior ?? {}).some((name) => `${id}.${name}` === this.type);
    const Model = this.client.regionBehaviors.dataModels[this.type];
    if (!declared || !Model) throw new Error(`"${this.type}" is not a declared and registered type of behaviour.`);
    return new Model(this._source.system ?? {}, { parent: this });
  }
}
