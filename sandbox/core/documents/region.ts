import type { Data, Source } from "../../common/data.ts";
import type { Collection } from "../collection.ts";
import type { RegionBehaviorType } from "../region-behaviors.ts";
import { ClientDocument } from "./document.ts";

export interface Point {
  x: number;
  y: number;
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

  /** A region here has no top or bottom. */
  testPoint(point: Point & { elevation: number }): boolean {
    if (typeof point.elevation !== "number") throw new TypeError("A region tests a point with its elevation.");
    return this._source.shapes.some((shape) => holds(shape, point));
  }
}

export function holds({ x, y, width, height }: Rectangle, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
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
